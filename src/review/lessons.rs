//! Three short lessons, played on the board.

use serde::{Deserialize, Serialize};

use super::Reason;
use super::explain::{Merit, Outlined, fault, merit};
use super::home::Home;
use super::step::Step;
use crate::rules::{Board, Cell, Direction};

/// A run of boards on each of which one move is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    /// Fill the bottom row before moving away from the corner.
    KeepCorner,
    /// Merge each pair toward the next larger tile.
    BuildChain,
    /// Bring the largest tile back when a small one has taken its corner.
    RecoverCorner,
}

/// One board of a lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LessonTask {
    /// It is the player's turn.
    pub board: Board,
    /// The one move that is accepted, with the tile that then appears. It leads to the next task's board.
    pub answer: Step,
}

impl Lesson {
    /// In the order in which to learn them.
    pub const ALL: [Self; 3] = [Self::KeepCorner, Self::BuildChain, Self::RecoverCorner];

    /// Every lesson builds along the bottom row, from the bottom left.
    pub const HOME: Home = Home::ALL[0];

    /// The lesson's boards, in order.
    pub fn tasks(self) -> Vec<LessonTask> {
        let (start, steps) = self.script();
        let mut board: Board = start.parse().expect("a lesson's board is valid");
        let task = |&(direction, row, column, tile)| {
            let task = LessonTask { board, answer: Step { direction, cell: Cell { row, column }, tile } };
            task.answer.play(&mut board).expect("a lesson's steps fit its boards");
            task
        };
        steps.iter().map(task).collect()
    }

    /// The first board, then each move with the row, column and number of its new tile.
    const fn script(self) -> (&'static str, &'static [(Direction, usize, usize, u64)]) {
        use Direction::{Down, Left, Right};
        match self {
            Self::KeepCorner => ("0 0 0 0/0 0 0 0/8 4 2 4/256 64 16 0", &[(Down, 0, 0, 2)]),
            Self::BuildChain => (
                "0 0 0 0/0 0 0 0/2 4 16 16/256 128 64 32",
                &[(Right, 0, 0, 2), (Down, 0, 0, 2), (Left, 0, 0, 2)],
            ),
            Self::RecoverCorner => ("0 0 0 0/0 0 0 0/0 4 2 4/0 256 64 16", &[(Left, 0, 0, 2)]),
        }
    }
}

impl LessonTask {
    /// Why the answer is right.
    pub fn merit(&self) -> Option<Outlined<Merit>> {
        merit(&self.board, Lesson::HOME, self.answer.direction)
    }

    /// Why another move is wrong; none for the answer and for a blocked direction.
    pub fn fault(&self, played: Direction) -> Option<Outlined<Reason>> {
        fault(&self.board, Lesson::HOME, played, self.answer.direction)
    }
}
