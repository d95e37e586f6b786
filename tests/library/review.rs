use silk2048::review::{Grade, Reason, Review, Reviewer};
use silk2048::solver::{Level, Solver, Weights};
use silk2048::{Direction, Game};

use crate::solver::played_by;
use crate::support::{circled, game_from, size};

fn review(game: &Game) -> Review {
    Reviewer::new(game, Weights::built_in()).finish()
}

#[test]
fn walking_into_a_loss_is_a_blunder_with_its_reason() {
    let mut game = game_from("128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64", 1);
    game.play(Direction::Left);
    let Review { moves, key_moments, .. } = review(&game);
    assert_eq!((moves[0].grade, moves[0].best), (Grade::Blunder, Direction::Right));
    assert_eq!(key_moments[0].reason, Some(Reason::RiskedLoss { chance: 0.9 }));
}

#[test]
fn no_move_is_a_slip_while_nothing_is_at_stake() {
    for (side, moves) in [(3, 6), (4, 30), (5, 60), (6, 200), (8, 400)] {
        for seed in 0..3 {
            let Review { moves, key_moments, .. } = review(&circled(side, seed, moves));
            let worst = moves.iter().map(|reviewed| reviewed.grade).max();
            assert!(worst <= Some(Grade::Good), "{worst:?} on {side}×{side}, seed {seed}");
            assert_eq!(key_moments, []);
        }
    }
}

#[test]
fn a_move_is_graded_alike_whatever_then_spawns() {
    let ends = (0..40).map(|seed| {
        let mut game = game_from("128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64", seed);
        game.play(Direction::Left);
        (game.is_over(), review(&game).moves[0].loss)
    });
    let (overs, losses): (Vec<_>, Vec<_>) = ends.unzip();
    assert!(overs.contains(&true) && overs.contains(&false));
    assert!(losses.iter().all(|&loss| loss == losses[0]));
}

#[test]
fn an_unlikely_spawn_after_the_best_move_is_bad_luck() {
    let played = (0..).map(|seed| {
        let mut game = game_from("8 16 2/32 64 128/256 8 0", seed);
        game.play(Direction::Down);
        game
    });
    let Review { moves, key_moments, .. } = review(&played.into_iter().find(Game::is_over).unwrap());
    assert!(moves[0].grade <= Grade::Good);
    assert_eq!(key_moments[0].reason, Some(Reason::UnluckyLoss { chance: 0.1 }));
}

#[test]
fn leaving_the_book_is_not_itself_a_slip() {
    let mut game = game_from("4 16 8/0 8 4/2 0 2", 1);
    let advice = Solver::new(Weights::built_in()).advise(game.board(), Level::Normal);
    let [left, right] = [Direction::Left, Direction::Right].map(|way| advice.value(way).unwrap());
    assert!(left < 0.92 * right, "only the move right is in the book");
    game.play(Direction::Left);
    assert_eq!(review(&game).moves[0].grade, Grade::Good);
}

#[test]
fn forced_moves_are_best_and_every_reason_is_borne_out_by_the_board() {
    let (mut forced, mut reasons) = (0, 0);
    for (side, seed) in [2, 3, 4].into_iter().flat_map(|side| (0..4).map(move |seed| (side, seed))) {
        let mut game = circled(side, seed, usize::MAX);
        let review = review(&game);
        assert!(review.moves.iter().map(|reviewed| reviewed.played).eq(game.moves()));
        for reviewed in review.moves.iter().filter(|reviewed| reviewed.is_forced()) {
            assert_eq!((reviewed.grade, reviewed.best), (Grade::Best, reviewed.played));
            forced += 1;
        }
        assert!(review.key_moments.len() <= 5);
        for moment in &review.key_moments {
            game.seek(moment.index);
            let reviewed = review.moves[moment.index];
            let [played, best] = [reviewed.played, reviewed.best].map(|way| game.board().slide(way).unwrap());
            let merges = |slide: silk2048::Slide, tile| {
                slide.paths().any(|path| path.merged && path.tile.value() == tile)
            };
            let is_cornered = |slide: silk2048::Slide, value| {
                let on_edge = |place| place == 0 || place == side - 1;
                slide
                    .board
                    .tiles()
                    .any(|(cell, tile)| tile.value() >= value && on_edge(cell.row) && on_edge(cell.column))
            };
            let room = |slide: silk2048::Slide| slide.board.empty_cells().count();
            let holds = match moment.reason {
                Some(Reason::LeftCorner { tile }) => is_cornered(best, tile) && !is_cornered(played, tile),
                Some(Reason::MissedMerge { tile }) => merges(best, tile) && !merges(played, tile),
                Some(Reason::LessRoom { cells }) => room(best) == room(played) + cells,
                Some(Reason::RiskedLoss { .. }) => room(played) == 1,
                Some(_) => reviewed.grade <= Grade::Good,
                None => continue,
            };
            assert!(holds, "{moment:?} on {}", game.board());
            reasons += 1;
        }
    }
    assert!(forced > 0 && reasons > 10, "{forced} forced moves, {reasons} reasons");
}

#[test]
fn the_solver_is_more_accurate_than_going_round_in_circles() {
    let solver = played_by(&Solver::new(Weights::built_in()), Level::Normal, Game::new(size(4), 1), 200);
    assert!(review(&solver).accuracy > 95.0);
    assert!(review(&circled(4, 1, usize::MAX)).accuracy < 70.0);
}

#[test]
fn only_sizes_without_a_network_are_approximate() {
    let approximate = [2, 3, 4, 5, 8].map(|side| review(&circled(side, 1, 3)).approximate);
    assert_eq!(approximate, [false, false, false, true, true]);
}

#[test]
fn progress_rises_to_one_and_undone_moves_are_left_out() {
    let mut game = circled(4, 1, 60);
    game.seek(40);
    let (mut reviewer, mut progress) = (Reviewer::new(&game, Weights::built_in()), vec![0.0]);
    while !reviewer.is_done() {
        reviewer.advance();
        progress.push(reviewer.progress());
    }
    assert!(progress.len() > 3 && progress.is_sorted_by(|a, b| a < b) && progress.ends_with(&[1.0]));
    assert_eq!(reviewer.finish().moves.len(), 40);
    assert_eq!(review(&Game::new(size(4), 1)).accuracy, 100.0);
}
