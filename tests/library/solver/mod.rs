mod plain_errors;

use proptest::prelude::*;
use silk2048::solver::{Level, Solver, Weights, WeightsError};
use silk2048::{Board, Direction, Game, Position, Size};

use crate::support::{any_board, board, cases, size};

const WEIGHTS: &[u8] = include_bytes!("../../../assets/weights/3x3.bin");
const RISK_NETWORK: &[u8] = include_bytes!("../../../assets/weights/4x4.bin");

fn solver() -> Solver {
    Solver::new(Weights::built_in())
}

fn played_by(solver: &Solver, level: Level, mut game: Game, most_moves: usize) -> Game {
    while let Some(best) =
        solver.advise(game.board(), level).best().filter(|_| game.moves_played() < most_moves)
    {
        game.play(best).expect("the best move is legal");
    }
    game
}

fn mean_score(solver: &Solver, level: Level, size: Size, games: u64) -> u64 {
    (0..games).map(|seed| played_by(solver, level, Game::new(size, seed), usize::MAX).score()).sum::<u64>()
        / games
}

/// The points that the solver expects at a glance, over every deal.
fn expected_score(solver: &Solver, size: Size) -> f64 {
    let cell_count = size.rows() * size.columns();
    let pairs: Vec<_> =
        (0..cell_count).flat_map(|first| (0..first).map(move |second| (first, second))).collect();
    let mut expected = 0.0;
    for &(first, second) in &pairs {
        for (a, b, chance) in [(2, 2, 0.81), (2, 4, 0.09), (4, 2, 0.09), (4, 4, 0.01)] {
            let mut cells = vec![0; cell_count];
            (cells[first], cells[second]) = (a, b);
            let deal = Board::from_rows(&cells.chunks(size.columns()).collect::<Vec<_>>()).unwrap();
            let advice = solver.advise(&deal, Level::Fast);
            expected += chance * advice.value(advice.best().unwrap()).unwrap();
        }
    }
    expected / pairs.len() as f64
}

#[test]
fn two_by_two_is_solved_exactly() {
    assert_eq!(format!("{:.6}", expected_score(&Solver::hand_made(), size(2))), "66.964149");
}

#[test]
fn the_book_has_every_opening_of_three_by_three_to_the_nearest_point() {
    let expected = expected_score(&solver(), size(3));
    assert!((expected - 5468.486797).abs() <= 0.5, "{expected}");
}

/// The book gives what perfect play expects, and the mean of these games has an error of about 35.
#[test]
fn two_by_four_is_played_nearly_perfectly() {
    let size = "2x4".parse().unwrap();
    let (expected, scored) =
        (expected_score(&solver(), size), mean_score(&solver(), Level::Normal, size, 400));
    assert!(scored >= 2550 && (scored as f64 - expected).abs() < 100.0, "{scored} against {expected}");
}

#[test]
fn the_three_by_three_network_rescues_a_board_that_perfect_play_never_meets() {
    let start = "64 2 0/0 128 0/4 0 32".parse().unwrap();
    let total = |solver: Solver| -> u64 {
        let game = |seed| Game::from_position(start, seed).unwrap();
        (0..200).map(|seed| played_by(&solver, Level::Fast, game(seed), usize::MAX).score()).sum()
    };
    let (trained, hand_made) = (total(solver()), total(Solver::hand_made()));
    assert!(trained > 2 * hand_made, "{trained} against {hand_made}");
}

/// Floors far below the figures in the manual, which only broken weights or evaluation would miss.
#[test]
fn the_networks_play_far_better_than_the_hand_made_evaluator() {
    assert!(mean_score(&solver(), Level::Fast, size(4), 20) > 100_000);
    assert!(mean_score(&solver(), Level::Fast, size(3), 200) > 4900);
    assert!(mean_score(&solver(), Level::Fast, "3x4".parse().unwrap(), 50) > 18_000);
    assert!((3000..30_000).contains(&mean_score(&Solver::hand_made(), Level::Fast, size(4), 20)));
}

#[test]
fn search_avoids_the_move_that_loses_at_once() {
    let board = board("128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64");
    for solver in [solver(), Solver::hand_made()] {
        let advice = solver.advise(&board, Level::Normal);
        assert_eq!((advice.best(), advice.runner_up()), (Some(Direction::Right), None));
    }
}

