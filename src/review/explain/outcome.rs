//! What one slide leaves, in the terms that players use.

use crate::review::home::Home;
use crate::rules::{Board, Cell, Direction, Slide, Tile};
use crate::solver::board::SPAWNS;

/// A tile's number, and its cell.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub value: u64,
    pub cell: Cell,
}

/// A slide, before its spawn.
pub(super) struct Outcome {
    pub direction: Direction,
    pub slide: Slide,
    pub board: Board,
    home: Home,
}

impl Outcome {
    pub fn of(before: &Board, direction: Direction, home: Home) -> Option<Self> {
        before.slide(direction).map(|slide| Self { direction, slide, board: slide.board, home })
    }

    /// The cells from which these tiles came.
    pub fn sources(&self, tiles: impl IntoIterator<Item = Placed>) -> Vec<Cell> {
        let cells: Vec<Cell> = tiles.into_iter().map(|tile| tile.cell).collect();
        self.slide.paths().filter(|path| cells.contains(&path.to)).map(|path| path.from).collect()
    }

    pub fn room(&self) -> usize {
        self.board.empty_cells().count()
    }

    /// The tiles that merges made.
    pub fn made(&self) -> impl Iterator<Item = Placed> {
        let merges = self.slide.paths().filter(|path| path.merged);
        merges.map(|path| Placed { value: 2 * path.tile.value(), cell: path.to })
    }

    pub fn largest_made(&self) -> Option<Placed> {
        self.made().max_by_key(|tile| tile.value)
    }

    pub fn makes(&self, value: u64) -> bool {
        self.made().any(|tile| tile.value == value)
    }

    /// Whether some next move would merge two tiles into this one.
    pub fn could_make(&self, value: u64) -> bool {
        let mut next = Direction::ALL.into_iter().filter_map(|way| Self::of(&self.board, way, self.home));
        next.any(|outcome| outcome.makes(value))
    }

    pub fn has_link(&self, large: u64, small: u64) -> bool {
        links(&self.board).any(|link| link.map(|tile| tile.value) == [large, small])
    }

    /// The tiles along the edge, starting from the corner.
    pub fn edge_tiles(&self) -> impl Iterator<Item = Placed> + Clone {
        self.home.edge_cells(self.board.size()).filter_map(|cell| tile_in(&self.board, cell))
    }

    /// The first two tiles along the edge of which the smaller is nearer the corner.
    pub fn out_of_order(&self) -> Option<[Placed; 2]> {
        let pairs = self.edge_tiles().zip(self.edge_tiles().skip(1));
        pairs.map(<[Placed; 2]>::from).find(|[near, far]| near.value < far.value)
    }

    /// Each small tile that lies right behind one at least four times its size, with that one.
    pub fn burials(&self) -> impl Iterator<Item = [Placed; 2]> {
        let size = self.board.size();
        let places =
            (1..size.rows()).flat_map(move |inward| (0..size.columns()).map(move |along| (inward, along)));
        let pairs = places.filter_map(move |(inward, along)| {
            let tile = |inward| tile_in(&self.board, self.home.cell(size, inward, along));
            Some([tile(inward - 1)?, tile(inward)?])
        });
        pairs.filter(|[small, large]| small.value <= large.value / 4)
    }

    /// The tiles with a larger one on every side.
    pub fn trapped(&self) -> impl Iterator<Item = Placed> {
        tiles(&self.board).filter(|tile| {
            let is_larger = |cell| tile_in(&self.board, cell).is_some_and(|other| other.value > tile.value);
            neighbours(&self.board, tile.cell).all(is_larger)
        })
    }

    /// The chance that the spawn leaves no move but the one away from the edge.
    pub fn chance_of_forced_lift(&self) -> f32 {
        let lift = self.home.edge.away();
        chance_that(&self.board, |board| {
            Direction::ALL.into_iter().all(|way| board.slide(way).is_some() == (way == lift))
        })
    }
}

/// The chance that the spawn on a board that has just been slid leaves no move.
pub(in crate::review) fn chance_of_loss(slid: &Board) -> f32 {
    chance_that(slid, Board::is_stuck)
}

fn chance_that(slid: &Board, holds: impl Fn(&Board) -> bool) -> f32 {
    let mut total = 0.0;
    for cell in slid.empty_cells() {
        for (rank, chance) in SPAWNS {
            let mut board = *slid;
            board.set(cell, Tile::new(rank));
            total += if holds(&board) { chance } else { 0.0 };
        }
    }
    (total / slid.empty_cells().count() as f64) as f32
}

/// Neighbours of which the second is the first's equal or its half.
pub(super) fn links(board: &Board) -> impl Iterator<Item = [Placed; 2]> {
    let pairs = tiles(board).flat_map(|large| {
        let around = neighbours(board, large.cell).filter_map(|cell| tile_in(board, cell));
        around.map(move |small| [large, small])
    });
    pairs.filter(|[large, small]| large.value == small.value || large.value == 2 * small.value)
}

pub(super) fn tiles(board: &Board) -> impl Iterator<Item = Placed> {
    board.tiles().map(|(cell, tile)| Placed { value: tile.value(), cell })
}

fn tile_in(board: &Board, cell: Cell) -> Option<Placed> {
    board.get(cell).map(|tile| Placed { value: tile.value(), cell })
}

fn neighbours(board: &Board, Cell { row, column }: Cell) -> impl Iterator<Item = Cell> {
    let around =
        [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
    around.into_iter().map(|(row, column)| Cell { row, column }).filter(|&cell| board.size().contains(cell))
}
