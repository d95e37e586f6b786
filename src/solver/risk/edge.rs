//! An edge of 4×4 that is full of large tiles in order, as a snake has.
//!
//! A block is safer, but a tile that leaves such an edge hardly ever finds its place in one. The network sees six cells
//! at a time, and takes that tile for better placed than it is.

use crate::solver::board::Packed;

/// The cells of each edge, from one corner to the other.
const EDGES: [[usize; 4]; 4] = [[0, 1, 2, 3], [12, 13, 14, 15], [0, 4, 8, 12], [3, 7, 11, 15]];
/// A smaller tile merges soon, wherever it is.
const LEAST_RANK: u8 = 10;

#[derive(Clone, Copy)]
pub struct FullEdge {
    cells: u64,
    sum: u32,
}

impl FullEdge {
    pub fn find(board: Packed) -> Option<Self> {
        let is_full = |edge: &[usize; 4]| {
            let ranks = edge.map(|cell| board.rank(cell));
            let is_in_order = ranks.is_sorted_by(|a, b| a < b) || ranks.is_sorted_by(|a, b| a > b);
            is_in_order && ranks.iter().all(|&rank| rank >= LEAST_RANK)
        };
        let cells =
            EDGES.into_iter().find(is_full)?.into_iter().fold(0, |cells, cell| cells | 0xf << (4 * cell));
        Some(Self { cells, sum: Packed(board.0 & cells).sum() })
    }

    /// Whether a tile has left the edge by a later board. Merges along it and into it are no loss.
    #[inline]
    pub fn is_broken_on(self, later: Packed) -> bool {
        Packed(later.0 & self.cells).sum() < self.sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed(text: &str) -> Packed {
        Packed::shrunk(&text.parse().unwrap(), 14)
    }

    #[test]
    fn only_a_tile_that_leaves_breaks_the_edge() {
        let edge = FullEdge::find(packed("0 0 2048 2048/0 0 4 4096/0 0 2 8192/0 0 0 16384")).unwrap();
        assert!(!edge.is_broken_on(packed("0 0 0 2/0 0 0 8192/0 0 4 8192/0 0 2 16384")));
        assert!(edge.is_broken_on(packed("4096 0 0 2/0 0 4 4096/0 0 2 8192/0 0 0 16384")));
    }

    #[test]
    fn an_edge_with_a_small_tile_or_out_of_order_is_not_held() {
        for edge in ["16384 8192 4096 512", "16384 4096 8192 2048", "16384 8192 4096 4096"] {
            assert!(FullEdge::find(packed(&format!("{edge}/2 4 0 0/0 0 0 0/0 0 0 0"))).is_none(), "{edge}");
        }
    }
}
