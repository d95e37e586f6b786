//! One board as the coach sees it: all that a hint, the live coach, practice or a key moment shows.

use serde::{Deserialize, Serialize};

use super::explain::{Merit, Outlined, fault, merit};
use super::home::Home;
use super::{Grade, Reason, adviser::Assessment};
use crate::rules::{Board, Direction};

/// A board with its assessment. Judging a move on it is quick, and needs no adviser.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// It is the player's turn.
    pub board: Board,
    /// The corner and edge that reasons speak of.
    pub home: Home,
    /// The chance after each move.
    pub assessment: Assessment,
}

/// What the coach says of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The move that is judged.
    pub played: Direction,
    /// The move to make.
    pub best: Direction,
    /// It never depends on the tile that then spawns.
    pub grade: Grade,
    /// How far the chance falls below the best move's, in percentage points as both are shown.
    pub points_lost: u32,
    /// Why a move that is not good falls short of the best, where the board shows it.
    pub fault: Option<Outlined<Reason>>,
    /// What a good move achieves, where the board shows it.
    pub merit: Option<Outlined<Merit>>,
}

impl Analysis {
    /// Reasons speak of the `usual` home, from [`Home::of_game`], unless the tiles have left its corner.
    pub fn new(board: Board, assessment: Assessment, usual: Option<Home>) -> Self {
        let shown = Home::of_board(&board);
        let has_same_corner = |usual: &Home| usual.corner(board.size()) == shown.corner(board.size());
        Self { board, home: usual.filter(has_same_corner).unwrap_or(shown), assessment }
    }

    /// The best move, with its merit.
    pub fn hint(&self) -> Verdict {
        self.verdict(self.assessment.best, Grade::Best, 0)
    }

    /// None if the direction is blocked.
    pub fn judge(&self, played: Direction) -> Option<Verdict> {
        let points_lost =
            percent(self.assessment.best_chance()).saturating_sub(percent(self.assessment.chance(played)?));
        Some(self.verdict(played, self.assessment.grade(played)?, points_lost))
    }

    fn verdict(&self, played: Direction, grade: Grade, points_lost: u32) -> Verdict {
        let best = self.assessment.best;
        let mut verdict = Verdict { played, best, grade, points_lost, fault: None, merit: None };
        if verdict.is_good() {
            verdict.merit = merit(&self.board, self.home, played);
        } else {
            verdict.fault = fault(&self.board, self.home, played, best);
        }
        verdict
    }
}

impl Verdict {
    /// Whether practice accepts the move.
    pub fn is_good(&self) -> bool {
        self.grade <= Grade::Good
    }

    /// Whether the live coach speaks up. A small slip is worth a word only if the board shows why.
    pub fn is_costly(&self) -> bool {
        self.grade >= Grade::Mistake || self.fault.is_some()
    }
}

/// A chance as it is shown, in whole percent.
pub fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}
