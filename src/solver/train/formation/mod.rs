//! Perfect play beside an upright [formation](crate::solver::formation).
//!
//! The formation may shift for one move, if the next one brings it back. Each turn adds 2 or 4 to the sum of the free
//! cells, so boards are solved in layers of one sum, from the highest down.

mod layers;
#[cfg(test)]
mod tests;

use std::mem;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use crate::rules::Size;
use crate::solver::board::{Packed, PackedMoves, SPAWNS};
use crate::solver::formation::{Formation, GOAL_STEP};
use crate::solver::memory::huge_vec;
use layers::Layers;

/// Play is followed from this many boards with a few small tiles, as a merge leaves them.
const STARTS: usize = 50_000;
/// The ranks of those tiles, each with its chance.
const TILES_AT_THE_START: [(u8, f64); 9] =
    [(1, 0.9), (1, 0.6), (1, 0.2), (2, 0.7), (2, 0.3), (3, 0.6), (3, 0.1), (4, 0.2), (5, 0.03)];
/// Play is not followed past a board that it meets less often than this.
const LEAST_VISITS: f32 = 3e-7;

/// The risk of every board that has just been slid.
pub struct PerfectPlay<'a> {
    /// Gives the risk of the free cells that the merge leaves. Without it they have none.
    afterwards: Option<&'a Self>,
    /// Those of the formation.
    cells: u64,
    layers: Layers,
    packed_moves: PackedMoves,
    /// For each layer, the square roots of its risks, as shares of the largest number.
    roots_of_risks: Vec<Vec<u16>>,
}

impl<'a> PerfectPlay<'a> {
    /// For a goal of 512 there are 1.8 billion boards, which take some minutes and about 4 GB.
    pub fn solve(formation: Formation, goal: u8, afterwards: Option<&'a Self>) -> Self {
        let (layers, packed_moves) = (Layers::new(formation, goal), PackedMoves::of(Size::default()));
        let mut solved = Self {
            afterwards,
            cells: formation.cells(),
            roots_of_risks: vec![Vec::new(); layers.len()],
            layers,
            packed_moves,
        };
        // The risks of the boards that await a move, in the next layer and in the one after it.
        let mut later: [Vec<f32>; 2] = Default::default();
        for layer in (0..solved.layers.len()).rev() {
            let mut roots = huge_vec(solved.layers.boards_in(layer));
            solved.layers.for_each(layer, |slid| {
                let risk = solved.mean_over_spawns(slid, |board, nth| {
                    solved.layers.find(board).map_or(1.0, |(_, place)| later[nth][place])
                });
                roots.push((risk.sqrt() * f32::from(u16::MAX) + 0.5) as u16);
            });
            solved.roots_of_risks[layer] = roots;
            let mut risks = huge_vec(solved.layers.boards_in(layer));
            solved.layers.for_each(layer, |board| risks.push(solved.best_move(board).1));
            later = [risks, mem::take(&mut later[0])];
        }
        solved
    }

    /// The boards that perfect play slides into, with their risks. Those that it meets most come first.
    pub fn likeliest_slides(&self) -> Vec<(Packed, f32)> {
        let mut random = Random::seed_from_u64(0);
        let mut visits = vec![FxHashMap::<Packed, f32>::default(); self.layers.len() + SPAWNS.len()];
        for start in (0..STARTS).map(|_| self.some_start(&mut random)) {
            if let Some((layer, _)) = self.layers.find(start) {
                *visits[layer].entry(start).or_default() += 1.0 / STARTS as f32;
            }
        }

        let mut met = Vec::new();
        for layer in 0..self.layers.len() {
            let mut boards: Vec<_> = mem::take(&mut visits[layer]).into_iter().collect();
            boards.sort_unstable_by_key(|&(slid, _)| slid);
            for (slid, share) in boards.into_iter().filter(|&(_, share)| share >= LEAST_VISITS) {
                let is_shifted = !self.is_in_place(slid);
                met.extend((!is_shifted).then_some((slid, share)));
                let share_of_a_cell = share / self.packed_moves.empty_cells(slid).len() as f32;
                for spawns in self.packed_moves.spawns(slid) {
                    for (board, (rank, chance)) in spawns.into_iter().zip(SPAWNS) {
                        let (next, risk) =
                            if is_shifted { self.way_back(board) } else { self.best_move(board) };
                        if risk < 1.0 && !self.is_merged(next) {
                            *visits[layer + usize::from(rank)].entry(next).or_default() +=
                                share_of_a_cell * chance as f32;
                        }
                    }
                }
            }
        }
        met.sort_by(|a, b| b.1.total_cmp(&a.1));
        met.into_iter().map(|(slid, _)| (slid, self.risk_in_place(slid))).collect()
    }

