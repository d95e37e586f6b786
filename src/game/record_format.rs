//! Records as JSON. `docs/saving.md` describes the format.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::id::GameId;
use super::line::{MAX_GIVEN_SPAWNS, Turns};
use super::packing::{durations, times_from};
use super::record::Details;
use super::{Game, Record};
use crate::rules::{Board, BoardError, Direction, DirectionError, Position, Spawn};

/// The latest version of record files, share codes and everything in the store.
pub(crate) const FORMAT: u32 = 2;
/// Whatever needs no later one is still written in this, so that the first release can open it.
pub(crate) const FIRST_FORMAT: u32 = 1;
const MAX_RECORD_BYTES: usize = 16 << 20;

/// Why some text is not a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum RecordError {
    #[error("it is larger than {} MiB", MAX_RECORD_BYTES >> 20)]
    TooLong,
    #[error("it is empty")]
    Empty,
    #[error("it is cut off")]
    CutOff,
    #[error("it is not a silk2048 record: {0}")]
    Malformed(String),
    #[error("it is in format {0}, from a newer silk2048; this one reads up to format {FORMAT}")]
    Newer(u32),
    #[error("its start is wrong: {0}")]
    Start(#[from] BoardError),
    #[error("its moves are wrong: {0}")]
    Moves(#[from] DirectionError),
    #[error("move {number} ({direction}) is illegal: no tile can move that way")]
    IllegalMove { number: usize, direction: Direction },
    #[error("move {number} is illegal: the cell of its new tile is taken, or off the board")]
    IllegalSpawn { number: usize },
    #[error("its cursor is at move {cursor}, but it has only {moves}")]
    Cursor { cursor: usize, moves: usize },
}

/// All of a record but its id and moves, which the file and the store each keep their own way.
#[derive(Serialize, Deserialize)]
pub(crate) struct Header {
    silk2048: u32,
    #[serde(flatten)]
    pub details: Details,
    start: Board,
    start_score: u64,
    /// Text, since many JSON readers round numbers above 2^53.
    seed: String,
    pub cursor: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RecordFile {
    #[serde(flatten)]
    header: Header,
    id: GameId,
    moves: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spawns: Vec<Spawn>,
    /// The milliseconds that each move took.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times: Vec<u32>,
}

impl Header {
    pub fn of(record: &Record) -> Self {
        let (start, details) = (record.game.start(), record.details);
        let is_timed =
            details.clock.is_some() || record.game.line().get(0).is_some_and(|turn| turn.time.is_some());
        Self {
            silk2048: if is_timed || details.unaided { FORMAT } else { record.game.least_format() },
            details,
            start: start.board,
            start_score: start.score,
            seed: record.game.seed().to_string(),
            cursor: record.game.moves_played(),
        }
    }

    pub fn seed(&self) -> Result<u64, RecordError> {
        self.seed
            .parse()
            .map_err(|_| RecordError::Malformed("the seed is not a whole number below 2^64".into()))
    }

    pub fn replay(&self, id: GameId, turns: &Turns) -> Result<Record, RecordError> {
        // A backup names the latest format among its games, but each game is checked for itself.
        if self.silk2048 > FORMAT {
            return Err(RecordError::Newer(self.silk2048));
        }
        let start = Position { board: self.start, score: self.start_score };
        Ok(Record { id, details: self.details, game: replay(start, self.seed()?, turns, self.cursor)? })
    }
}

impl RecordFile {
    pub fn of(record: &Record) -> Self {
        let Turns { moves, spawns, times } = record.game.line().turns();
        let moves = moves.into_iter().map(Direction::letter).collect();
        Self { header: Header::of(record), id: record.id, moves, spawns, times: durations(&times) }
    }

    pub const fn format(&self) -> u32 {
        self.header.silk2048
    }

    pub fn replay(&self) -> Result<Record, RecordError> {
        let moves = Direction::parse_list(&self.moves)?;
        self.header
            .replay(self.id, &Turns { moves, spawns: self.spawns.clone(), times: times_from(&self.times) })
    }
}

impl Game {
    /// The earliest format that can hold its board and its moves, leaving their times aside.
    pub(crate) fn least_format(&self) -> u32 {
        if self.board().size().is_square() && !self.has_given_spawns() { FIRST_FORMAT } else { FORMAT }
    }
}

/// Plays `turns` from the start, so that a record that opens is a game that can happen.
pub(crate) fn replay(start: Position, seed: u64, turns: &Turns, cursor: usize) -> Result<Game, RecordError> {
    if turns.spawns.len() > turns.len().min(MAX_GIVEN_SPAWNS) || turns.times.len() > turns.len() {
        return Err(RecordError::Malformed("it has too many spawns or times".into()));
    }
    let mut game = Game::from_position(start, seed)?;
    for (number, turn) in (1..).zip(turns.iter()) {
        if game.play_turn(turn).is_none() {
            return Err(match game.board().slide(turn.direction) {
                Some(_) => RecordError::IllegalSpawn { number },
                None => RecordError::IllegalMove { number, direction: turn.direction },
            });
        }
    }
    if cursor > turns.len() {
        return Err(RecordError::Cursor { cursor, moves: turns.len() });
    }
    game.seek(cursor);
    Ok(game)
}

/// Reads JSON that names its format, checking the version before trusting the shape.
pub(crate) fn read_versioned<T: DeserializeOwned>(json: &[u8]) -> Result<T, RecordError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Version {
        silk2048: u32,
    }

    let explain = |error: serde_json::Error| match error.is_eof() {
        true if json.trim_ascii().is_empty() => RecordError::Empty,
        true => RecordError::CutOff,
        false => RecordError::Malformed(error.to_string()),
    };
    match serde_json::from_slice::<Version>(json).map_err(explain)?.silk2048 {
        ..=FORMAT => serde_json::from_slice(json).map_err(explain),
        newer => Err(RecordError::Newer(newer)),
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only text and numbers for keys")
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&to_json(&RecordFile::of(self)))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLong);
        }
        read_versioned::<RecordFile>(text.trim_start_matches('\u{feff}').as_bytes())?.replay()
    }
}