/// Playouts make the next largest tile most often after these moves, although the first one lifts the 2048.
/// On the second board they make it 93, 90 and 92 times in 100, and after the fourth move 85 times.
#[test]
fn a_strong_search_finds_a_way_out_of_a_crowded_board() {
    for (crowded, ways_out) in [
        ("2 2 4 0/8 64 32 16/128 256 512 1024/16384 8192 4096 2048", &[Direction::Up][..]),
        (
            "1024 512 8 4/2048 256 32 4/4096 128 8 0/8192 64 4 4",
            &[Direction::Left, Direction::Up, Direction::Down],
        ),
    ] {
        let best = solver().advise(&board(crowded), Level::Strong).best().unwrap();
        assert!(ways_out.contains(&best), "{best:?} on {crowded}");
    }
}

/// From the first board play makes 32768 about one time in ten, and from the second three times in four.
#[test]
fn a_large_tile_that_is_shut_out_of_its_place_is_seen_as_a_great_loss() {
    let chance = |second_row: &str| {
        let advice =
            solver().advise(&board(&format!("16384 8192 4096 2/{second_row}/0 0 8 4/0 0 0 2")), Level::Fast);
        advice.chance(advice.best().unwrap()).unwrap()
    };
    let (shut_out, free_to_return) = (chance("2 2048 16 8"), chance("0 2048 16 8"));
    assert!(shut_out < 0.45 && free_to_return > 0.7, "{shut_out} and {free_to_return}");
}

/// The share of games from a board that make 32768 within so many moves.
fn share_won(start: Board, level: Level, moves: usize, tries: u64) -> f64 {
    let is_won = |&seed: &u64| {
        let game = Game::from_position(Position { board: start, score: 0 }, seed).unwrap();
        played_by(&solver(), level, game, moves).board().largest().is_some_and(|tile| tile.value() == 32768)
    };
    (0..tries).filter(is_won).count() as f64 / tries as f64
}

/// Exact play wins these about four times in five: see `examples/judge_solver`.
#[test]
fn endgames_in_a_block_and_in_a_snake_are_mostly_won() {
    for walls in ["16384 8192 1024 0/4096 2048 512 0", "16384 8192 4096 2048/0 0 512 1024"] {
        let won = share_won(board(&format!("{walls}/256 128 4 2/2 2 2 2")), Level::Normal, 100, 40);
        assert!(won >= 0.6, "{won} won from {walls}");
    }
}

/// With the large tiles held in place, perfect play wins 78% of these. The share won here has an error of 1.1 points.
#[test]
fn a_snake_is_let_go_in_its_last_moves_and_wins_as_often_as_the_solver_says() {
    let start = board("16384 8192 4096 2048/64 256 512 1024/32 32 8 2/4 2 0 0");
    let won = share_won(start, Level::Fast, 120, 1000);
    let advice = solver().advise(&start, Level::Fast);
    let chance = advice.chance(advice.best().unwrap()).unwrap();
    assert!(won > 0.83 && (won - chance).abs() < 0.035, "{won} won, and a chance of {chance}");
}

#[test]
fn a_late_board_is_worth_hundreds_of_thousands_and_a_doomed_one_next_to_nothing() {
    let value = |text: &str| {
        let advice = solver().advise(&board(text), Level::Normal);
        advice.value(advice.best().unwrap()).unwrap()
    };
    for walls in ["16384 8192 1024 0/4096 2048 512 0", "16384 8192 4096 2048/0 0 512 1024"] {
        let late = value(&format!("{walls}/256 128 4 2/2 2 2 2"));
        assert!((200_000.0..400_000.0).contains(&late), "{late} from {walls}");
    }
    // Either merge leaves one cell, between tiles that no new one can join.
    assert_eq!(value("16384 8192 4096 2048/128 256 512 1024/64 8 128 256/16 16 64 8"), 32.0);
}

