//! Games going out to other people and coming in from them, with no server.

mod code;
#[cfg(not(target_arch = "wasm32"))]
pub mod file;
mod link;
mod plain_link;
mod replay;
mod text;

use std::str::FromStr;

pub use code::code;
pub use link::{LinkError, board_link, is_addressed_to_game, link, site_address};
pub use plain_link::read_plain_fragment;
pub use replay::{BrokenReplay, MAX_REPLAY_MOVES, ReplayFault};
pub use text::decode;

use crate::daily::{Invitation, InvitationError};
pub use crate::game::opening::OpeningError;
use crate::store::{Backup, StoreFault};
use crate::{BoardError, Opening, Record, RecordError, WrittenBoard};

/// The most text that is read at once. Only a backup or a replay may be this long.
pub const MAX_SHARED_BYTES: usize = 64 << 20;

/// Whatever a player pasted, dropped or opened.
#[derive(Debug)]
pub enum Shared {
    /// A game that someone played, from a record, a share code, another program's replay or a link to one.
    Played(Record),
    /// A game not yet begun, from a board or a link with flags.
    Start(Record),
    /// The same, from a board whose numbers had to be read as exponents. The player must be told.
    StartFromExponents(Record),
    /// A daily challenge, from its link.
    Challenge(Invitation),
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
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Challenge(#[from] InvitationError),
    #[error(transparent)]
    Replay(#[from] BrokenReplay),
    #[error(transparent)]
    Opening(#[from] OpeningError),
    #[error("it is not a record, a share code, a replay or a board: {0}")]
    Unknown(#[from] BoardError),
    #[error("it is a backup of many games, not one game")]
    NotOneGame,
}

impl Shared {
    /// The new game that `opening` asks for.
    fn starting(opening: Opening, as_exponents: bool) -> Result<Self, ShareError> {
        let record = Record::new(opening.deal()?);
        Ok(if as_exponents { Self::StartFromExponents(record) } else { Self::Start(record) })
    }

    /// The one game in it, as it was recorded.
    pub fn into_record(self) -> Result<Record, ShareError> {
        match self {
            Self::Played(record) | Self::Start(record) | Self::StartFromExponents(record) => Ok(record),
            Self::Challenge(invitation) => Ok(Record::new(invitation.game())),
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
        if text.trim().is_empty() {
            Err(RecordError::Empty.into())
        } else if text.contains("\"silk2048\"") && text.contains("\"games\"") {
            Ok(Self::Backup(text.parse()?))
        } else if text.contains("\"silk2048\"") {
            Ok(Self::Played(text.parse()?))
        } else if link::is_link(text) {
            read_link(text.trim())
        } else {
            find_game(text).or_else(|| link::find_flags(text)).unwrap_or_else(|| read_board(text))
        }
    }
}

fn find_game(text: &str) -> Option<Result<Shared, ShareError>> {
    if let Some(invitation) = Invitation::find(text) {
        return Some(invitation.map(Shared::Challenge).map_err(ShareError::Challenge));
    }
    let played = code::find(text).or_else(|| Some(replay::find(text)?.map_err(ShareError::Replay)))?;
    Some(played.map(Shared::Played))
}

/// Nothing is fetched, so a link must itself hold the game: ours do, and so do some of other programs'.
fn read_link(address: &str) -> Result<Shared, ShareError> {
    let unescaped = link::unescaped(address);
    let found = find_game(&unescaped).or_else(|| link::find_flags(address));
    found.unwrap_or_else(|| read_board(&unescaped).map_err(|_| LinkError::NoGame.into()))
}

fn read_board(text: &str) -> Result<Shared, ShareError> {
    match text.parse() {
        Ok(WrittenBoard { position, as_exponents }) => {
            Shared::starting(Opening { board: Some(position), ..Opening::default() }, as_exponents)
        }
        Err(_) if text.contains(['\0', char::REPLACEMENT_CHARACTER]) => Err(ShareError::NotText),
        Err(cause) => Err(cause.into()),
    }
}

/// Chat programs wrap a pasted board or record in a Markdown code block.
fn without_code_fence(text: &str) -> &str {
    let block = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    block.map_or(text, |block| block.trim_start_matches(char::is_alphabetic))
}
