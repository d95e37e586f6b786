use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The way a move pushes the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
}

/// Text that names no direction.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a direction: use left, right, up, down or L, R, U, D")]
pub struct DirectionError(String);

impl Direction {
    /// All four, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The lower-case name, as in JSON.
    pub const fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }

    /// The capital initial, as in a list of moves.
    pub const fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// Reads a list of moves: runs of letters (`LURD`) or names, apart or with commas between.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, DirectionError> {
        let mut moves = Vec::new();
        for word in text.split(super::notation::is_separator) {
            match word.parse() {
                Ok(direction) => moves.push(direction),
                Err(_) => {
                    for letter in word.chars() {
                        moves.push(letter.encode_utf8(&mut [0; 4]).parse()?);
                    }
                }
            }
        }
        Ok(moves)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Direction {
    type Err = DirectionError;

    fn from_str(text: &str) -> Result<Self, DirectionError> {
        let spells = |name: &str| text.eq_ignore_ascii_case(name);
        Self::ALL
            .into_iter()
            .find(|direction| spells(direction.name()) || spells(&direction.name()[..1]))
            .ok_or_else(|| DirectionError(super::notation::excerpt(text)))
    }
}
