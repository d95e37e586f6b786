use super::line::slide_line;
use super::size::{MAX_CELLS, MAX_SIDE};
use super::{Board, Cell, Direction, Tile};

/// The tiles pushed one way, before any spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The board afterwards.
    pub board: Board,
    /// The sum of the tiles that merges made.
    pub gained: u64,
    before: Board,
    /// For each cell that held a tile, the index of the cell it went to.
    targets: [u8; MAX_CELLS],
}

/// Where one tile went in a slide. A tile that stayed has `from == to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// The tile as it was before the slide.
    pub tile: Tile,
    /// Its cell before.
    pub from: Cell,
    /// Its cell after.
    pub to: Cell,
    /// Whether it met its twin there.
    pub merged: bool,
}

impl Slide {
    /// One path for each tile that the board held before.
    pub fn paths(&self) -> impl Iterator<Item = Path> {
        self.before.tiles().map(|(from, tile)| {
            let to = Cell::from_index(self.targets[from.index()].into());
            let merged = self.board.get(to) != Some(tile);
            Path { tile, from, to, merged }
        })
    }

    /// The tile that a merge made, if it is larger than any that the board held before.
    #[doc(hidden)]
    pub fn new_largest(&self) -> Option<(Cell, Tile)> {
        let largest_before = self.before.largest()?;
        self.board.tiles().find(|&(_, tile)| tile > largest_before)
    }
}

impl Board {
    /// Pushes every tile toward `direction`. A blocked slide, which changes nothing, gives none.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let size = self.size();
        let (lanes, length) = match direction {
            Direction::Left | Direction::Right => (size.rows(), size.columns()),
            Direction::Up | Direction::Down => (size.columns(), size.rows()),
        };
        let mut slide = Slide { board: *self, gained: 0, before: *self, targets: [0; MAX_CELLS] };
        for lane in 0..lanes {
            let index = |place| lane_cell(direction, length, lane, place).index();
            let mut line = [0; MAX_SIDE];
            for (place, rank) in line[..length].iter_mut().enumerate() {
                *rank = self.ranks[index(place)];
            }
            let slid = slide_line(&line[..length]);
            slide.gained += slid.gained;
            for place in 0..length {
                slide.board.ranks[index(place)] = slid.ranks[place];
                slide.targets[index(place)] = index(slid.targets[place]) as u8;
            }
        }
        (slide.board != *self).then_some(slide)
    }
}

/// The cell in a row or column that lies `place` steps from the wall the tiles move toward.
const fn lane_cell(direction: Direction, length: usize, lane: usize, place: usize) -> Cell {
    let (row, column) = match direction {
        Direction::Left => (lane, place),
        Direction::Right => (lane, length - 1 - place),
        Direction::Up => (place, lane),
        Direction::Down => (length - 1 - place, lane),
    };
    Cell { row, column }
}
