use std::fmt;

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::Game;
use crate::rules::Size;

/// A game with what is known about how it was played. Its text form is the record file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) id: GameId,
    pub(crate) details: Details,
    pub(crate) game: Game,
}

/// Names a kept game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Details {
    /// Milliseconds since 1970, as is `updated`.
    pub created: u64,
    pub updated: u64,
    pub origin: Origin,
    pub used: Aids,
    /// The highest score reached while the game still counted toward the player's best.
    pub counted_score: u64,
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Origin {
    /// Dealt from a seed.
    Fresh,
    /// Dealt from the seed of a date.
    Daily,
    /// Started from a given board.
    Position,
    /// Opened from a record file.
    Imported,
    /// Started from a position in another game.
    Practice,
}

/// The help that a game has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Aids {
    /// A move was taken back.
    pub undo: bool,
    /// The solver suggested a move.
    pub hints: bool,
    /// The solver made a move.
    pub autoplay: bool,
}

impl Record {
    /// Starts a record of `game`, dated now.
    pub fn new(game: Game) -> Self {
        let origin = if game.is_dealt() { Origin::Fresh } else { Origin::Position };
        let created = now();
        let details = Details { created, updated: created, origin, used: Aids::default(), counted_score: 0 };
        Self { id: GameId::random(), details, game }
    }

    /// The game itself.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Where the game came from.
    pub const fn origin(&self) -> Origin {
        self.details.origin
    }

    /// The help it has had.
    pub const fn aids(&self) -> Aids {
        self.details.used
    }

    /// Notes help that the game has had.
    pub const fn aids_mut(&mut self) -> &mut Aids {
        &mut self.details.used
    }

    pub(crate) fn fresh(size: Size) -> Self {
        Self::new(Game::new(size, rand::random()))
    }

    pub(crate) const fn with_origin(mut self, origin: Origin) -> Self {
        self.details.origin = origin;
        self
    }

    /// A copy that is a game of its own, and never the player's achievement.
    pub(crate) fn into_imported(self) -> Self {
        let details = Details { origin: Origin::Imported, counted_score: 0, updated: now(), ..self.details };
        Self { id: GameId::random(), details, game: self.game }
    }

    /// Whether this is a deal that nobody has played, and so not worth keeping.
    pub(crate) fn is_untouched(&self) -> bool {
        self.details.origin == Origin::Fresh && self.game.line().len() == 0
    }

    /// Brings the details up to date with a change to the game.
    pub(crate) fn touch(&mut self) {
        if self.details.is_own() {
            self.details.counted_score = self.details.counted_score.max(self.game.score());
        }
        self.details.updated = now();
    }
}

impl Details {
    /// Whether the game is the player's own doing, and so counts toward their best.
    pub const fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Fresh | Origin::Daily) && !self.used.hints && !self.used.autoplay
    }
}

impl GameId {
    /// Another id, always the same for the same `text`.
    pub(crate) fn derived(id: Self, text: &str) -> Self {
        Self(id.0.wrapping_add(u64::from(crc32fast::hash(text.as_bytes())) + 1))
    }

    pub(crate) fn random() -> Self {
        Self(rand::random())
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

/// The time in milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_millis() as u64)
}
