use super::moments::{self, Candidate};
use super::safety::{self, Safety, Tolerance};
use super::{Grade, MoveReview, Review, loss, summary};
use crate::game::Game;
use crate::rules::Move;
use crate::solver::{Level, Solver, Weights};

const MOVES_PER_SLICE: usize = 8;

/// Reviews a game in short slices, so that the caller can show progress and stay responsive.
///
/// It needs no threads or clock. The same game and weights give the same review on every machine.
#[derive(Clone, Debug)]
pub struct Reviewer {
    solver: Solver,
    /// Its cursor is at the next move to review.
    game: Game,
    /// Of the board at the cursor.
    safety: Safety,
    length: usize,
    moves: Vec<MoveReview>,
    candidates: Vec<Candidate>,
}

impl Reviewer {
    /// Prepares to review the moves that led to the game's board. Undone moves are left out.
    pub fn new(game: &Game, weights: Weights) -> Self {
        let (mut game, length) = (game.clone(), game.moves_played());
        game.seek(0);
        let safety = Safety::of(game.board());
        Self { solver: Solver::new(weights), game, safety, length, moves: Vec::new(), candidates: Vec::new() }
    }

    /// Works for some tens of milliseconds, unless the review is done.
    pub fn advance(&mut self) {
        for _ in 0..MOVES_PER_SLICE.min(self.length - self.moves.len()) {
            self.review_next_move();
        }
    }

    /// The share of the moves reviewed so far, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_done() { 1.0 } else { self.moves.len() as f32 / self.length as f32 }
    }

    /// Whether every move has been reviewed.
    pub fn is_done(&self) -> bool {
        self.moves.len() == self.length
    }

    /// Does whatever work is left, and gives the review.
    pub fn finish(mut self) -> Review {
        while !self.is_done() {
            self.advance();
        }
        let size = self.game.board().size();
        Review {
            accuracy: summary::accuracy(&self.moves),
            approximate: !self.solver.advise(self.game.board(), Level::Fast).in_points(),
            horizon: safety::horizon(size),
            key_moments: moments::choose(self.candidates),
            moves: self.moves,
        }
    }

    fn review_next_move(&mut self) {
        let advice = self.solver.advise(self.game.board(), Level::Normal);
        let bookless = self.solver.advise_without_book(self.game.board(), Level::Normal);
        let Move { direction: played, spawned: (_, spawned), .. } = self.game.redo().expect("a move is left");
        let losses = loss::by_direction(&advice, bookless.as_ref(), played, &mut self.safety);
        let loss = losses[played as usize].expect("the move played was legal");
        let grade = Grade::of(loss);
        let best = advice.best().filter(|_| grade != Grade::Best).unwrap_or(played);
        let prospects = losses.map(|loss| Some(1.0 - loss?));

        let mut before = std::mem::replace(&mut self.safety, Safety::of(self.game.board()));
        let safety = self.safety.now(Tolerance::USUAL);
        let reviewed = MoveReview { played, best, grade, loss, prospects, safety };
        self.candidates.extend(Candidate::of(
            &reviewed,
            self.moves.len(),
            spawned.value(),
            &mut before,
            &mut self.safety,
        ));
        self.moves.push(reviewed);
    }
}
