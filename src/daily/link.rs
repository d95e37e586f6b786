//! A challenge as a link. It holds a date and moves, and no words, so nothing in it is ever shown.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use super::{Attempt, Challenge, Date};
use crate::checksum::crc32;
use crate::game::packing::{pack, unpack};
use crate::{Aids, Direction, Game};

const FLAG: &str = "daily=";
const DATE_LETTERS: usize = "2026-12-31".len();
/// More than the longest attempt needs, which fills the board with tiles just short of the goal.
const MAX_LETTERS: usize = 4096;

/// A challenge that a friend has sent, perhaps with their result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub date: Date,
    pub to_beat: Option<Attempt>,
}

/// Why a challenge's link opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("the challenge's date is not a day of the calendar, such as 2026-12-31")]
    NoSuchDate,
    #[error("the challenge of {0} is not out yet")]
    NotOutYet(Date),
    #[error("the challenge's link is cut off or was changed: ask for it again")]
    Damaged,
}

impl Invitation {
    /// A link to the site at `site`. It carries the moves, so that a result can only be had by playing.
    pub fn link(&self, site: &str) -> String {
        let date = self.date;
        match &self.to_beat {
            Some(attempt) => format!("{site}#{FLAG}{date}-{}", encode(date, attempt)),
            None => format!("{site}#{FLAG}{date}"),
        }
    }

    /// The challenge as a game: the friend's, or else one before its first move.
    pub fn game(&self) -> Game {
        let challenge = Challenge::of(self.date);
        self.to_beat.as_ref().map_or_else(|| challenge.game(), |attempt| attempt.game(&challenge))
    }

    /// Reads the first challenge's link in `text`, which may be a whole message.
    pub fn find(text: &str) -> Option<Result<Self, InvitationError>> {
        let after_flag = text.split('#').skip(1).find_map(after_flag)?;
        let is_in_link = |&letter: &char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let value: String = after_flag.chars().take_while(is_in_link).take(MAX_LETTERS).collect();
        Some(Self::read(&value))
    }

    /// Whether what follows a link's `#` is meant as a challenge.
    pub(crate) fn is_in_fragment(fragment: &str) -> bool {
        after_flag(fragment).is_some()
    }

    fn read(value: &str) -> Result<Self, InvitationError> {
        let (date, result) = value.split_at(DATE_LETTERS.min(value.len()));
        let date = date.parse()?;
        let to_beat = match result {
            "" => None,
            _ => Some(decode(date, result).ok_or(InvitationError::Damaged)?),
        };
        Ok(Self { date, to_beat })
    }
}

fn after_flag(fragment: &str) -> Option<&str> {
    let (name, value) = fragment.split_at_checked(FLAG.len())?;
    name.eq_ignore_ascii_case(FLAG).then_some(value)
}

/// The help comes last. Its byte is small, so a link ends in a letter, which no chat program leaves out.
fn encode(date: Date, attempt: &Attempt) -> String {
    let Aids { undo, hints, autoplay } = attempt.aids();
    let mut fields = (attempt.moves().len() as u16).to_le_bytes().to_vec();
    fields.extend(pack(attempt.moves()));
    fields.push(u8::from(undo) | u8::from(hints) << 1 | u8::from(autoplay) << 2);
    BASE64_URL_SAFE_NO_PAD.encode([&checksum(date, &fields)[..], &fields].concat())
}

fn decode(date: Date, result: &str) -> Option<Attempt> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(result.strip_prefix('-')?).ok()?;
    let (stated_checksum, fields) = bytes.split_first_chunk()?;
    if *stated_checksum != checksum(date, fields) {
        return None;
    }
    let (count, rest) = fields.split_first_chunk()?;
    let (flags, packed) = rest.split_last()?;
    let moves: Vec<Direction> = unpack(packed, u16::from_le_bytes(*count).into())?;
    let flag = |bit: u8| flags >> bit & 1 == 1;
    Attempt::of(&Challenge::of(date), moves, Aids { undo: flag(0), hints: flag(1), autoplay: flag(2) })
}

fn checksum(date: Date, fields: &[u8]) -> [u8; 4] {
    crc32(&[date.to_string().as_bytes(), fields].concat()).to_le_bytes()
}
