use std::fmt;

use serde::Serialize;
use silk2048::{Board, Direction};

use crate::{Outcome, lines, report};

#[derive(Serialize)]
struct Answer {
    after: Board,
    gained: u64,
    moved: bool,
    /// About the given board, not the one after.
    stuck: bool,
}

pub fn run(json: bool) -> Outcome {
    lines::answer_each(|line| {
        let (direction, board) = line
            .split_once(|character: char| character.is_whitespace() || ",;:|".contains(character))
            .ok_or("expected a direction and then a board, such as `left 2 2/0 4`")?;
        let direction: Direction = direction.parse()?;
        let board: Board = board.parse()?;
        let slide = board.slide(direction);
        let (after, gained) = slide.map_or((board, 0), |slide| (slide.board, slide.gained));
        report::print(&Answer { after, gained, moved: slide.is_some(), stuck: board.is_stuck() }, json)
    })
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.moved, self.stuck) {
            (true, _) => write!(f, "{}  (+{})", self.after, self.gained),
            (false, false) => write!(f, "{}  (blocked)", self.after),
            (false, true) => write!(f, "{}  (no moves left)", self.after),
        }
    }
}
