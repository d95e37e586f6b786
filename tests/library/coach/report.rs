use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use silk2048::review::{Habit, Rate, Review, Reviewer, Trust};
use silk2048::solver::{Level, Solver, Weights};
use silk2048::{Direction, Game, Size};

use super::bots::{Bot, Strength};
use super::styles::{Style, Taste};
use super::{CASUAL_GAMES, boards, bot, report_on, weaknesses};
use crate::support::{circled, game_from};

#[test]
fn accuracy_puts_players_that_the_coach_never_met_in_order() {
    let accuracy = |strength| report_on(&bot(strength, 0).play(1)).accuracy.unwrap();
    let (random, novice) = (accuracy(Strength::Random), accuracy(Strength::Novice));
    let casual = CASUAL_GAMES[0].1.accuracy.unwrap();
    assert!(random <= 25.0 && random < novice && novice < casual, "{random} {novice} {casual}");
}

#[test]
fn the_advice_at_key_moments_raises_the_players_own_further_score() {
    let (player, mut random) = (bot(Strength::Casual, 0), Xoshiro256PlusPlus::seed_from_u64(1));
    let (mut with_advice, mut without) = (0, 0);
    for moment in CASUAL_GAMES.iter().flat_map(|(_, report)| report.faults()) {
        for _ in 0..200 {
            let mut points = |first| player.play_out(&moment.analysis.board, first, &mut random).points;
            with_advice += points(moment.analysis.assessment.best);
            without += points(moment.played);
        }
    }
    assert!(10 * with_advice > 12 * without, "{with_advice} against {without}");
}

#[test]
fn key_moments_are_few_and_not_yet_lost_and_both_lines_can_be_played() {
    for (game, report) in CASUAL_GAMES.iter() {
        let boards: Vec<_> = boards(game).into_iter().chain([*game.board()]).collect();
        assert!((2..=5).contains(&report.faults().len()), "{}", report.faults().len());
        assert!(report.faults().is_sorted_by(|a, b| a.index < b.index));
        for moment in report.faults() {
            let verdict = moment.verdict();
            assert!(!verdict.is_good() && moment.analysis.assessment.best_chance() >= 0.15);
            assert_eq!(
                (moment.played_line[0].unwrap().direction, moment.better_line[0].unwrap().direction),
                (verdict.played, verdict.best)
            );

            let (mut played, mut better) = (moment.analysis.board, moment.analysis.board);
            assert!(moment.played_line.iter().flatten().all(|step| step.play(&mut played).is_some()));
            assert!(moment.better_line.iter().flatten().all(|step| step.play(&mut better).is_some()));
            assert_eq!(played, boards[moment.index + moment.played_line.iter().flatten().count()]);
        }
    }
}

#[test]
fn on_a_small_board_the_move_that_makes_a_milestone_has_a_high_chance_of_it() {
    let solver = Solver::new(Weights::built_in());
    for size in ["2x4", "3"] {
        let mut game = Game::new(size.parse().unwrap(), 1);
        while let Some(best) = solver.advise(game.board(), Level::Fast).best() {
            game.play(best);
            if game.moves_played() == 150 {
                break;
            }
        }
        let review = Reviewer::of(&game).finish();
        let made: Vec<_> = review.milestones.iter().filter(|milestone| milestone.is_made).collect();
        assert!(made.len() >= 2, "{size}");
        for milestone in made {
            assert!(review.moves[milestone.moves.end - 1].chance > 0.9, "{size}: {milestone:?}");
        }
    }
}

#[test]
fn the_milestones_cover_the_game_and_each_ends_with_its_tile() {
    let (game, report) = &CASUAL_GAMES[0];
    let (last, made) = report.milestones.split_last().unwrap();
    assert!(made.len() >= 2 && made[0].tile == 256 && !last.is_made);
    assert!(
        report.milestones.iter().flat_map(|milestone| milestone.moves.clone()).eq(0..game.moves_played())
    );
    let boards = boards(game);
    for milestone in made {
        let largest = |index: usize| boards[index].largest().unwrap().value();
        let end = milestone.moves.end;
        assert_eq!(
            (2 * largest(end - 1), largest(end), milestone.is_made),
            (milestone.tile, milestone.tile, true)
        );
        assert_eq!(report.moves[end - 1].chance, 1.0);

        let lowest = |chances: &mut dyn Iterator<Item = f32>| chances.fold(1.0, f32::min);
        let graph = report.graph(milestone, 10);
        assert_eq!(graph.len(), 10);
        assert_eq!(
            lowest(&mut graph.iter().map(|&(_, chance)| chance)),
            lowest(&mut report.moves[milestone.moves.clone()].iter().map(|made| made.chance))
        );
    }
}

