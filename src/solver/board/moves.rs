//! The moves of packed boards, by table.

use std::array;
use std::sync::OnceLock;

use super::{CellSet, Packed, SPAWNS, SYMMETRIES, Slid, line};
use crate::rules::Size;

/// Both slides of one line, side by side so that one load serves two directions.
#[derive(Clone, Copy)]
struct LineSlides {
    forth: u16,
    back: u16,
    gained: f32,
}

type LineTable = [LineSlides; 1 << 16];

/// The moves and symmetries of packed boards of one size.
#[derive(Clone, Copy)]
pub struct PackedMoves {
    size: Size,
    rows: &'static LineTable,
    columns: &'static LineTable,
    /// The lowest bit of each cell that is on the board.
    cells: u64,
}

impl PackedMoves {
    /// For a size of up to 4×4. The tables are made once, and shared.
    pub fn of(size: Size) -> Self {
        let cells = size.cells().fold(Packed(0), |cells, cell| cells.with(4 * cell.row + cell.column, 1));
        let (rows, columns) = (line_table(size.columns()), line_table(size.rows()));
        Self { size, rows, columns, cells: cells.0 }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The slides in the order of `Direction::ALL`. A blocked one gives back the same board.
    #[inline(always)]
    pub fn slides(&self, board: Packed) -> [Slid<Packed>; 4] {
        let [left, right] = slide_lines(self.rows, board);
        let [up, down] = slide_lines(self.columns, board.transposed());
        let upright = |slid: Slid<Packed>| Slid { board: slid.board.transposed(), ..slid };
        [left, right, upright(up), upright(down)]
    }

    /// The slides that change the board.
    #[inline(always)]
    pub fn legal_slides(&self, board: Packed) -> impl Iterator<Item = Slid<Packed>> + use<> {
        self.slides(board).into_iter().filter(move |slid| slid.board != board)
    }

    /// For each empty cell, the board with each of [`SPAWNS`] there.
    #[inline]
    pub fn spawns(&self, board: Packed) -> impl Iterator<Item = [Packed; 2]> + use<> {
        self.empty_cells(board).iter().map(move |cell| SPAWNS.map(|(rank, _)| board.with(cell, rank)))
    }

    #[inline]
    pub fn empty_cells(&self, board: Packed) -> CellSet {
        CellSet::empty_among(self.cells, board)
    }

    /// The board's rotations and reflections. A rectangle has only four, which come twice.
    #[inline]
    fn images(&self, board: Packed) -> [Packed; SYMMETRIES] {
        let mirrored = |board: Packed| Packed(board.mirrored().0 >> (4 * (4 - self.size.columns())));
        let flipped = |board: Packed| Packed(board.flipped().0 >> (16 * (4 - self.size.rows())));
        let reflections = |board| [board, flipped(board), mirrored(board), flipped(mirrored(board))];
        let [a, b, c, d] = reflections(board);
        let [e, f, g, h] = reflections(if self.size.is_square() { board.transposed() } else { board });
        [a, b, c, d, e, f, g, h]
    }

    /// The one board that stands for all its rotations and reflections.
    #[inline]
    pub fn least_image(&self, board: Packed) -> Packed {
        self.images(board).into_iter().fold(board, Packed::min)
    }

    /// The same, with the largest of its corners at the bottom right.
    #[inline]
    pub fn greatest_image(&self, board: Packed) -> Packed {
        self.images(board).into_iter().fold(board, Packed::max)
    }
}

fn line_table(length: usize) -> &'static LineTable {
    static TABLES: [OnceLock<Box<LineTable>>; 3] = [const { OnceLock::new() }; 3];
    // Two tiles of the top rank merge into one of the same, which keeps the move legal.
    let pack = |line: u64| {
        let ranks = line.to_le_bytes().into_iter().take(4);
        ranks.rev().fold(0, |packed, rank| packed << 4 | u16::from(rank.min(Packed::TOP_RANK)))
    };
    let slides = |row: Packed| {
        let bytes = u64::from_le_bytes(array::from_fn(|cell| row.rank(cell)));
        let (forth, gained) = line::slide(bytes);
        LineSlides { forth: pack(forth), back: pack(line::slide_back(bytes, length).0), gained }
    };
    TABLES[length - 2].get_or_init(|| Packed::by_row(slides))
}

#[inline(always)]
fn slide_lines(table: &LineTable, board: Packed) -> [Slid<Packed>; 2] {
    let (mut forth, mut back, mut gained) = (0, 0, 0.0);
    for shift in [0, 16, 32, 48] {
        let line = table[(board.0 >> shift) as u16 as usize];
        forth |= u64::from(line.forth) << shift;
        back |= u64::from(line.back) << shift;
        gained += line.gained;
    }
    [Slid { board: Packed(forth), gained }, Slid { board: Packed(back), gained }]
}
