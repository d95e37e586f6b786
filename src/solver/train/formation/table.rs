//! The risks of all boards that have the formation in place.

use std::mem;

use super::{Choice, PerfectPlay};
use crate::solver::board::Packed;
use crate::solver::memory::huge_vec;

impl PerfectPlay<'_> {
    /// Where the walls are free, the table leaves their moves to [`try_free_walls`](Self::try_free_walls).
    pub(super) fn fill_the_table(&mut self) {
        // The risks of the boards that await a move, in the next layer and in the one after it.
        let mut later: [Vec<f32>; 2] = Default::default();
        for layer in (0..self.layers.len()).rev() {
            let mut roots = huge_vec(self.layers.boards_in(layer));
            self.layers.for_each(layer, |slid| {
                roots.push(root_of(self.mean_over_spawns(slid, |board, step| {
                    self.layers.find(board).map_or(1.0, |(_, place)| later[step - 1][place])
                })));
            });
            self.roots_of_risks[layer] = roots;
            let mut risks = huge_vec(self.layers.boards_in(layer));
            if layer < self.first_free_layer {
                self.layers.for_each(layer, |board| risks.push(self.best_move(board).risk));
            } else {
                self.layers.for_each(layer, |board| risks.push(self.safest_in_place(board).risk));
            }
            later = [risks, mem::take(&mut later[0])];
        }
    }

    /// It may shift the formation, if the next move can bring that back.
    #[inline]
    pub(super) fn best_move(&self, board: Packed) -> Choice {
        let slides = self.packed_moves.slides(board).map(|slid| slid.board);
        let mut best = self.safest_of(board, slides);
        for shifted in slides.into_iter().filter(|&slid| !self.is_in_place(slid)) {
            // A spawn in the formation's own cells ends it, which is often enough to rule the move out.
            let gaps = || self.packed_moves.empty_cells(Packed(shifted.0 | !self.cells)).len() as f32;
            if gaps() < best.risk * self.packed_moves.empty_cells(shifted).len() as f32 {
                let risk = self.mean_over_spawns(shifted, |board, _| self.safest_in_place(board).risk);
                best = if risk < best.risk { Choice { slid: shifted, risk } } else { best };
            }
        }
        best
    }

    #[inline]
    pub(super) fn safest_in_place(&self, board: Packed) -> Choice {
        self.safest_of(board, self.packed_moves.slides(board).map(|slid| slid.board))
    }

    #[inline(always)]
    fn safest_of(&self, board: Packed, slides: [Packed; 4]) -> Choice {
        let in_place = slides.into_iter().filter(|&slid| slid != board && self.is_in_place(slid));
        let choices = in_place.map(|slid| Choice { slid, risk: self.risk_in_place(slid) });
        choices.fold(Choice::LOST, |best, other| if other.risk < best.risk { other } else { best })
    }

    #[inline]
    pub(super) fn risk_in_place(&self, slid: Packed) -> f32 {
        let table = if self.is_merged_in_place(slid) { self.afterwards } else { Some(self) };
        table.map_or(0.0, |table| table.risk_of_free_cells(slid))
    }

    pub(super) fn set_risk_in_place(&mut self, slid: Packed, risk: f32) {
        let (layer, place) = self.layers.find(slid).expect("play keeps to the layers");
        self.roots_of_risks[layer][place] = root_of(risk);
    }

    #[inline]
    fn risk_of_free_cells(&self, slid: Packed) -> f32 {
        let root =
            self.layers.find(slid).map_or(u16::MAX, |(layer, place)| self.roots_of_risks[layer][place]);
        (f32::from(root) / f32::from(u16::MAX)).powi(2)
    }
}

#[inline]
fn root_of(risk: f32) -> u16 {
    (risk.sqrt() * f32::from(u16::MAX) + 0.5) as u16
}
