//! Finds good moves, from the board alone: it never sees the seed or the coming spawn.
//!
//! ```
//! use silk2048::solver::{Level, Solver, Weights};
//! use silk2048::{Board, Direction};
//!
//! let solver = Solver::new(Weights::built_in());
//! let board: Board = "1024 1024 8 2/4 16 32 4/8 4 2 16/2 8 4 2".parse()?;
//! let advice = solver.advise(&board, Level::Normal);
//! assert!(matches!(advice.best(), Some(Direction::Left | Direction::Right)));
//! assert_eq!(advice.value(Direction::Up), None);
//! # Ok::<(), silk2048::BoardError>(())
//! ```

#![cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "the web does no training"))]

mod advice;
pub(crate) mod board;
mod book;
mod endings;
mod formation;
mod hand_made;
mod level;
mod memory;
mod network;
mod risk;
mod scoring;
mod search;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod train;
mod weights;

pub use advice::Advice;
pub use level::{Level, LevelError};
pub use weights::{Weights, WeightsError};

use crate::rules::Board;
use board::Wide;
use hand_made::{AnySize, FourByFour};
use search::{search, search_packed};
use weights::Knowledge;

/// Advises on boards of every size. It is cheap to clone, and threads can share one.
#[derive(Clone, Debug)]
pub struct Solver {
    weights: Weights,
}

impl Solver {
    /// A solver that uses this data on the sizes that it is for, and the hand-made evaluator on other boards.
    pub const fn new(weights: Weights) -> Self {
        Self { weights }
    }

    /// A solver that needs no data, and is weaker on the sizes that have some.
    pub const fn hand_made() -> Self {
        Self::new(Weights::none())
    }

    /// Its data, which [tells](Weights::covers) whether it has its full strength on a size.
    pub const fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Its data, to [add](Weights::add) to.
    pub const fn weights_mut(&mut self) -> &mut Weights {
        &mut self.weights
    }

    /// Values every direction. The answer depends only on the weights, the board and the level.
    ///
    /// On 2×2 it is exact at every level, and so is the value of a move that must soon end the game.
    pub fn advise(&self, board: &Board, level: Level) -> Advice {
        if board.size().square_side() == Some(2) {
            return endings::solve(board);
        }
        let estimates = match self.weights.of(board.size()) {
            Some(knowledge) => advise_by(knowledge, board, level).at_most(scoring::most_points_left(board)),
            None => advise_by_hand(board, level),
        };
        endings::correct(estimates, board)
    }
}

fn advise_by(knowledge: &Knowledge, board: &Board, level: Level) -> Advice {
    match knowledge {
        Knowledge::Risk(network) => network.advise(board, level),
        Knowledge::Points(network) => {
            Advice::of_points(search_packed(network, network.shape.ceiling, board, level.budget_in_points()))
        }
    }
}

fn advise_by_hand(board: &Board, level: Level) -> Advice {
    let (size, budget) = (board.size(), level.hand_made_budget(board.size()));
    Advice::of_ratings(match size.square_side() {
        Some(4) => search_packed(&FourByFour::new(), FourByFour::CEILING, board, budget),
        _ => search(&AnySize { size }, Wide::new(board), budget),
    })
}

/// Property tests are seeded, so that a failure repeats.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}
