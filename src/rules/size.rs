use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Cell, Tile};

/// The side of a square board: 2 to 8 cells, and 4 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Size(u8);

/// A side that no board has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a board size: use 2 to 8")]
pub struct SizeError(String);

pub(super) const MAX_SIDE: usize = 8;
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

impl Size {
    /// Every size, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (2..=MAX_SIDE as u8).map(Self)
    }

    /// Checks that boards of this side exist.
    pub fn new(side: usize) -> Result<Self, SizeError> {
        Self::all().find(|size| size.side() == side).ok_or_else(|| SizeError(side.to_string()))
    }

    /// Cells along one edge.
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// The tile that wins: 2048, or less on the boards that cannot hold it.
    pub const fn goal(self) -> Tile {
        Tile::new(match self.0 {
            2 => 5,
            3 => 9,
            _ => 11,
        })
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell { row, column }))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

impl TryFrom<usize> for Size {
    type Error = SizeError;

    fn try_from(side: usize) -> Result<Self, SizeError> {
        Self::new(side)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `5`, `5x5` or `5×5`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match width.trim().parse() {
            Ok(side) if width.trim() == height.trim() => Self::new(side),
            _ => Err(SizeError(format!("{:?}", super::notation::excerpt(text)))),
        }
    }
}
