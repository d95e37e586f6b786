//! What large tiles out of order will cost beyond the horizon.
//!
//! A 16384 that leaves its corner does no harm for thousands of moves, and then loses the game. That is too
//! far off to be learnt move by move, so training charges for it as a risk of its own.

use std::array::from_fn;

use crate::solver::board::Packed;

/// Smaller tiles merge within the horizon, so play itself shows what their order is worth.
const LOWEST_RANK: u8 = 10;
/// The risk of a tile out of order, by the most tiles from 512 up that the board will hold before it merges.
const RISK_BY_LARGE_TILES: [f32; 7] = [0.0, 0.0, 0.0125, 0.0375, 0.1, 0.3, 0.75];

type Grid = [[u8; 4]; 4];

/// The risk that the largest tile out of order brings, with the board turned the way that suits it best.
pub fn risk_of_disorder(board: Packed) -> f32 {
    let ways = [board, board.transposed()].into_iter().flat_map(|board| {
        [(0, 0), (0, 3), (3, 0), (3, 3)].map(|(flip_rows, flip_columns)| {
            from_fn(|row| from_fn(|column| board.rank(4 * (row ^ flip_rows) + (column ^ flip_columns))))
        })
    });
    let Some(rank) = ways.map(|grid| largest_out_of_order(&grid)).min().flatten() else { return 0.0 };
    let larger_tiles = (0..16).filter(|&cell| board.rank(cell) > rank).count();
    let large_tiles = larger_tiles + usize::from(rank - 8);
    RISK_BY_LARGE_TILES[large_tiles.min(RISK_BY_LARGE_TILES.len() - 1)]
}

/// A tile is in order if nothing smaller lies above it, or to its left. Below the top row it may
/// lean on the right instead, as a snake does.
fn largest_out_of_order(grid: &Grid) -> Option<u8> {
    let cells = (0..4).flat_map(|row| (0..4).map(move |column| (row, column)));
    let out_of_order = cells.filter(|&(row, column)| {
        let rank = grid[row][column];
        let holds = |others: &[u8]| others.iter().all(|&other| other >= rank);
        let is_in_order = || {
            let leans_on_a_side = holds(&grid[row][..column]) || row > 0 && holds(&grid[row][column..]);
            leans_on_a_side && grid[..row].iter().all(|above| above[column] >= rank)
        };
        rank >= LOWEST_RANK && !is_in_order()
    });
    out_of_order.map(|(row, column)| grid[row][column]).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn risk_of(text: &str) -> f32 {
        risk_of_disorder(Packed::shrunk(&text.parse().unwrap(), 14))
    }

    #[test]
    fn snakes_and_blocks_cost_nothing_in_any_corner() {
        assert_eq!(risk_of("16384 8192 4096 2048/2 4 512 1024/0 0 0 0/0 0 0 0"), 0.0);
        assert_eq!(risk_of("0 0 0 2/0 0 512 1024/0 0 2048 8192/0 0 4096 16384"), 0.0);
    }

    #[test]
    fn a_tile_out_of_order_costs_more_the_fuller_the_board_will_get_before_it_merges() {
        assert_eq!(risk_of("2 16384 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), 0.75);
        assert_eq!(risk_of("16384 2 4096 0/0 0 0 0/0 0 0 0/0 0 0 0"), 0.3);
        assert_eq!(risk_of("2 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), 0.0125);
    }
}
