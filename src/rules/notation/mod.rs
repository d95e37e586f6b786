//! Boards as people and programs write them.

mod cell;
mod grid;
mod json;
mod lines;
mod table;
mod written;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, Position};
use grid::read_grid;
pub use written::WrittenBoard;
use written::WrittenCells;

/// The most that a given board's tiles may add up to, and the most that a given score may be.
/// Merging it all into one tile gains less than 2^62, so `u64` never wraps.
const MAX_TOTAL: u64 = 1 << 56;
/// Play adds at most 4 a move to a given board, so no board that a game reaches comes near this.
const MAX_REACHED_TOTAL: u64 = 2 * MAX_TOTAL;
const MAX_TEXT_BYTES: usize = 64 * 1024;
const FIELD_SEPARATORS: [char; 6] = [',', ';', '\t', '|', '，', '；'];

/// Why some text or numbers are not a board. Rows and cells count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum BoardError {
    #[error("the board is longer than {} KiB", MAX_TEXT_BYTES / 1024)]
    TooLong,
    #[error("a board has 2 to 8 rows, split by / or line ends, but this has {0}")]
    RowCount(usize),
    #[error("row {row}: a board of {rows} rows needs {rows} cells in each, but this has {cells}")]
    RowLength { row: usize, cells: usize, rows: usize },
    #[error("row {row}: the other rows have {columns} cells, but this has {cells}")]
    UnevenRow { row: usize, cells: usize, columns: usize },
    #[error(
        "a board of {rows} rows and {columns} columns is played on its side, as {columns}×{rows}: turn it, or add the cells that are missing"
    )]
    Upright { rows: usize, columns: usize },
    #[error("row {row}, cell {cell}: {text:?} is not a number, or 0 . - _ for an empty cell")]
    NotANumber { row: usize, cell: usize, text: String },
    #[error("row {row}, cell {cell}: {value} is not a tile, which is a power of two from 2 up")]
    NotATile { row: usize, cell: usize, value: u64 },
    #[error("row {row}, cell {cell}: too large, as the tiles may add up to 2^56 at most")]
    TooLarge { row: usize, cell: usize },
    #[error("the score is too large: it may be 2^56 at most")]
    ScoreTooLarge,
    #[error("a game cannot start from a board with no tiles")]
    NoTiles,
    #[error("the board starts like JSON, but is neither an array of rows nor a saved game: {0}")]
    Json(String),
    #[error(
        "a board in one row needs a square count of cells, such as 16, but this has {0}: split its rows by /"
    )]
    FlatLength(usize),
    #[error("it is not clear which of its blank rows belong to the board: write 0 in those that do")]
    BlankRows,
    #[error("it holds {0} different boards: give only one")]
    SeveralBoards(usize),
    #[error(
        "row {row}, cell {cell}: {value} is not a tile. It may be a slip, or the numbers may all be exponents: write each tile's value"
    )]
    SlipOrExponents { row: usize, cell: usize, value: u64 },
}

impl Board {
    /// Builds a board from rows of values, with 0 for an empty cell.
    pub fn from_rows(rows: &[impl AsRef<[u64]>]) -> Result<Self, BoardError> {
        read_grid(rows, MAX_TOTAL, |&value, _| Ok(value))
    }
}

impl Position {
    /// Checks that a game can be played from here, and written down and read again.
    pub(crate) fn check_as_start(&self) -> Result<(), BoardError> {
        Board::from_rows(&self.board.rows())?;
        self.board.largest().ok_or(BoardError::NoTiles)?;
        if self.score > MAX_TOTAL {
            return Err(BoardError::ScoreTooLarge);
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        WrittenCells::find(text)?.as_tiles()
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads `2 0/0 4` and the other forms in the manual.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        Ok(text.parse::<Position>()?.board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write_row = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        f.pad(&self.rows().iter().map(write_row).collect::<Vec<_>>().join("/"))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<u64>>::deserialize(deserializer)?;
        read_grid(&rows, MAX_REACHED_TOTAL, |&value, _| Ok(value)).map_err(de::Error::custom)
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || FIELD_SEPARATORS.contains(&character)
}

/// As much of a bad word as an error should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
