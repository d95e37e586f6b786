use super::adviser::{Trust, horizon, safety};
use super::report::{AssessedMove, GameReport, Reporter, is_long_enough};
use super::{Grade, KeyMoment, MoveReview, Reason, Review};
use crate::game::Game;
use crate::rules::Direction;
use crate::solver::Weights;

/// Reviews a game in short slices, so that the caller can show progress and stay responsive.
///
/// It needs no threads or clock. The same game gives the same review on every machine.
#[derive(Clone, Debug)]
pub struct Reviewer {
    reporter: Reporter,
    /// Its cursor is after the last move reviewed.
    game: Game,
    safeties: Vec<f32>,
}

impl Reviewer {
    /// Prepares to review the moves that led to the game's board. Undone moves are left out.
    ///
    /// The coach has networks of its own, so the solver's weights make no difference.
    pub fn new(game: &Game, _weights: Weights) -> Self {
        Self::of(game)
    }

    /// As [`new`](Self::new), for a caller that has no other use for the solver's weights.
    pub fn of(game: &Game) -> Self {
        let mut replay = game.clone();
        replay.seek(0);
        Self { reporter: Reporter::new(game), game: replay, safeties: Vec::new() }
    }

    /// Works for some tens of milliseconds at most, unless the review is done.
    pub fn advance(&mut self) {
        self.reporter.advance();
        while self.safeties.len() < self.reporter.moves_assessed() {
            self.game.redo();
            self.safeties.push(safety(self.game.board()));
        }
    }

    /// The share of the moves reviewed so far, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.reporter.progress()
    }

    /// Whether every move has been reviewed.
    pub fn is_done(&self) -> bool {
        self.reporter.is_done()
    }

    /// Does whatever work is left, and gives the review.
    pub fn finish(self) -> Review {
        self.finish_with_report().0
    }

    /// The review, and the fuller report that it is drawn from.
    #[doc(hidden)]
    pub fn finish_with_report(mut self) -> (Review, GameReport) {
        while !self.is_done() {
            self.advance();
        }
        let accuracy = self.reporter.accuracy();
        let report = self.reporter.finish();
        let review = Review {
            accuracy,
            too_short: !is_long_enough(&report.moves),
            approximate: report.trust == Trust::Rough,
            horizon: horizon(self.game.board().size()),
            moves: report
                .moves
                .iter()
                .zip(self.safeties)
                .map(|(made, safety)| move_review(made, safety))
                .collect(),
            key_moments: key_moments(&report),
        };
        (review, report)
    }
}

fn move_review(made: &AssessedMove, safety: f32) -> MoveReview {
    let (played, grade) = (made.played, made.grade());
    MoveReview {
        played,
        best: if grade == Grade::Best { played } else { made.assessment.best },
        grade,
        loss: made.loss(),
        prospects: Direction::ALL.map(|direction| Some(1.0 - made.assessment.loss(direction)?)),
        safety,
    }
}

/// The player can learn only from choices, so luck is a key moment only in a game that has no other.
fn key_moments(report: &GameReport) -> Vec<KeyMoment> {
    if let ([], Some(chance)) = (report.moments.as_slice(), report.unlucky_end) {
        return vec![KeyMoment {
            index: report.moves.len() - 1,
            reason: Some(Reason::UnluckyLoss { chance }),
        }];
    }
    let moments = report.moments.iter();
    moments
        .map(|moment| KeyMoment {
            index: moment.index,
            reason: moment.verdict().fault.map(|fault| fault.fact),
        })
        .collect()
}