#[test]
fn data_is_added_by_size() {
    let mut solver = Solver::new(Weights::none());
    let late = board("2048 1024 512 256/0 0 4 128/0 0 2 4/0 0 0 2");
    assert!(!solver.weights().covers(size(4)) && solver.weights().covers(size(5)));
    assert_eq!(solver.advise(&late, Level::Fast).next_tile(), None);

    solver.weights_mut().add(size(4), RISK_NETWORK).unwrap();
    assert!(solver.weights().covers(size(4)) && !solver.weights().covers(size(3)));
    let advice = solver.advise(&late, Level::Fast);
    assert_eq!(advice, Solver::new(Weights::built_in()).advise(&late, Level::Fast));
    assert_eq!(advice.next_tile().map(|tile| tile.value()), Some(4096));
    assert!(advice.chance(advice.best().unwrap()) > Some(0.9));
}

#[test]
fn the_data_of_all_sizes_and_the_coach_stays_within_its_limit() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights")).unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes <= 7_500_000, "{bytes}");
}

#[test]
fn a_new_largest_tile_is_not_put_off() {
    for tile in [1024, 2048, 4096, 8192] {
        for rest in ["16 2 0 0/64 0 0 0/X 4 2 0/X 2 0 0", "0 0 2 64/0 0 2 128/0 2 2 X/4 8 2 X"] {
            let board = board(&rest.replace('X', &tile.to_string()));
            let best = solver().advise(&board, Level::Normal).best();
            assert!(matches!(best, Some(Direction::Up | Direction::Down)), "{board}");
        }
    }
}

#[test]
fn a_mirrored_choice_is_nearly_as_good() {
    let advice = solver().advise(&board("2 4 4 2/8 16 16 8/32 64 64 32/128 8 8 128"), Level::Normal);
    assert!(advice.runner_up().is_some());
}

#[test]
fn large_boards_get_hints_that_keep_a_game_going() {
    for side in 5..=8 {
        let game = played_by(&solver(), Level::Normal, Game::new(size(side), 1), 1500);
        assert!(game.is_won() && !game.is_over(), "{}", game.board());
    }
}

#[test]
fn tiles_past_32768_are_told_apart() {
    let different = board("131072 65536 32768 16384/2 4 8 16/4 8 16 32/8 16 32 64");
    assert_eq!(solver().advise(&different, Level::Normal).best(), None);
    let pair = board("65536 65536 32768 16384/2 4 8 16/4 8 16 32/8 16 32 64");
    let advice = solver().advise(&pair, Level::Normal);
    assert!(advice.value(Direction::Left).unwrap() >= 131_072.0 && advice.value(Direction::Up).is_none());
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let (solver, asked) = (solver(), board("2 0 0 2/4 8 0 0/16 32 4 2/256 128 64 8"));
    let first = solver.advise(&asked, Level::Normal);
    played_by(&solver, Level::Normal, Game::new(size(4), 1), 20);
    assert_eq!(solver.advise(&asked, Level::Normal), first);
}

#[test]
fn bad_weights_are_refused_with_their_cause() {
    let flipped = |at: usize| [&WEIGHTS[..at], &[WEIGHTS[at] ^ 2], &WEIGHTS[at + 1..]].concat();
    let cause = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err();
    assert_eq!(cause(b"<html>"), WeightsError::NotWeights);
    assert_eq!(cause(&flipped(16)), WeightsError::OtherVersion(0));
    assert_eq!(cause(&flipped(100_000)), WeightsError::Damaged);
    assert_eq!(cause(&WEIGHTS[..WEIGHTS.len() - 1]), WeightsError::Damaged);
    assert_eq!(cause(&RISK_NETWORK.repeat(2)), WeightsError::TooLarge);

    let cause = |bytes: &[u8]| Weights::none().add(size(4), bytes).unwrap_err();
    assert_eq!(cause(WEIGHTS), WeightsError::OtherSize(size(3)));
    assert_eq!(cause(&RISK_NETWORK[..RISK_NETWORK.len() - 1]), WeightsError::Damaged);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn exactly_the_legal_moves_are_valued_and_the_best_is_highest(board in any_board(), level in prop::sample::select(&Level::ALL[..2])) {
        for solver in [solver(), Solver::hand_made()] {
            let advice = solver.advise(&board, level);
            let top = advice.best().and_then(|best| advice.value(best));
            for direction in Direction::ALL {
                let value = advice.value(direction);
                prop_assert_eq!(value.is_some_and(f64::is_finite), board.slide(direction).is_some());
                prop_assert!(value <= top);
            }
        }
    }
}
