//! Boards as people and programs write them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{Board, Cell, Position, Size, Tile};

/// The most that a given board's tiles may add up to, and the most that a given score may be.
/// Merging it all into one tile gains less than 2^62, so `u64` never wraps.
const MAX_TOTAL: u64 = 1 << 56;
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
}

impl Board {
    /// Builds a board from rows of values, with 0 for an empty cell.
    pub fn from_rows(rows: &[impl AsRef<[u64]>]) -> Result<Self, BoardError> {
        read_grid(rows, |&value, _| Ok(value))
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
        if text.len() > MAX_TEXT_BYTES {
            return Err(BoardError::TooLong);
        }
        let text = text.trim_start_matches('\u{feff}');
        let unquoted = text.trim().trim_matches(['"', '\'']);
        let board = match unquoted.chars().next() {
            Some('{') => return read_saved_game(unquoted),
            Some('[') => read_json_rows(&from_json::<Vec<_>>(unquoted)?),
            _ => read_grid(&split_rows(text), |word, cell| read_word(word, cell)),
        }?;
        Ok(Self { board, score: 0 })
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
        Self::from_rows(&Vec::<Vec<u64>>::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || FIELD_SEPARATORS.contains(&character)
}

/// As much of a bad word as an error should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

fn split_rows(text: &str) -> Vec<Vec<&str>> {
    let lines = || text.split(['/', '\n', '\r']);

    let fields: Vec<Vec<_>> = lines()
        .filter(|line| !line.trim_matches(' ').is_empty())
        .map(|line| line.split(FIELD_SEPARATORS).map(str::trim).collect())
        .collect();
    let words: Vec<Vec<_>> = lines()
        .map(|line| line.split(is_separator).filter(|word| !word.is_empty()).collect())
        .filter(|row: &Vec<_>| !row.is_empty())
        .collect();

    // A spreadsheet leaves empty cells blank, so blanks count if they complete a board. Squares come
    // first, or a ruled 2×2 would be a 2×4 with blank edges.
    let shape = |rows: &[Vec<&str>]| {
        let columns = rows.first()?.len();
        let is_even = rows.iter().all(|row| row.len() == columns && !row.concat().contains(' '));
        Size::with_shape(rows.len(), columns).ok().filter(|_| is_even)
    };
    match shape(&fields) {
        Some(size) if size.is_square() || shape(&words).is_none() => fields,
        _ => words,
    }
}

/// The size that most of the rows fit, so that an error blames the odd row.
fn likeliest_size(lengths: &[usize]) -> Result<Size, BoardError> {
    let rows = lengths.len();
    let fitting = |columns: usize| lengths.iter().filter(|&&length| length == columns).count();
    let is_turned = |size: &Size| !size.is_square() && size.columns() == rows && fitting(size.rows()) == rows;
    if let Some(turned) = Size::PLAYABLE.into_iter().find(is_turned) {
        return Err(BoardError::Upright { rows, columns: turned.rows() });
    }
    Size::PLAYABLE
        .into_iter()
        .filter(|size| size.rows() == rows)
        .max_by_key(|size| (fitting(size.columns()), size.is_square()))
        .ok_or(BoardError::RowCount(rows))
}

fn read_word(word: &str, place: Cell) -> Result<u64, BoardError> {
    let (row, cell) = (place.row + 1, place.column + 1);
    let word = word.trim_matches(['"', '\'']);
    // Tables that allow blanks often export whole numbers as 2.0.
    match word.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(word) {
        "" | "." | "-" | "_" => Ok(0),
        digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            digits.parse().map_err(|_| BoardError::TooLarge { row, cell })
        }
        other => Err(BoardError::NotANumber { row, cell, text: excerpt(other) }),
    }
}

fn read_grid<T>(
    rows: &[impl AsRef<[T]>],
    read_value: impl Fn(&T, Cell) -> Result<u64, BoardError>,
) -> Result<Board, BoardError> {
    let lengths: Vec<_> = rows.iter().map(|row| row.as_ref().len()).collect();
    let size = likeliest_size(&lengths)?;
    let mut board = Board::empty(size);
    let mut total = 0;
    for (row_index, words) in rows.iter().map(AsRef::as_ref).enumerate() {
        let row = row_index + 1;
        // Cells come first: in `1,024 2`, the cause is the 1, not the row's length.
        for (column, word) in words.iter().take(size.columns()).enumerate() {
            let (place, cell) = (Cell { row: row_index, column }, column + 1);
            let value = read_value(word, place)?;
            if value == 0 {
                continue;
            }
            let tile = Tile::from_value(value).ok_or(BoardError::NotATile { row, cell, value })?;
            total += value;
            if total > MAX_TOTAL {
                return Err(BoardError::TooLarge { row, cell });
            }
            board.set(place, tile);
        }
        let (cells, columns) = (words.len(), size.columns());
        if cells != columns {
            return Err(match size.is_square() {
                true => BoardError::RowLength { row, cells, rows: size.rows() },
                false => BoardError::UnevenRow { row, cells, columns },
            });
        }
    }
    Ok(board)
}

fn from_json<T: de::DeserializeOwned>(text: &str) -> Result<T, BoardError> {
    serde_json::from_str(text).map_err(|error| BoardError::Json(error.to_string()))
}

fn read_json_rows(rows: &[Vec<Value>]) -> Result<Board, BoardError> {
    read_grid(rows, |entry, cell| match entry.get("value").unwrap_or(entry) {
        Value::Null => Ok(0),
        value => read_word(&value.to_string(), cell),
    })
}

/// Reads the original web game's `gameState`, or the console's own JSON state.
fn read_saved_game(text: &str) -> Result<Position, BoardError> {
    #[derive(Deserialize)]
    struct SavedGame {
        grid: Option<Grid>,
        board: Option<Vec<Vec<Value>>>,
        #[serde(default)]
        score: u64,
    }
    #[derive(Deserialize)]
    struct Grid {
        size: usize,
        /// Column by column.
        cells: Vec<Vec<Value>>,
    }

    let SavedGame { grid, board, score } = from_json(text)?;
    let rows = match (grid, board) {
        (Some(Grid { size, cells }), _) => {
            if cells.len() != size || cells.iter().any(|column| column.len() != size) {
                let cause = format!("its cells are not {size} columns of {size}");
                return Err(BoardError::Json(cause));
            }
            let row = |y: usize| cells.iter().map(|column| column[y].clone()).collect();
            (0..size).map(row).collect()
        }
        (None, Some(rows)) => rows,
        (None, None) => return Err(BoardError::Json("it has no \"grid\" or \"board\"".into())),
    };
    Ok(Position { board: read_json_rows(&rows)?, score })
}
