//! The ordinary player on the plain rules, for any size.

use super::player::rate_line;
use super::{Draw, Play};
use crate::rules::{Board, Cell, Direction, Tile};

/// With this many empty cells, a large board is as good as sure to last.
const AMPLE_ROOM: usize = 12;

pub(super) struct PlainPlay;

impl Play for PlainPlay {
    type Board = Board;

    fn convert(&self, board: &Board) -> Board {
        *board
    }

    fn spawn(&self, mut board: Board, draw: Draw) -> Board {
        let place = draw.place(board.empty_cells().count());
        let cell = board.empty_cells().nth(place).expect("a slide leaves room");
        board.set(cell, Tile::new(draw.rank()));
        board
    }

    fn slide(&self, board: Board) -> Option<Board> {
        favourite(&board).map(|(_, slid)| slid)
    }

    fn is_out_of_danger(&self, board: Board) -> bool {
        board.empty_cells().count() >= AMPLE_ROOM
    }
}

/// The ordinary player's move; none if the board is stuck.
pub fn choice(board: &Board) -> Option<Direction> {
    favourite(board).map(|(direction, _)| direction)
}

fn favourite(board: &Board) -> Option<(Direction, Board)> {
    let slides = Direction::ALL.into_iter().filter_map(|way| Some((way, board.slide(way)?.board)));
    slides.min_by_key(|(_, slid)| -rate(slid))
}

fn rate(board: &Board) -> i32 {
    let side = board.size().side();
    let rank = |row, column| board.get(Cell { row, column }).map_or(0, Tile::rank);
    let rate_lane = |lane| {
        let row: [u8; 8] = std::array::from_fn(|place| rank(lane, place));
        let column: [u8; 8] = std::array::from_fn(|place| rank(place, lane));
        rate_line(&row[..side]) + rate_line(&column[..side])
    };
    (0..side).map(rate_lane).sum()
}