#[test]
fn a_long_game_has_its_summary_early_and_the_solver_is_told_of_no_fault() {
    let solver = Solver::new(Weights::built_in());
    let mut game = game_from("0 0 0 0/2 0 0 0/8 4 2 0/8192 64 16 4", 1);
    while game.moves_played() < 2500
        && let Some(best) = solver.advise(game.board(), Level::Normal).best()
    {
        game.play(best);
    }
    let mut reviewer = Reviewer::of(&game);
    while reviewer.summary().is_none() {
        reviewer.advance();
    }
    assert!(reviewer.progress() < 0.5, "{}", reviewer.progress());
    let (summary, review) = (reviewer.summary().cloned(), reviewer.finish());
    assert_eq!(summary, Some(review.summary()));
    assert_eq!((review.faults(), review.costliest_habit), (&[][..], None));
    assert!(review.moves.iter().all(|made| made.loss == 0.0));
}

#[test]
fn the_level_is_what_such_play_usually_reaches() {
    for keys in ["LD", "LDRD"] {
        let (mut game, keys) = (Game::new(Size::default(), 1), Direction::parse_list(keys).unwrap());
        while !game.is_over() {
            if keys.iter().filter_map(|&key| game.play(key)).count() == 0 {
                Direction::ALL.into_iter().find_map(|key| game.play(key));
            }
        }
        let report = report_on(&game);
        assert!(
            matches!(report.level, Some(128..=512)) && report.accuracy < CASUAL_GAMES[0].1.accuracy,
            "{:?} {:?}",
            report.level,
            report.accuracy
        );
    }
    assert!(CASUAL_GAMES.iter().all(|(_, report)| matches!(report.level, Some(512..=2048))));

    let mut set_up = game_from("0 0 0 0/0 0 0 0/0 0 0 2/0 0 0 1024", 1);
    while let Some(direction) = crate::support::circling(&set_up) {
        set_up.play(direction);
    }
    let report = report_on(&set_up);
    assert!(report.accuracy.is_some() && report.level.is_none());
}

#[test]
fn a_player_with_one_weakness_is_mostly_told_of_that_one_and_shown_it() {
    let taste = Taste::new(Style::Stacker, Size::default());
    let told_of = |habit| {
        let told = (0..3).filter(|&seed| {
            let report = report_on(&weaknesses::play_without(
                habit,
                &Bot { taste: &taste, ..bot(Strength::Keen, seed) },
                seed,
            ));
            let costliest = report.costliest_habit.unwrap();
            let shown = report.key_moments.iter().find(|moment| moment.index == costliest.index).unwrap();
            assert_eq!(shown.reason.and_then(Habit::against), Some(costliest.habit));
            costliest.habit == habit
        });
        told.count()
    };
    let told = Habit::ALL.map(told_of);
    assert!(!told.contains(&0) && told.iter().sum::<usize>() >= 10, "{told:?} of three each");
}

#[test]
fn a_lapse_counts_against_its_habit_and_a_short_game_gets_no_number() {
    let mut game = game_from("0 0 0 0/0 0 0 0/0 4 8 16/2048 1024 256 128", 1);
    game.play(Direction::Up);
    let report = report_on(&game);
    assert_eq!((report.accuracy, report.level), (None, None));

    let habit = report.costliest_habit.unwrap();
    assert_eq!((habit.habit, habit.lapses, habit.costly_moves), (Habit::KeepCorner, 1, 1));
    assert_eq!(report.habit_costs.map(|cost| cost.lapses), [1, 0, 0, 0, 0]);
    assert_eq!(report.habit_rates.corner_kept, Rate { kept: 0, of: 1 });

    game.undo();
    game.play(Direction::Left);
    let report = report_on(&game);
    let rates = report.habit_rates;
    assert_eq!([rates.corner_kept, rates.edge_full, rates.chain_in_order], [Rate { kept: 1, of: 1 }; 3]);
    assert_eq!(report.costliest_habit, None);
}

#[test]
fn a_large_board_gets_key_moments_but_no_accuracy() {
    let report = report_on(&circled(5, 1, usize::MAX));
    assert_eq!((report.trust, report.accuracy, report.level), (Trust::Rough, None, None));
    assert!(!report.faults().is_empty());
}

#[test]
fn a_stored_report_opens_whole_or_not_at_all() {
    let (game, report) = &CASUAL_GAMES[0];
    let text = report.to_cache(game);
    assert_eq!(Review::from_cache(&text, game).as_ref(), Some(report));
    assert!(text.len() < 10_000 + 18 * game.moves_played());

    let mut shorter: Game = game.clone();
    shorter.undo();
    assert_eq!(Review::from_cache(&text, &shorter), None);
    assert_eq!(Review::from_cache(&text, &CASUAL_GAMES[1].0), None);
    let (_, after_version) = text.split_once(':').unwrap();
    for broken in [
        "",
        &text[..text.len() / 2],
        &text.replace("\"accuracy\":", "\"accuracy\":1"),
        &format!("0:{after_version}"),
    ] {
        assert_eq!(Review::from_cache(broken, game), None);
    }

    let large = circled(5, 1, 30);
    assert_eq!(Review::from_cache(&report_on(&large).to_cache(&large), &large), Some(report_on(&large)));
}
