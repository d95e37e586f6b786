use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use silk2048::{Board, Direction, Game, Size};

/// Seeded, so that a failure repeats.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Default::default() }
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

pub fn game_from(board: &str, seed: u64) -> Game {
    Game::from_position(board.parse().unwrap(), seed).unwrap()
}

pub fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(Direction::ALL.to_vec())
}

/// Mostly small tiles, so that merges and stuck boards are common.
pub fn any_board() -> impl Strategy<Value = Board> {
    let rank = || prop_oneof![2 => Just(0_u32), 6 => 1..5_u32, 1 => 5..45_u32];
    let cell = move || rank().prop_map(|rank| (1_u64 << rank) & !1);
    (2..=8_usize)
        .prop_flat_map(move |side| prop::collection::vec(prop::collection::vec(cell(), side), side))
        .prop_map(|rows| Board::from_rows(&rows).unwrap())
}

/// The next move of going round and round, which on 8×8 lasts for ever.
pub fn circling(game: &Game) -> Option<Direction> {
    let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let from_here = round.into_iter().cycle().skip(game.moves_played() % 4).take(4);
    from_here.into_iter().find(|&direction| game.board().slide(direction).is_some())
}

pub fn circled(side: usize, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(size(side), seed);
    while let Some(direction) = circling(&game).filter(|_| game.moves_played() < moves) {
        game.play(direction);
    }
    game
}
