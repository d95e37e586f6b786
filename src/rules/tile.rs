use std::fmt;

/// A numbered tile: a power of two from 2 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    pub(crate) const fn new(rank: u8) -> Self {
        debug_assert!(rank > 0 && rank < 64);
        Self(rank)
    }

    /// The tile showing `value`, if that is a power of two from 2 up.
    pub const fn from_value(value: u64) -> Option<Self> {
        if value >= 2 && value.is_power_of_two() { Some(Self(value.ilog2() as u8)) } else { None }
    }

    /// The number on the tile.
    pub const fn value(self) -> u64 {
        1 << self.0
    }

    /// The exponent of the value: 1 for a 2, and 11 for a 2048.
    pub const fn rank(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
