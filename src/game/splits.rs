//! When a timed game first made each tile.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Tile;

/// The rank of the first tile that takes a merge in any game.
const FIRST_RANK: u8 = 3;
/// Up to 2^20.
const TILES_TIMED: usize = 18;

/// The clock's reading, in milliseconds, at each new largest tile. In JSON it is a list of `[tile, reading]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<(u64, u32)>", from = "Vec<(u64, u32)>")]
pub struct Splits([Option<u32>; TILES_TIMED]);

impl Splits {
    /// When `tile` was first made, if it has been.
    pub fn at(&self, tile: Tile) -> Option<Duration> {
        let reading = (*self.0.get(place_of(tile)?)?)?;
        Some(Duration::from_millis(reading.into()))
    }

    /// The smallest tile first.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, Duration)> {
        let tiles = (FIRST_RANK..).take(TILES_TIMED).map(Tile::new);
        tiles.filter_map(|tile| Some((tile, self.at(tile)?)))
    }

    /// Whether no tile has a time.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Notes a time for `tile`, unless it has an earlier one.
    pub(crate) fn note(&mut self, tile: Tile, reading: u32) {
        if let Some(split) = place_of(tile).and_then(|place| self.0.get_mut(place)) {
            *split = Some(split.map_or(reading, |earlier| earlier.min(reading)));
        }
    }

    /// Keeps the earlier time for each tile.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (tile, time) in other.iter() {
            self.note(tile, time.as_millis() as u32);
        }
    }
}

fn place_of(tile: Tile) -> Option<usize> {
    tile.rank().checked_sub(FIRST_RANK).map(usize::from)
}

impl From<Splits> for Vec<(u64, u32)> {
    fn from(splits: Splits) -> Self {
        splits.iter().map(|(tile, time)| (tile.value(), time.as_millis() as u32)).collect()
    }
}

impl From<Vec<(u64, u32)>> for Splits {
    fn from(pairs: Vec<(u64, u32)>) -> Self {
        let mut splits = Self::default();
        for (value, reading) in pairs {
            if let Some(tile) = Tile::from_value(value) {
                splits.note(tile, reading);
            }
        }
        splits
    }
}
