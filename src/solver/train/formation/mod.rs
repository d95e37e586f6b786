//! Perfect play beside an upright [formation](crate::solver::formation).
//!
//! Each turn adds 2 or 4 to the sum of the tiles, so boards are solved in layers of one sum, from the highest down.

mod free_walls;
mod layers;
mod table;
#[cfg(test)]
mod tests;
mod visits;

use rustc_hash::FxHashMap;

use crate::rules::Size;
use crate::solver::board::{Packed, PackedMoves, SPAWNS};
use crate::solver::formation::{Formation, GOAL_STEP};
use layers::Layers;

/// A board after a move, and its risk.
#[derive(Clone, Copy)]
struct Choice {
    slid: Packed,
    risk: f32,
}

impl Choice {
    const LOST: Self = Self { slid: Packed(0), risk: 1.0 };
}

/// The risk of every board that has just been slid and has the formation in place, and of some where it has shifted.
pub struct PerfectPlay<'a> {
    /// Gives the risk of the free cells that the merge leaves. Without it they have none.
    afterwards: Option<&'a Self>,
    formation: Formation,
    /// Those of the formation.
    cells: u64,
    layers: Layers,
    packed_moves: PackedMoves,
    /// From here on the walls may go anywhere. Before, they may shift for one move, if the next brings them back.
    first_free_layer: usize,
    /// For each layer, the square roots of its risks, as shares of the largest number.
    roots_of_risks: Vec<Vec<u16>>,
    /// For each layer, the shifted boards that play has tried.
    shifted_risks: Vec<FxHashMap<Packed, f32>>,
}

impl<'a> PerfectPlay<'a> {
    /// The walls may go anywhere once the free cells add up to `sum_that_frees_the_walls`.
    ///
    /// For a goal of 512 there are 1.8 billion boards, which take some minutes and about 5 GB.
    pub fn solve(
        formation: Formation,
        goal: u8,
        sum_that_frees_the_walls: Option<u32>,
        afterwards: Option<&'a Self>,
    ) -> Self {
        let layers = Layers::new(formation, goal);
        let mut solved = Self {
            afterwards,
            formation,
            cells: formation.cells(),
            packed_moves: PackedMoves::of(Size::default()),
            first_free_layer: sum_that_frees_the_walls.map_or(usize::MAX, |sum| sum as usize / 2),
            roots_of_risks: vec![Vec::new(); layers.len()],
            shifted_risks: vec![FxHashMap::default(); layers.len()],
            layers,
        };
        solved.fill_the_table();
        if sum_that_frees_the_walls.is_some() {
            solved.try_free_walls();
        }
        solved
    }

    /// The moves that are open on a board of this layer, which a spawn has made of `slid`.
    #[inline]
    fn choices(&self, layer: usize, slid: Packed, board: Packed) -> [Choice; 4] {
        if layer >= self.first_free_layer {
            return self.choices_with_free_walls(layer, board);
        }
        let best = if self.is_in_place(slid) { self.best_move(board) } else { self.safest_in_place(board) };
        [best, Choice::LOST, Choice::LOST, Choice::LOST]
    }

    #[inline]
    fn is_in_place(&self, board: Packed) -> bool {
        board.0 & self.cells == self.layers.bare.0 || self.is_merged_in_place(board)
    }

    #[inline]
    fn is_merged_in_place(&self, board: Packed) -> bool {
        board.0 & self.cells == self.layers.bare.0 + GOAL_STEP
    }

    /// `risk` also gets the number of layers by which the spawn goes on.
    #[inline]
    fn mean_over_spawns(&self, slid: Packed, risk: impl Fn(Packed, usize) -> f32) -> f32 {
        let [two_chance, four_chance] = SPAWNS.map(|(_, chance)| chance as f32);
        let risks = self
            .packed_moves
            .spawns(slid)
            .map(|[with_two, with_four]| two_chance * risk(with_two, 1) + four_chance * risk(with_four, 2));
        risks.sum::<f32>() / self.packed_moves.empty_cells(slid).len().max(1) as f32
    }
}
