//! Grades every move of a game, and finds the few moments that decided it.
//!
//! ```
//! use silk2048::review::{Grade, Reviewer};
//! use silk2048::solver::Weights;
//! use silk2048::{Direction, Game};
//!
//! let mut game = Game::from_position("128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64".parse()?, 7)?;
//! game.play(Direction::Left);
//!
//! let mut reviewer = Reviewer::new(&game, Weights::built_in());
//! while !reviewer.is_done() {
//!     reviewer.advance();
//! }
//! let review = reviewer.finish();
//! assert_eq!(review.moves[0].grade, Grade::Blunder);
//! # Ok::<(), silk2048::BoardError>(())
//! ```

mod grade;
mod loss;
mod moments;
mod playout;
mod reason;
mod reviewer;
mod safety;
mod summary;

pub use grade::Grade;
pub use moments::KeyMoment;
pub use reason::Reason;
pub use reviewer::Reviewer;
pub use summary::{MoveReview, Review};