    fn some_start(&self, random: &mut Random) -> Packed {
        TILES_AT_THE_START.into_iter().fold(self.layers.bare, |board, (rank, chance)| {
            let empty = self.packed_moves.empty_cells(board);
            let cell = empty.nth(random.random_range(0..empty.len()));
            if random.random_bool(chance) { board.with(cell, rank) } else { board }
        })
    }

    /// The board after the best move, and its risk.
    #[inline]
    fn best_move(&self, board: Packed) -> (Packed, f32) {
        let slides = self.packed_moves.slides(board).map(|slid| slid.board);
        let mut best = self.safest_in_place(board, slides);
        for shifted in slides.into_iter().filter(|&slid| !self.is_in_place(slid)) {
            // A spawn in the formation's own cells ends it, which is often enough to rule the move out.
            let gaps = || self.packed_moves.empty_cells(Packed(shifted.0 | !self.cells)).len() as f32;
            if gaps() < best.1 * self.packed_moves.empty_cells(shifted).len() as f32 {
                let risk = self.mean_over_spawns(shifted, |board, _| self.way_back(board).1);
                best = if risk < best.1 { (shifted, risk) } else { best };
            }
        }
        best
    }

    #[inline]
    fn way_back(&self, shifted: Packed) -> (Packed, f32) {
        self.safest_in_place(shifted, self.packed_moves.slides(shifted).map(|slid| slid.board))
    }

    #[inline(always)]
    fn safest_in_place(&self, board: Packed, slides: [Packed; 4]) -> (Packed, f32) {
        let in_place = slides.into_iter().filter(|&slid| slid != board && self.is_in_place(slid));
        let risks = in_place.map(|slid| (slid, self.risk_in_place(slid)));
        risks.fold((board, 1.0), |best, other| if other.1 < best.1 { other } else { best })
    }

    #[inline]
    fn is_in_place(&self, board: Packed) -> bool {
        board.0 & self.cells == self.layers.bare.0 || self.is_merged(board)
    }

    #[inline]
    fn is_merged(&self, board: Packed) -> bool {
        board.0 & self.cells == self.layers.bare.0 + GOAL_STEP
    }

    #[inline]
    fn risk_in_place(&self, slid: Packed) -> f32 {
        let table = if self.is_merged(slid) { self.afterwards } else { Some(self) };
        table.map_or(0.0, |table| table.risk_of_free_cells(slid))
    }

    #[inline]
    fn risk_of_free_cells(&self, slid: Packed) -> f32 {
        let root =
            self.layers.find(slid).map_or(u16::MAX, |(layer, place)| self.roots_of_risks[layer][place]);
        (f32::from(root) / f32::from(u16::MAX)).powi(2)
    }

    /// `risk` also gets the spawn's place in [`SPAWNS`].
    #[inline]
    fn mean_over_spawns(&self, slid: Packed, risk: impl Fn(Packed, usize) -> f32) -> f32 {
        let [two_chance, four_chance] = SPAWNS.map(|(_, chance)| chance as f32);
        let risks = self
            .packed_moves
            .spawns(slid)
            .map(|[with_two, with_four]| two_chance * risk(with_two, 0) + four_chance * risk(with_four, 1));
        risks.sum::<f32>() / self.packed_moves.empty_cells(slid).len().max(1) as f32
    }
}
