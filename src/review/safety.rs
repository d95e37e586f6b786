//! How likely an ordinary player is to last, estimated from as few playouts as will do.

use super::playout;
use crate::rules::{Board, Direction, Size};

/// Playouts run between two looks at the error.
const BATCH: u32 = 32;

/// The moves to last: enough for a slip to show, and few enough that a sound board usually lasts them.
pub(super) const fn horizon(size: Size) -> usize {
    match size.side() {
        2 => 5,
        3 => 20,
        _ => 60,
    }
}

/// The standard error that an estimate may have.
#[derive(Clone, Copy)]
pub(super) struct Tolerance(f32);

impl Tolerance {
    /// Keeps a chance on show within ten points.
    pub const USUAL: Self = Self(0.025);
    /// For the differences that blame the player or the dice.
    pub const TIGHT: Self = Self(0.015);
    /// For the moves that were not played, which get no grade.
    pub const LOOSE: Self = Self(0.05);
    /// Playouts on the boards that have no network are too slow for more.
    const ROUGH: Self = Self(0.1);
}

/// The chances on one board. Each is worked out when first asked for, and refined on demand.
#[derive(Clone, Debug)]
pub(super) struct Safety {
    board: Board,
    tallies: [Tally; 4],
}

impl Safety {
    pub fn of(board: &Board) -> Self {
        Self { board: *board, tallies: Default::default() }
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The chance when the ordinary player makes every move.
    pub fn now(&mut self, tolerance: Tolerance) -> f32 {
        playout::choice(&self.board).map_or(0.0, |direction| self.after(direction, tolerance))
    }

    /// The chance when the first move is `direction`.
    pub fn after(&mut self, direction: Direction, tolerance: Tolerance) -> f32 {
        let Some(slide) = self.board.slide(direction) else { return 0.0 };
        let size = self.board.size();
        let Tolerance(error) = if size.side() > 4 { Tolerance::ROUGH } else { tolerance };
        let tally = &mut self.tallies[direction as usize];
        while tally.variance() > error * error {
            tally.lasted += playout::survivors(&slide.board, horizon(size) - 1, BATCH, tally.played.into());
            tally.played += BATCH;
        }
        tally.lasted as f32 / tally.played as f32
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    played: u32,
    lasted: u32,
}

impl Tally {
    /// Adds two of each outcome, as Agresti and Coull do, so that a lucky first batch is not trusted.
    fn variance(self) -> f32 {
        let trials = (self.played + 4) as f32;
        let chance = (self.lasted + 2) as f32 / trials;
        chance * (1.0 - chance) / trials
    }
}
