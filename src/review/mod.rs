//! Grades every move of a game, and finds the few moments that decided it.
//!
//! ```
//! use silk2048::review::{Grade, Reviewer};
//! use silk2048::{Direction, Game};
//!
//! let mut game = Game::from_position("128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64".parse()?, 7)?;
//! game.play(Direction::Left);
//!
//! let mut reviewer = Reviewer::of(&game);
//! while !reviewer.is_done() {
//!     reviewer.advance();
//! }
//! let review = reviewer.finish();
//! assert_eq!(review.moves[0].grade, Grade::Blunder);
//! # Ok::<(), silk2048::BoardError>(())
//! ```

mod adviser;
mod analysis;
mod explain;
mod grade;
mod home;
mod lessons;
mod player;
mod reason;
mod report;
mod reviewer;
mod step;
mod summary;

pub use grade::Grade;
pub use home::Edge;
pub use reason::Reason;
pub use reviewer::Reviewer;
pub use summary::{KeyMoment, MoveReview, Review};

/// The whole coach, for this package's own programs. No part of the public API, and free to change.
#[doc(hidden)]
pub mod coach {
    #[cfg(not(target_arch = "wasm32"))]
    pub use super::adviser::CoachTrainer;
    pub use super::adviser::{Assessment, Target, Trust, assess};
    pub use super::analysis::{Analysis, Verdict, percent};
    pub use super::explain::{Merit, Outlined};
    pub use super::home::Home;
    pub use super::lessons::{Lesson, LessonTask};
    pub use super::player::{Foresight, Liking, ModelPlayer};
    pub use super::report::{
        AssessedMove, CostliestHabit, GameReport, Habit, HabitCost, HabitRates, Moment, Rate, Reporter,
        Skill, Stage,
    };
    pub use super::step::Step;
}
