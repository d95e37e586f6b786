use crate::{Board, Cell, Tile};

pub(super) const SIDE: usize = 4;
pub(super) const CELLS: usize = SIDE * SIDE;

/// The path on which people build a chain: from a corner along its row, back along the next, and so on.
#[derive(Clone, Copy)]
pub(super) struct Snake {
    pub starts_at_top: bool,
    pub starts_at_left: bool,
}

impl Snake {
    /// The cell that lies `place` steps from the corner.
    pub const fn cell(self, place: usize) -> Cell {
        let (lane, along) = (place / SIDE, place % SIDE);
        let runs_right = self.starts_at_left == lane.is_multiple_of(2);
        Cell {
            row: if self.starts_at_top { lane } else { SIDE - 1 - lane },
            column: if runs_right { along } else { SIDE - 1 - along },
        }
    }

    /// The rank of each tile along the path, and 0 for an empty cell.
    pub fn ranks(self, board: &Board) -> [i64; CELLS] {
        std::array::from_fn(|place| board.get(self.cell(place)).map_or(0, Tile::rank).into())
    }
}
