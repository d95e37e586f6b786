//! Follows the model players through the likely next tiles, and asks the network where they end up.
//!
//! That evens out the network's errors, and makes the chance of losing in those moves exact.

use super::features::stage_of;
use super::network::{Network, Outlook, add_scaled, seen_from};
use super::stages;
use crate::review::player::{Grid, Liking, ModelPlayer, SmallGrid};
use crate::solver::board::{Packed, SPAWNS};

/// A less likely board goes to the network. So the search is one tile deep on an open board, and deeper on a crowded one.
const WORTH_FOLLOWING: f32 = 0.15;

/// The outlook from `stage`, on an upright board that has just been slid.
pub(super) fn outlook(grid: &SmallGrid, stage: u64, slid: Packed) -> Outlook {
    let slips = stages::player(stage, Liking::Order).slips_per_thousand as f32 / 1000.0;
    Search { grid, network: Network::built_in(grid.size), stage, slips }.after_slide(slid, 1.0)
}

struct Search<'a> {
    grid: &'a SmallGrid,
    network: &'a Network,
    stage: u64,
    /// The share of replies that are made at random.
    slips: f32,
}

impl Search<'_> {
    /// `likelihood` is that of coming to this board.
    fn after_slide(&self, slid: Packed, likelihood: f32) -> Outlook {
        if likelihood < WORTH_FOLLOWING {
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
        let mut shares = [self.slips / count as f32; 4];
        for liking in Liking::ALL {
            let player = ModelPlayer { liking, ..ModelPlayer::PRACTISED };
            let (way, _) = player.favourite(self.grid, board).expect("there is a reply");
            shares[way] += (1.0 - self.slips) / Liking::ALL.len() as f32;
        }
        let mut total = [0.0; 2];
        for (way, reply) in replies {
            add_scaled(&mut total, &self.after_slide(reply, likelihood * shares[way]), shares[way]);
        }
        total
    }
}
