//! The coach's report on a whole game.

mod accuracy;
mod cache;
mod habits;
mod moments;
mod reporter;

use serde::{Deserialize, Serialize};

pub use accuracy::Skill;
pub(super) use accuracy::is_long_enough;
pub use habits::{CostliestHabit, Habit, HabitCost, HabitRates, Rate};
pub use moments::Moment;
pub use reporter::Reporter;

use super::Grade;
use super::adviser::{Assessment, Target, Trust, from_parts};
use super::home::Home;
use crate::rules::Direction;

/// All that the review screen shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameReport {
    /// From 0 to 100. None if too few moves had anything at stake to judge the game, and always where the
    /// trust is [`Trust::Rough`], since the figure does not tell strong players from weak ones there.
    pub accuracy: Option<f32>,
    /// How far to trust all this.
    pub trust: Trust,
    /// The corner and edge that the player kept most.
    pub home: Home,
    /// None if no mistake shows a habit.
    pub costliest_habit: Option<CostliestHabit>,
    /// In the order of [`Habit::ALL`].
    pub habit_costs: [HabitCost; 5],
    /// How well the player kept to the habits.
    pub habit_rates: HabitRates,
    /// Up to five, in the order of play. There are fewer than three only in a game with few faults.
    pub moments: Vec<Moment>,
    /// If a sound last move met an unlikely tile that ended the game, the chance of that.
    pub unlucky_end: Option<f32>,
    /// The stretches of the graph, in order.
    pub stages: Vec<Stage>,
    /// One for each move, in order.
    #[serde(with = "cache::packed_moves")]
    pub moves: Vec<AssessedMove>,
}

impl GameReport {
    /// The word for the accuracy.
    pub fn skill(&self) -> Option<Skill> {
        self.accuracy.map(Skill::of)
    }

    /// The stage that a move is in.
    pub fn stage_at(&self, index: usize) -> Option<Stage> {
        self.stages.iter().rfind(|stage| stage.first_move <= index).copied()
    }
}

/// A stretch of the game with one next tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// A place in [`GameReport::moves`].
    pub first_move: usize,
    /// What the graph shows the chance of, from that move on.
    pub target: Target,
}

/// One move of the game, with the assessment of the board that it was made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AssessedMove {
    /// The move that was made.
    pub played: Direction,
    /// The chance after each move that could have been made.
    pub assessment: Assessment,
    graph_parts: u16,
}

impl AssessedMove {
    /// The graph's point: the chance of the [`Stage`]'s target after the move played.
    pub fn graph_chance(&self) -> f32 {
        from_parts(self.graph_parts)
    }

    /// The share of the best chance that the move gave away, from 0 to 1.
    pub fn loss(&self) -> f32 {
        self.assessment.loss(self.played).unwrap_or(0.0)
    }

    /// Follows from the loss.
    pub fn grade(&self) -> Grade {
        Grade::of(self.loss())
    }
}
