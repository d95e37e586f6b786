//! The rules by which no game and no best score is lost.

use silk2048::store::Statistics;
use silk2048::{Direction, Game, Origin, Record};

use crate::support::{Memory, circled, circling, game_from, play_on, size};

#[test]
fn one_step_brings_back_a_replaced_game_also_after_a_restart() {
    let replacements: [fn(&mut silk2048::store::Session); 4] = [
        |session| session.deal(size(4)),
        |session| session.deal(size(6)),
        |session| session.deal_daily(20_261_231),
        |session| session.start(Record::new(game_from("2 2/0 0", 1))),
    ];
    for replace in replacements {
        let memory = Memory::default();
        let mut session = memory.playing(circled(4, 1, 50));
        replace(&mut session);
        memory.save(&mut session);

        let mut restarted = memory.resume();
        assert!(restarted.can_undo_start() && restarted.go_back());
        assert_eq!(restarted.game(), &circled(4, 1, 50));
    }
}

#[test]
fn pressing_new_again_and_again_keeps_the_way_back_and_leaves_no_litter() {
    let memory = Memory::default();
    let mut session = memory.playing(circled(4, 1, 50));
    for _ in 0..5 {
        session.deal(size(4));
        memory.save(&mut session);
    }
    assert_eq!(memory.resume().previous(), Some(&circled(4, 1, 50)));
    assert_eq!(memory.games().len(), 2);
}

#[test]
fn a_move_after_a_long_undo_keeps_the_abandoned_line() {
    let memory = Memory::default();
    let mut session = memory.playing(circled(4, 1, 50));
    (0..20).for_each(|_| _ = session.undo());
    let next = circling(session.game());
    let stray = Direction::ALL.into_iter().filter(|&way| Some(way) != next).find_map(|way| session.play(way));
    assert!(stray.unwrap().branched);
    memory.save(&mut session);

    let mut restarted = memory.resume();
    assert_eq!((restarted.game().moves_played(), restarted.game().moves_ahead()), (31, 0));
    assert!(restarted.go_back());
    assert_eq!(restarted.game(), &circled(4, 1, 50));
}

#[test]
fn a_lost_game_can_be_undone_and_played_on_after_a_restart() {
    let memory = Memory::default();
    memory.playing(circled(3, 1, usize::MAX));
    let mut session = memory.resume();
    assert!(session.game().is_over());
    (0..3).for_each(|_| assert!(session.undo().is_some()));
    assert!(Direction::ALL.into_iter().any(|way| session.play(way).is_some()));
}

#[test]
fn the_best_score_outlasts_undo_and_is_kept_for_each_size() {
    let memory = Memory::default();
    let mut session = memory.playing(Game::new(size(4), 1));
    play_on(&mut session, 60);
    let best = session.game().score();
    (0..30).for_each(|_| _ = session.undo());
    assert!(session.game().score() < best);
    session.deal(size(5));
    memory.save(&mut session);

    let restarted = memory.resume();
    assert_eq!((restarted.best(), restarted.best_on(size(4))), (0, best));
}

#[test]
fn only_the_players_own_games_set_the_best_score() {
    let best_after = |prepare: fn(&mut silk2048::store::Session)| {
        let mut session = Memory::default().resume();
        prepare(&mut session);
        play_on(&mut session, 20);
        session.best()
    };
    assert!(best_after(|_| {}) > 0);
    assert!(best_after(|session| session.deal_daily(20_261_231)) > 0);
    assert_eq!(best_after(|session| session.aids_mut().hints = true), 0);
    assert_eq!(best_after(|session| session.aids_mut().autoplay = true), 0);
    assert_eq!(best_after(|session| session.practise(circled(4, 1, 30).start()).unwrap()), 0);
}

#[test]
fn the_daily_challenge_is_the_dates_seed() {
    let mut session = Memory::default().resume();
    session.deal_daily(20_261_231);
    assert_eq!(session.game(), &Game::new(size(4), 20_261_231));
    assert_eq!(session.current().record().origin(), Origin::Daily);
}

#[test]
fn statistics_count_own_games_of_one_size() {
    let memory = Memory::default();
    let mut session = memory.resume();
    for (side, moves, has_undo, has_hints) in
        [(4, 40, false, false), (4, 80, true, false), (4, 90, false, true), (5, 99, false, false)]
    {
        session.start(Record::new(Game::new(size(side), 1)));
        (session.aids_mut().undo, session.aids_mut().hints) = (has_undo, has_hints);
        play_on(&mut session, moves);
    }
    memory.save(&mut session);

    let mut statistics = Statistics::of(&memory.store().list().unwrap().games, size(4));
    statistics.scores.sort_unstable();
    let (short, long) = (circled(4, 1, 40), circled(4, 1, 80));
    let scores = vec![short.score(), long.score()];
    let best_tile = long.board().largest();
    assert_eq!(statistics, Statistics { scores, wins: 0, best_tile, best_without_undo: short.score() });
}
