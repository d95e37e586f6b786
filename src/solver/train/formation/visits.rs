//! Which boards play meets, and how often.

use std::mem;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use super::{Choice, PerfectPlay};
use crate::solver::board::{Packed, SPAWNS};
use crate::solver::formation::book::{key_in_place, key_when_shifted};

/// Play is followed from this many boards with a few small tiles, as a merge leaves them.
const STARTS: usize = 50_000;
/// The ranks of those tiles, each with its chance.
const TILES_AT_THE_START: [(u8, f64); 9] =
    [(1, 0.9), (1, 0.6), (1, 0.2), (2, 0.7), (2, 0.3), (3, 0.6), (3, 0.1), (4, 0.2), (5, 0.03)];

/// A way to play, and how far to follow it.
pub struct Player {
    /// How readily it makes a move that adds this much to the risk of the best. The best has 1.
    pub readiness: fn(f32) -> f32,
    /// Play is not followed past a board that it meets in a smaller share of games.
    pub least_share: f32,
}

impl Player {
    pub const PERFECT: Self =
        Self { readiness: |added_risk| f32::from(added_risk == 0.0), least_share: 3e-7 };
}

impl PerfectPlay<'_> {
    /// The book's key and the risk of each board that perfect play slides into, the commonest first.
    pub fn likeliest_keys(&self) -> impl Iterator<Item = (Packed, f32)> {
        let mut met = Vec::new();
        for (layer, visits) in self.visits(&Player::PERFECT).into_iter().enumerate() {
            let entry = |(slid, share)| Some((self.key(layer, slid)?, self.risk(layer, slid), share));
            met.extend(visits.into_iter().filter_map(entry));
        }
        met.sort_by(|a, b| b.2.total_cmp(&a.2));
        met.into_iter().map(|(key, risk, _)| (key, risk))
    }

    /// The book holds a shifted board only where the walls are free.
    fn key(&self, layer: usize, slid: Packed) -> Option<Packed> {
        if self.is_in_place(slid) {
            return Some(key_in_place(self.formation, slid));
        }
        (layer >= self.first_free_layer).then(|| key_when_shifted(self.packed_moves, slid))
    }

    /// For each layer, the boards that a player slides into before the goal merges, each with its share of games.
    pub(super) fn visits(&self, player: &Player) -> Vec<Vec<(Packed, f32)>> {
        let mut random = Random::seed_from_u64(0);
        let mut shares = vec![FxHashMap::<Packed, f32>::default(); self.layers.len()];
        for start in (0..STARTS).map(|_| self.some_start(&mut random)) {
            if let Some((layer, _)) = self.layers.find(start) {
                *shares[layer].entry(start).or_default() += 1.0 / STARTS as f32;
            }
        }

        let visit = |layer: usize| {
            let mut visits: Vec<_> = mem::take(&mut shares[layer]).into_iter().collect();
            visits.retain(|&(slid, share)| share >= player.least_share && !self.is_done(layer, slid));
            visits.sort_unstable_by_key(|&(slid, _)| slid);
            for &(slid, share) in &visits {
                let share_of_a_cell = share / self.packed_moves.empty_cells(slid).len() as f32;
                for spawns in self.packed_moves.spawns(slid) {
                    for (board, (rank, chance)) in spawns.into_iter().zip(SPAWNS) {
                        let next_layer = layer + usize::from(rank);
                        let Some(shares) = shares.get_mut(next_layer) else { continue };
                        for (next, part) in player.moves_among(self.choices(next_layer, slid, board)) {
                            *shares.entry(next).or_default() += share_of_a_cell * chance as f32 * part;
                        }
                    }
                }
            }
            visits
        };
        (0..self.layers.len()).map(visit).collect()
    }

    fn some_start(&self, random: &mut Random) -> Packed {
        TILES_AT_THE_START.into_iter().fold(self.layers.bare, |board, (rank, chance)| {
            let empty = self.packed_moves.empty_cells(board);
            let cell = empty.nth(random.random_range(0..empty.len()));
            if random.random_bool(chance) { board.with(cell, rank) } else { board }
        })
    }
}

impl Player {
    /// The moves that it may make, each with its chance. It makes none that must lose.
    #[inline]
    fn moves_among(&self, choices: [Choice; 4]) -> impl Iterator<Item = (Packed, f32)> {
        let best = least_risk(choices);
        let weights =
            choices.map(|Choice { risk, .. }| if risk < 1.0 { (self.readiness)(risk - best) } else { 0.0 });
        let total: f32 = weights.iter().sum();
        let made = choices.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
        made.map(move |(choice, weight)| (choice.slid, weight / total))
    }
}

#[inline]
pub(super) fn least_risk(choices: [Choice; 4]) -> f32 {
    choices.into_iter().map(|choice| choice.risk).fold(1.0, f32::min)
}
