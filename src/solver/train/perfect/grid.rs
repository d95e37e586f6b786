//! Boards of up to 3×3 in one word. The moves come from the plain rules, so that the exact values
//! owe nothing to the solver that they check.

use std::array;

use crate::rules::{Board, Direction, Size};

const CELL_BITS: usize = 4;
const ROW_BITS: usize = 3 * CELL_BITS;
const ROWS: u64 = 1 << ROW_BITS;

/// A rank in every four bits, and three cells a row.
pub type Grid = u64;

/// The moves and symmetries of one board size.
pub struct Rules {
    size: Size,
    /// For each row, that row slid left and the points gained.
    slid_left: Vec<(Grid, u32)>,
    /// For each place and each row in it, the row's part of the board's eight images.
    image_parts: [Vec<[Grid; 8]>; 3],
}

impl Rules {
    pub fn new(size: Size) -> Self {
        assert!(size.side() <= 3, "{size} has too many positions to solve");
        let side = size.side();
        let parts = |place| (0..ROWS).map(|row| array::from_fn(|nth| image(row, place, nth, side))).collect();
        Self { size, slid_left: (0..ROWS).map(slide_left).collect(), image_parts: array::from_fn(parts) }
    }

    /// The one board that stands for all its rotations and reflections.
    pub fn canonical(&self, grid: Grid) -> Grid {
        self.images(grid).into_iter().fold(grid, Grid::min)
    }

    /// The canonical board after each legal slide, with the points gained.
    pub fn slides(&self, grid: Grid) -> impl Iterator<Item = (Grid, u32)> {
        // The first four images each turn a different wall to the left.
        self.images(grid).into_iter().take(4).filter_map(|image| {
            let [(top, a), (middle, b), (bottom, c)] = rows(image).map(|row| self.slid_left[row]);
            let slid = top | middle << ROW_BITS | bottom << (2 * ROW_BITS);
            (slid != image).then(|| (self.canonical(slid), a + b + c))
        })
    }

    /// The canonical board after each spawn of `rank`. All are equally likely.
    pub fn spawns(&self, grid: Grid, rank: u64) -> impl Iterator<Item = Grid> {
        let shifts = self.size.cells().map(|cell| shift(cell.row, cell.column));
        let empty = shifts.filter(move |shift| grid >> shift & 0xf == 0);
        empty.map(move |shift| self.canonical(grid | rank << shift))
    }

    fn images(&self, grid: Grid) -> [Grid; 8] {
        let rows = rows(grid);
        let [top, middle, bottom] = array::from_fn(|place| &self.image_parts[place][rows[place]]);
        array::from_fn(|nth| top[nth] | middle[nth] | bottom[nth])
    }
}

fn pack(board: &Board) -> Grid {
    board.tiles().map(|(cell, tile)| Grid::from(tile.rank()) << shift(cell.row, cell.column)).sum()
}

pub fn top_rank(grid: Grid) -> u64 {
    (0..9).map(|cell| rank(grid, cell)).fold(0, u64::max)
}

const fn rank(grid: Grid, cell: usize) -> u64 {
    grid >> (CELL_BITS * cell) & 0xf
}

const fn shift(row: usize, column: usize) -> usize {
    ROW_BITS * row + CELL_BITS * column
}

pub fn rows(grid: Grid) -> [usize; 3] {
    array::from_fn(|place| ((grid >> (ROW_BITS * place)) % ROWS) as usize)
}

fn slide_left(row: Grid) -> (Grid, u32) {
    let [a, b, c] = array::from_fn(|cell| (1 << rank(row, cell)) & !1);
    let board: Board = format!("{a} {b} {c}/0 0 0/0 0 0").parse().expect("a row of powers of two");
    board.slide(Direction::Left).map_or((row, 0), |slide| (pack(&slide.board), slide.gained as u32))
}

/// The bits of `nth` swap rows with columns, then flip the columns, then flip the rows.
fn image(row: Grid, place: usize, nth: usize, side: usize) -> Grid {
    let flip = |index: usize, bit: usize| if nth & bit == 0 { index } else { side - 1 - index };
    let moved = |cell| {
        let (to_row, to_column) = if nth & 1 == 0 { (place, cell) } else { (cell, place) };
        rank(row, cell) << shift(flip(to_row, 4), flip(to_column, 2))
    };
    if place < side { (0..side).map(moved).sum() } else { 0 }
}
