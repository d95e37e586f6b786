//! Boards from 5×5 up, moved by the plain rules.

use std::array;

use super::Grid;
use super::rating::{Liking, Role};
use crate::rules::{Board, Cell, Direction, Tile};

pub(in crate::review) struct LargeGrid;

impl Grid for LargeGrid {
    type Board = Board;

    fn hold(&self, board: &Board) -> Board {
        *board
    }

    fn slides(&self, board: Board) -> [Board; 4] {
        Direction::ALL.map(|direction| board.slide(direction).map_or(board, |slide| slide.board))
    }

    fn room(&self, board: Board) -> usize {
        board.empty_cells().count()
    }

    fn with_tile(&self, mut board: Board, place: usize, rank: u8) -> Board {
        let cell = board.empty_cells().nth(place).expect("a slide leaves room");
        board.set(cell, Tile::new(rank));
        board
    }

    fn rate(&self, board: Board, liking: Liking) -> i64 {
        let side = board.size().side();
        let rank = |row, column| board.get(Cell { row, column }).map_or(0, Tile::rank);
        let rate_row_and_column = |nth| {
            let row: [u8; 8] = array::from_fn(|place| rank(nth, place));
            let column: [u8; 8] = array::from_fn(|place| rank(place, nth));
            liking.rate_line(&row[..side], Role::of_row(nth))
                + liking.rate_line(&column[..side], Role::Column)
        };
        (0..side).map(rate_row_and_column).sum()
    }
}
