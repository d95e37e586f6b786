//! Finding the one board in a text.

use std::ops::Range;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::cell::{QUOTES, read_word, without_thousands_separators};
use super::grid::read_grid;
use super::lines::{self, Kind, Line};
use super::{BoardError, MAX_TEXT_BYTES, MAX_TOTAL, json, table};
use crate::rules::{Cell, Position, Tile};

/// No game on 4×4 passes 2^17, and a larger number is far more likely a mistyped tile.
const MAX_EXPONENT: u64 = 17;
const INVISIBLE: [char; 5] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'];

/// A position read from any written form, rows of exponents included. Whoever reads one must tell
/// the player if it was exponents, which is why a [`Position`] alone refuses them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenBoard {
    /// What was read.
    pub position: Position,
    /// Whether the numbers could not be tiles, and so were read as exponents.
    pub as_exponents: bool,
}

/// The words in a board's cells, not yet read as numbers.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct WrittenCells {
    pub rows: Vec<Vec<String>>,
    pub score: u64,
}

impl FromStr for WrittenBoard {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let cells = WrittenCells::find(text)?;
        match (cells.as_tiles(), cells.exponents_that_are_no_tiles()) {
            (Err(BoardError::NotATile { row, cell, value }), Some(1)) => {
                Err(BoardError::SlipOrExponents { row, cell, value })
            }
            (Err(BoardError::NotATile { .. }), Some(_)) => {
                Ok(Self { position: cells.read(value_of_exponent)?, as_exponents: true })
            }
            (tiles, _) => Ok(Self { position: tiles?, as_exponents: false }),
        }
    }
}

impl WrittenCells {
    pub fn find(text: &str) -> Result<Self, BoardError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BoardError::TooLong);
        }
        let text: String = text.nfkc().filter(|character| !INVISIBLE.contains(character)).collect();
        if let Some(rows) = json::rows(text.trim().trim_matches(QUOTES)) {
            return Ok(Self { rows, score: 0 });
        }
        if let Some(saved) = json::saved_game(&text) {
            return saved;
        }
        let lines = lines::split(&without_thousands_separators(&text))?;
        let hexadecimal = hexadecimal_boards(&text);
        if !hexadecimal.is_empty() && !lines.iter().any(Line::has_cells) {
            return only(hexadecimal);
        }
        let cells = in_lines(&lines)?;
        Ok(Self { score: lines.iter().find_map(Line::score).unwrap_or(cells.score), ..cells })
    }

    pub fn as_tiles(&self) -> Result<Position, BoardError> {
        self.read(|number| number)
    }

    fn read(&self, value_of: impl Fn(u64) -> u64) -> Result<Position, BoardError> {
        let board = read_grid(&self.rows, MAX_TOTAL, |word, cell| read_word(word, cell).map(&value_of))?;
        Ok(Position { board, score: self.score })
    }

    /// How many cells can only be exponents. None if any cannot be one.
    fn exponents_that_are_no_tiles(&self) -> Option<usize> {
        let exponent =
            |word: &String| read_word(word, Cell::from_index(0)).ok().filter(|&n| n <= MAX_EXPONENT);
        let exponents: Vec<_> = self.rows.iter().flatten().map(exponent).collect::<Option<_>>()?;
        Some(exponents.into_iter().filter(|&number| number > 0 && Tile::from_value(number).is_none()).count())
    }
}

/// The board that all of `boards` are.
pub(super) fn only(mut boards: Vec<WrittenCells>) -> Result<WrittenCells, BoardError> {
    boards.dedup();
    match <[_; 1]>::try_from(boards) {
        Ok([board]) => Ok(board),
        Err(boards) => Err(BoardError::SeveralBoards(boards.len())),
    }
}

const fn value_of_exponent(exponent: u64) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

/// Each word of 16 hexadecimal exponents, which is how solvers write a 4×4 board.
fn hexadecimal_boards(text: &str) -> Vec<WrittenCells> {
    let read = |word: &str| {
        let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
        let tile = |digit: char| Some(value_of_exponent(digit.to_digit(16)?.into()).to_string());
        let cells: Vec<_> = digits.chars().map(tile).collect::<Option<_>>().filter(|_| digits.len() == 16)?;
        Some(WrittenCells { rows: table::fold(cells).ok()?, score: 0 })
    };
    text.split(|character: char| !character.is_ascii_alphanumeric()).filter_map(read).collect()
}

fn in_lines(lines: &[Line]) -> Result<WrittenCells, BoardError> {
    let blocks = blocks_between(lines, |line| line.kind == Kind::Prose);
    let (Some(first), Some(last)) = (blocks.first(), blocks.last()) else {
        // Nothing looks like a board, so the error is about the text as a whole.
        return table::read(lines);
    };
    let squares_in = |blocks: &[Range<usize>]| -> Vec<_> {
        let tables = blocks.iter().filter_map(|block| table::read(&lines[block.clone()]).ok());
        tables.filter(|cells| table::is_square(&cells.rows)).collect()
    };
    // A stray line of numbers in a message is no board, but a second run of rows may be half of one.
    let is_several_rows =
        |block: &Range<usize>| lines[block.clone()].iter().filter(|line| line.has_cells()).count() > 1;
    let long_blocks: Vec<_> = blocks.iter().filter(|block| is_several_rows(block)).cloned().collect();
    let candidates = if long_blocks.is_empty() { &blocks } else { &long_blocks };
    let squares = squares_in(candidates);
    if squares.len() == candidates.len() && !is_split_by_a_bad_row(lines, candidates) {
        return only(squares);
    }

    let cells = table::read(&lines[with_bad_rows(lines, first.start..last.end)])?;
    let paragraphs = blocks_between(lines, |line| matches!(line.kind, Kind::Prose | Kind::Gap));
    let squares = squares_in(&paragraphs);
    let are_all_boards =
        squares.len() > 1 && squares.len() == paragraphs.len() && paragraphs.iter().all(is_several_rows);
    if are_all_boards && cells.as_tiles().is_err() { only(squares) } else { Ok(cells) }
}

/// The runs of lines that hold rows of cells and no `divider`.
fn blocks_between(lines: &[Line], divider: impl Fn(&Line) -> bool) -> Vec<Range<usize>> {
    let mut start = 0;
    let mut blocks = Vec::new();
    for block in lines.split(divider) {
        if block.iter().any(Line::has_cells) {
            blocks.push(start..start + block.len());
        }
        start += block.len() + 1;
    }
    blocks
}

/// A lone row of four would pass for a flat 2×2, were it not for the bad row beside it.
fn is_split_by_a_bad_row(lines: &[Line], blocks: &[Range<usize>]) -> bool {
    let is_one_row =
        |block: &Range<usize>| lines[block.clone()].iter().filter(|line| line.has_cells()).count() == 1;
    blocks.iter().any(|block| is_one_row(block) && with_bad_rows(lines, block.clone()) != *block)
}

/// Takes in the lines on either side that look like rows with bad cells. Left out as prose, one
/// would turn a mistyped 4×4 into a good 3×4.
fn with_bad_rows(lines: &[Line], mut block: Range<usize>) -> Range<usize> {
    let Some(row) = lines[block.clone()].iter().find(|line| line.has_cells()) else { return block };
    while block.start > 0 && lines[block.start - 1].resembles(row) {
        block.start -= 1;
    }
    while lines.get(block.end).is_some_and(|line| line.resembles(row)) {
        block.end += 1;
    }
    block
}
