use std::fmt;

use serde::{Deserialize, Serialize};

/// Names a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub(crate) u64);

impl GameId {
    /// The id for a line of this game that parted from the stored one. It is always the same, so
    /// that a line which is saved or restored twice is found the second time.
    pub(crate) const fn of_other_line(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "an id is 16 hexadecimal digits")
    }
}
