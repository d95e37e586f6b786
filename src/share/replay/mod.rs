//! Other programs' replays. `docs/importing.md` describes their formats.

mod league;
mod open_fun_game;
mod replayer;
mod verse;

use crate::{Cell, Direction, Record};

/// The longest replay that is read.
pub const MAX_REPLAY_MOVES: usize = crate::game::line::MAX_GIVEN_SPAWNS;

/// A replay that cannot be followed to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {fault}", match .number { 0 => "the replay".into(), number => format!("move {number} of the replay") })]
pub struct BrokenReplay {
    /// The move at fault, counted from 1, or 0 for a fault before the first.
    pub number: usize,
    pub fault: ReplayFault,
    /// The game up to that move, if it has any moves.
    pub before: Option<Box<Record>>,
}

/// What is wrong at one point of a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayFault {
    #[error("it is cut short")]
    CutShort,
    #[error("it goes {0}, but no tile can move that way")]
    Blocked(Direction),
    #[error("its new tile is in row {}, cell {}, which is taken", .0.row + 1, .0.column + 1)]
    CellTaken(Cell),
    #[error("its new tile is off the board")]
    OffTheBoard,
    #[error("its new tile is neither a 2 nor a 4")]
    NotTwoOrFour,
    #[error(
        "{0:?} is no character of its format: if the file was saved again, use the original, or paste its text"
    )]
    Character(char),
    #[error("it is not a move followed by one new tile")]
    NotAMove,
    #[error("its board is {0}, which cannot be played here")]
    Size(String),
    #[error("it has more than {MAX_REPLAY_MOVES} moves")]
    TooManyMoves,
}

/// Reads the replay in `text`. None if it holds none.
pub(super) fn find(text: &str) -> Option<Result<Record, BrokenReplay>> {
    open_fun_game::find(text).or_else(|| verse::find(text)).or_else(|| league::find(text))
}

impl From<ReplayFault> for BrokenReplay {
    fn from(fault: ReplayFault) -> Self {
        Self { number: 0, fault, before: None }
    }
}
