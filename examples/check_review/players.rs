//! The players whose games are reviewed, and who play on from a reviewed move.

use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use silk2048::solver::{Level, Solver, Weights};
use silk2048::{Board, Cell, Direction, Game, Tile};

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// Plays the first of left, down, right and up that moves.
    Corner,
    /// The player that safety speaks of, written again from its description in the manual.
    Ordinary,
    /// Makes this share of its moves at random.
    Solver(Level, f64),
}

impl Player {
    /// Plays until the game is over or has `limit` moves.
    pub fn play(self, mut game: Game, limit: usize) -> Game {
        let solver = Solver::new(Weights::built_in());
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!game.seed());
        while game.moves_played() < limit {
            let board = game.board();
            let is_legal = |&direction: &Direction| board.slide(direction).is_some();
            let choice = match self {
                Self::Corner => [Direction::Left, Direction::Down, Direction::Right, Direction::Up]
                    .into_iter()
                    .find(is_legal),
                Self::Ordinary => ordinary_choice(board),
                Self::Solver(level, slips) if !random.random_bool(slips) => {
                    solver.advise(board, level).best()
                }
                Self::Random | Self::Solver(..) => {
                    Direction::ALL.into_iter().filter(is_legal).choose(&mut random)
                }
            };
            let Some(direction) = choice else { break };
            game.play(direction);
        }
        game
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Random => "random".to_owned(),
            Self::Corner => "corner".to_owned(),
            Self::Ordinary => "ordinary".to_owned(),
            Self::Solver(level, slips) => format!("{level} solver, {:.0}% random", 100.0 * slips),
        })
    }
}

fn ordinary_choice(board: &Board) -> Option<Direction> {
    let rated = Direction::ALL.into_iter().filter_map(|way| Some((way, rate(&board.slide(way)?.board))));
    rated.min_by_key(|&(_, rating)| -rating).map(|(way, _)| way)
}

fn rate(board: &Board) -> i32 {
    let side = board.size().side();
    let rank = |row, column| i32::from(board.get(Cell { row, column }).map_or(0, Tile::rank));
    let rows = (0..side).map(|row| rate_line((0..side).map(|column| rank(row, column))));
    let columns = (0..side).map(|column| rate_line((0..side).map(|row| rank(row, column))));
    rows.chain(columns).sum()
}

fn rate_line(ranks: impl Iterator<Item = i32> + Clone) -> i32 {
    let empty = ranks.clone().filter(|&rank| rank == 0).count() as i32;
    let tiles = ranks.clone().filter(|&rank| rank > 0);
    let pairs = tiles.clone().zip(tiles.skip(1)).filter(|(a, b)| a == b).count() as i32;
    let steps = ranks.clone().zip(ranks.skip(1)).map(|(a, b)| b * b - a * a);
    let (rise, fall) = steps.fold((0, 0), |(rise, fall), step| (rise + step.max(0), fall + (-step).max(0)));
    10 * empty + 20 * pairs - rise.min(fall)
}
