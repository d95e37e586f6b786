//! Boards up to 4×4, held in one word and moved and rated by table.

use std::array;
use std::sync::OnceLock;

use super::Grid;
use super::rating::{Liking, Role};
use crate::rules::{Board, Size};
use crate::solver::board::{CellSet, Packed, line};

const LONGEST_SIDE: usize = 4;
const TOP_RANK: u8 = 15;

/// The slides and ratings of one line.
#[derive(Clone, Copy)]
struct LineFacts {
    to_start: u16,
    to_end: u16,
    /// By liking, then by role.
    ratings: [[i32; 4]; 2],
}

type LineTable = [LineFacts; 1 << 16];

#[derive(Clone, Copy)]
pub(in crate::review) struct SmallGrid {
    pub size: Size,
    rows: &'static LineTable,
    columns: &'static LineTable,
    /// The lowest bit of each cell that is on the board.
    cells: u64,
}

impl SmallGrid {
    /// None for a size that does not fit.
    pub fn of(size: Size) -> Option<Self> {
        (size.side() <= LONGEST_SIDE).then(|| Self {
            size,
            rows: line_table(size.columns()),
            columns: line_table(size.rows()),
            cells: size.cells().fold(Packed(0), |cells, cell| cells.with(4 * cell.row + cell.column, 1)).0,
        })
    }

    #[inline(always)]
    fn empty_cells(&self, board: Packed) -> CellSet {
        CellSet::empty_among(self.cells, board)
    }
}

fn line_table(length: usize) -> &'static LineTable {
    static TABLES: [OnceLock<Box<LineTable>>; LONGEST_SIDE + 1] = [const { OnceLock::new() }; _];
    let pack = |bytes: u64| {
        let ranks = bytes.to_le_bytes().into_iter().take(LONGEST_SIDE);
        ranks.rev().fold(0, |packed, rank| packed << 4 | u16::from(rank.min(TOP_RANK)))
    };
    TABLES[length].get_or_init(|| {
        Packed::by_row(|packed| {
            let ranks: [u8; 8] = array::from_fn(|cell| packed.rank(cell));
            let bytes = u64::from_le_bytes(ranks);
            LineFacts {
                to_start: pack(line::slide(bytes).0),
                to_end: pack(line::slide_back(bytes, length).0),
                ratings: Liking::ALL
                    .map(|liking| Role::ALL.map(|role| liking.rate_line(&ranks[..length], role) as i32)),
            }
        })
    })
}

#[inline(always)]
fn slide_rows(table: &LineTable, board: Packed) -> [Packed; 2] {
    let (mut to_start, mut to_end) = (0, 0);
    for (place, row) in board.rows().into_iter().enumerate() {
        let facts = &table[usize::from(row)];
        to_start |= u64::from(facts.to_start) << (16 * place);
        to_end |= u64::from(facts.to_end) << (16 * place);
    }
    [Packed(to_start), Packed(to_end)]
}

impl Grid for SmallGrid {
    type Board = Packed;

    /// One rank short of the most that fits, to leave room for a merge.
    fn hold(&self, board: &Board) -> Packed {
        Packed::shrunk(board, TOP_RANK - 1)
    }

    #[inline(always)]
    fn slides(&self, board: Packed) -> [Packed; 4] {
        let [left, right] = slide_rows(self.rows, board);
        let [up, down] = slide_rows(self.columns, board.transposed());
        [left, right, up.transposed(), down.transposed()]
    }

    #[inline(always)]
    fn room(&self, board: Packed) -> usize {
        self.empty_cells(board).len()
    }

    #[inline(always)]
    fn with_tile(&self, board: Packed, place: usize, rank: u8) -> Packed {
        board.with(self.empty_cells(board).nth(place), rank)
    }

    /// Lines beyond a smaller board's edges add the same to every rating.
    #[inline(always)]
    fn rate(&self, board: Packed, liking: Liking) -> i64 {
        let (rows, columns) = (board.rows(), board.transposed().rows());
        let mut rating = 0;
        for place in 0..LONGEST_SIDE {
            rating +=
                self.rows[usize::from(rows[place])].ratings[liking as usize][Role::of_row(place) as usize];
            rating +=
                self.columns[usize::from(columns[place])].ratings[liking as usize][Role::Column as usize];
        }
        rating.into()
    }
}
