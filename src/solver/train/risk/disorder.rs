//! What large tiles out of order will cost beyond the horizon.
//!
//! A 16384 that leaves its corner does no harm for thousands of moves, and then loses the game. That is too
//! far off to be learnt move by move, so training charges for it as a risk of its own.

use std::array::from_fn;
use std::ops::Range;

use super::plan::RiskPlan;
use crate::solver::board::Packed;

/// A board turned one of its eight ways, with zeros beyond its edges.
struct TurnedBoard {
    ranks: [[u8; 4]; 4],
    columns: usize,
}

/// The sum of the risks of the largest tile that breaks each rule.
pub fn risk_of_disorder(plan: &RiskPlan, board: Packed) -> f32 {
    let stage_rank = plan.shape.stage_rank;
    let risk = |rule, least_rank, risks| risk_of_breaking(rule, least_rank, risks, plan, board);
    // The stage's own tile merges within the horizon, so play itself shows what its order is worth.
    risk(TurnedBoard::is_in_order, stage_rank + 1, plan.disorder_by_large_tiles)
        + risk(TurnedBoard::is_in_a_block, stage_rank, plan.outside_a_block_by_large_tiles)
        + risk(TurnedBoard::is_in_a_block_or_snake, stage_rank, plan.outside_either_by_large_tiles)
        + risk_of_twins(plan, board)
}

/// The risk that the largest pair of equal tiles brings. Joining them takes them out of order for a few moves, which
/// play would otherwise never do.
pub fn risk_of_twins(plan: &RiskPlan, board: Packed) -> f32 {
    risk_of_breaking(
        TurnedBoard::has_no_twin,
        plan.shape.stage_rank + 1,
        plan.twins_by_large_tiles,
        plan,
        board,
    )
}

/// Whether the tile in a row and a column stands well.
type Rule = fn(&TurnedBoard, usize, usize) -> bool;

/// One of `risks` for the largest tile that breaks a rule, with the board turned the way that suits it best.
fn risk_of_breaking(rule: Rule, least_rank: u8, risks: &[f32], plan: &RiskPlan, board: Packed) -> f32 {
    let (size, stage_rank) = (plan.shape.size(), plan.shape.stage_rank);
    let sides = [(board, size.rows(), size.columns()), (board.transposed(), size.columns(), size.rows())];
    let mut ways = sides.into_iter().flat_map(|(board, rows, columns)| {
        [(false, false), (false, true), (true, false), (true, true)].into_iter().map(move |flips| {
            let place = |nth, length, flips| if flips && nth < length { length - 1 - nth } else { nth };
            let rank =
                |row, column| board.rank(4 * place(row, rows, flips.0) + place(column, columns, flips.1));
            TurnedBoard { ranks: from_fn(|row| from_fn(|column| rank(row, column))), columns }
        })
    });
    let least = ways.try_fold(u8::MAX, |least, way| Some(least.min(way.largest_breaking(rule, least_rank)?)));
    let Some(rank) = least else { return 0.0 };
    let larger_tiles = (0..16).filter(|&cell| board.rank(cell) > rank).count();
    let large_tiles = larger_tiles + usize::from(rank + 1 - stage_rank);
    risks[large_tiles.min(risks.len() - 1)]
}

impl TurnedBoard {
    fn largest_breaking(&self, rule: Rule, least_rank: u8) -> Option<u8> {
        let cells = (0..4).flat_map(|row| (0..4).map(move |column| (row, column)));
        let breaking =
            cells.filter(|&(row, column)| self.ranks[row][column] >= least_rank && !rule(self, row, column));
        breaking.map(|(row, column)| self.ranks[row][column]).max()
    }

    /// Nothing smaller lies above it, or to its left. Below the top row it may lean on the right, as a snake does.
    fn is_in_order(&self, row: usize, column: usize) -> bool {
        self.leans_on(0..column, row, column) || row > 0 && self.leans_on(column..self.columns, row, column)
    }

    fn is_in_a_block(&self, row: usize, column: usize) -> bool {
        row < 2 && column < 3 && self.leans_on(0..column, row, column)
    }

    fn is_in_a_block_or_snake(&self, row: usize, column: usize) -> bool {
        let is_under_a_full_row = self.ranks[0].iter().all(|&other| other >= self.ranks[row][column]);
        self.is_in_a_block(row, column)
            || (row == 0 || row == 1 && is_under_a_full_row) && self.is_in_order(row, column)
    }

    fn has_no_twin(&self, row: usize, column: usize) -> bool {
        self.ranks.as_flattened().iter().filter(|&&rank| rank == self.ranks[row][column]).count() == 1
    }

    /// Whether nothing smaller lies above a tile, or in these columns of its row.
    fn leans_on(&self, columns: Range<usize>, row: usize, column: usize) -> bool {
        let above = self.ranks[..row].iter().map(|higher| &higher[column]);
        self.ranks[row][columns].iter().chain(above).all(|&other| other >= self.ranks[row][column])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Board;

    fn risk_of(text: &str) -> f32 {
        let board: Board = text.parse().unwrap();
        let plan = RiskPlan::of(board.size()).unwrap();
        risk_of_disorder(plan, Packed::shrunk(&board, plan.shape.ceiling))
    }

    #[test]
    fn a_snake_costs_something_only_where_it_will_grow_long() {
        assert_eq!(risk_of("4096 2048 1024 512/2 4 8 16/0 0 0 0/0 0 0 0"), 0.0);
        assert_eq!(risk_of("16384 8192 4096 2048/2 4 512 1024/0 0 0 0/0 0 0 0"), 0.06);
    }

    #[test]
    fn twins_cost_something_even_in_good_order() {
        assert_eq!(risk_of("16384 8192 4096 2/4096 2 0 0/0 0 0 0/0 0 0 0"), 0.2);
    }

    #[test]
    fn blocks_cost_nothing_in_any_corner() {
        assert_eq!(risk_of("0 0 0 2/0 0 512 1024/0 0 2048 8192/0 0 4096 16384"), 0.0);
        assert_eq!(risk_of("0 0 512 1024/0 0 2 2048/0 0 0 4096"), 0.0);
    }

    #[test]
    fn a_tile_out_of_order_costs_more_the_fuller_the_board_will_get_before_it_merges() {
        assert_eq!(risk_of("2 16384 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), 0.75 + 0.06 + 0.14);
        assert_eq!(risk_of("16384 2 4096 0/0 0 0 0/0 0 0 0/0 0 0 0"), 0.3 + 0.025 + 0.01);
        assert_eq!(risk_of("2 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), 0.0125);
        assert_eq!(risk_of("2 0 0 0/2048 0 0 0/4 0 0 0"), 0.5);
    }
}
