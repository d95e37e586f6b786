//! Perfect play on 2×2, where every game is short enough to follow to its end.

use std::collections::HashMap;

use crate::rules::{Board, Direction, Tile};
use crate::solver::board::SPAWNS;

/// The expected further points for each direction that is not blocked.
pub(in crate::solver) fn solve(board: &Board) -> [Option<f64>; 4] {
    let mut known = HashMap::new();
    Direction::ALL.map(|direction| value(board, direction, &mut known))
}

fn value(board: &Board, direction: Direction, known: &mut HashMap<Board, f64>) -> Option<f64> {
    let slide = board.slide(direction)?;
    if !known.contains_key(&slide.board) {
        let further = average_over_spawns(&slide.board, known);
        known.insert(slide.board, further);
    }
    Some(slide.gained as f64 + known[&slide.board])
}

fn average_over_spawns(board: &Board, known: &mut HashMap<Board, f64>) -> f64 {
    let mut total = 0.0;
    for cell in board.empty_cells() {
        for (rank, chance) in SPAWNS {
            let mut next = *board;
            next.set(cell, Tile::new(rank));
            let values = Direction::ALL.into_iter().filter_map(|direction| value(&next, direction, known));
            total += chance * values.fold(0.0, f64::max);
        }
    }
    total / board.empty_cells().count() as f64
}
