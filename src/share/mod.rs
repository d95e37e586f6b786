//! Games going out to other people and coming in from them, with no server.

mod code;
#[cfg(not(target_arch = "wasm32"))]
pub mod file;
mod link;

use std::str::FromStr;

pub use code::code;
pub use link::{link, site_address};

use crate::game::opening::OpeningError;
use crate::store::{Backup, StoreFault};
use crate::{BoardError, Opening, Record, RecordError};

/// The most text that is read at once. Only a backup may be this long.
pub const MAX_SHARED_BYTES: usize = 64 << 20;

/// Whatever a player pasted, dropped or opened.
#[derive(Debug)]
pub enum Shared {
    /// A game that someone played, from a record, a share code or a link to one.
    Played(Record),
    /// A game not yet begun, from a board or a link with flags.
    Start(Record),
    /// All of a player's games and settings.
    Backup(Backup),
}

/// Why some text opens nothing.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum ShareError {
    #[error("it is larger than {} MiB", MAX_SHARED_BYTES >> 20)]
    TooLong,
    #[error(transparent)]
    Unreadable(StoreFault),
    #[error("it is not UTF-8 text")]
    NotText,
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("the code is damaged: a character is missing or changed (capital letters matter)")]
    DamagedCode,
    #[error("the link's {name} is wrong: {cause}")]
    Link { name: String, cause: String },
    #[error(transparent)]
    Opening(#[from] OpeningError),
    #[error("it is not a record, a share code or a board: {0}")]
    Unknown(#[from] BoardError),
    #[error("it is a backup of many games, not one game")]
    NotOneGame,
}

impl Shared {
    /// The one game in it, as it was recorded.
    pub fn into_record(self) -> Result<Record, ShareError> {
        match self {
            Self::Played(record) | Self::Start(record) => Ok(record),
            Self::Backup(_) => Err(ShareError::NotOneGame),
        }
    }
}

impl FromStr for Shared {
    type Err = ShareError;

    fn from_str(text: &str) -> Result<Self, ShareError> {
        if text.len() > MAX_SHARED_BYTES {
            return Err(ShareError::TooLong);
        }
        let text = without_code_fence(text.trim_start_matches('\u{feff}'));
        let start = |opening: Opening| Ok(Self::Start(Record::new(opening.deal()?)));
        if text.trim().is_empty() {
            Err(RecordError::Empty.into())
        } else if text.contains("\"silk2048\"") && text.contains("\"games\"") {
            Ok(Self::Backup(text.parse()?))
        } else if text.contains("\"silk2048\"") {
            Ok(Self::Played(text.parse()?))
        } else if let Some(decoded) = code::find(text) {
            decoded.map(Self::Played)
        } else if let Some((_, fragment)) = text.split_once('#')
            && fragment.contains('=')
        {
            start(link::read_flags(fragment)?)
        } else {
            start(Opening { board: Some(text.parse()?), ..Opening::default() })
        }
    }
}

/// Chat programs wrap a pasted board or record in a Markdown code block.
fn without_code_fence(text: &str) -> &str {
    let block = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    block.map_or(text, |block| block.trim_start_matches(char::is_alphabetic))
}
