//! Follows the model players through the likely next tiles, and asks the network where they end up.
//!
//! That evens out the network's errors, and makes the chance of losing in those moves exact.

use super::features::stage_of;
use super::network::{Network, Outlook, add_scaled, seen_from};
use super::{stages, tuning};
use crate::review::player::{Grid, Liking, ModelPlayer, SmallGrid};
use crate::solver::board::{Packed, SPAWNS};

/// The outlook from `stage`, on an upright board that has just been slid.
pub(super) fn outlook(grid: &SmallGrid, stage: u64, slid: Packed) -> Outlook {
    let search = Search {
        grid,
        network: Network::built_in(grid.size),
        stage,
        tau: tuning("TAU", 0.2),
        top: tuning("TOP", 0.0),
    };
    search.after_slide(slid, 1.0)
}

struct Search<'a> {
    grid: &'a SmallGrid,
    network: &'a Network,
    stage: u64,
    tau: f32,
    top: f32,
}

impl Search<'_> {
    /// `likelihood` is that of coming to this board.
    fn after_slide(&self, slid: Packed, likelihood: f32) -> Outlook {
        if likelihood < self.tau {
            return self.network.outlook(self.grid, self.stage, slid);
        }
        let room = self.grid.room(slid);
        let mut total = [0.0; 2];
        for place in 0..room {
            for (rank, chance) in SPAWNS {
                let share = chance as f32 / room as f32;
                let board = self.grid.with_tile(slid, place, rank);
                add_scaled(&mut total, &self.after_spawn(board, likelihood * share), share);
            }
        }
        total
    }

    fn after_spawn(&self, board: Packed, likelihood: f32) -> Outlook {
        let replies = self.grid.legal_moves(board);
        let count = replies.clone().count();
        if count == 0 {
            return seen_from(self.stage, stage_of(self.grid, board), [0.0; 2]);
        }
        let slips = stages::player(self.stage, Liking::Order).slips_per_thousand as f32 / 1000.0;
        let mut shares = [slips / count as f32; 4];
        if self.top < 1.0 {
            for liking in Liking::ALL {
                if let Some((way, _)) =
                    (ModelPlayer { liking, ..ModelPlayer::PRACTISED }).favourite(self.grid, board)
                {
                    shares[way] += (1.0 - self.top) * (1.0 - slips) / Liking::ALL.len() as f32;
                }
            }
        }
        if self.top > 0.0 {
            let v = |r: Packed| {
                let o = self.network.outlook(self.grid, self.stage, r);
                ((o[0] + o[1]) * 1e6) as i64
            };
            shares[replies.clone().max_by_key(|r| v(r.1)).unwrap().0] += self.top * (1.0 - slips);
        }
        let mut total = [0.0; 2];
        for (way, reply) in replies {
            add_scaled(&mut total, &self.after_slide(reply, likelihood * shares[way]), shares[way]);
        }
        total
    }
}
