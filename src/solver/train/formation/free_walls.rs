//! The last moves before the largest goal, when the walls may go anywhere.
//!
//! They are about to merge, so they need not come back, and a move that shifts them often makes room when no other does.
//! There are far too many such boards for a table. So play tries the likely ones, learns their risks, and plays again.

use super::visits::{Player, least_risk};
use super::{Choice, PerfectPlay};
use crate::solver::board::{CellSet, Packed};
use crate::solver::formation::GOAL_CELL;

const ROUNDS: usize = 6;
/// A guess, which leads play to try a shifted board where the others are worse. It hardly counts after a few rounds.
const RISK_OF_THE_UNTRIED: f32 = 0.7;
/// About what the solver loses while it merges walls that are out of place.
const RISK_OF_A_SHIFTED_MERGE: f32 = 0.04;
/// How readily play explores a move that is nearly as good as the best, which has 1.
const READINESS_TO_EXPLORE: f32 = 0.15;
/// A move that adds this much to the risk is explored half as readily, and worse ones hardly at all.
const ADDED_RISK_THAT_HALVES_IT: f32 = 0.3;

/// Worse moves get their turn, since what they lead to may not have been tried yet.
const EXPLORER: Player = Player {
    readiness: |added_risk| {
        if added_risk == 0.0 {
            return 1.0;
        }
        READINESS_TO_EXPLORE / (1.0 + (added_risk / ADDED_RISK_THAT_HALVES_IT).powi(3))
    },
    least_share: 3e-8,
};

impl PerfectPlay<'_> {
    pub(super) fn try_free_walls(&mut self) {
        for _ in 0..ROUNDS {
            self.learn_from(&EXPLORER);
        }
        self.learn_from(&Player::PERFECT);
    }

    /// Works out anew the risk of each board that a player meets, the last boards first.
    fn learn_from(&mut self, player: &Player) {
        for (layer, visits) in self.visits(player).into_iter().enumerate().rev() {
            for (slid, _) in visits {
                let risk = self.mean_over_spawns(slid, |board, step| {
                    least_risk(self.choices(layer + step, slid, board))
                });
                if self.is_in_place(slid) {
                    self.set_risk_in_place(slid, risk);
                } else if layer >= self.first_free_layer {
                    self.shifted_risks[layer].insert(slid, risk);
                }
            }
        }
    }

    #[inline]
    pub(super) fn choices_with_free_walls(&self, layer: usize, board: Packed) -> [Choice; 4] {
        let choice =
            |slid| if slid == board { Choice::LOST } else { Choice { slid, risk: self.risk(layer, slid) } };
        self.packed_moves.slides(board).map(|slid| choice(slid.board))
    }

    #[inline]
    pub(super) fn risk(&self, layer: usize, slid: Packed) -> f32 {
        if self.is_in_place(slid) {
            self.risk_in_place(slid)
        } else if self.is_done(layer, slid) {
            RISK_OF_A_SHIFTED_MERGE
        } else {
            let tried = self.shifted_risks.get(layer);
            tried.map_or(1.0, |tried| tried.get(&slid).copied().unwrap_or(RISK_OF_THE_UNTRIED))
        }
    }

    /// Whether the goal has merged, and the walls are where they have to be.
    #[inline]
    pub(super) fn is_done(&self, layer: usize, slid: Packed) -> bool {
        let is_merged = || CellSet::of_rank(self.layers.bare.rank(GOAL_CELL) + 1, slid).len() > 0;
        self.is_merged_in_place(slid) || layer >= self.first_free_layer && is_merged()
    }
}
