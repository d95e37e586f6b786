//! The positions that the analysis board has been through.

use crate::controller::BoardChange;
use crate::{Move, Position};

/// A list and a place in it, as a game's history is. Unlike a game's, it holds edits too.
pub(super) struct Steps {
    steps: Vec<Step>,
    index: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub position: Position,
    /// Whether the tiles have slid, and the player has yet to place the new one.
    pub awaits_tile: bool,
    /// The move that led here, if chance placed its tile.
    pub made: Option<Move>,
}

impl Step {
    pub const fn at(position: Position) -> Self {
        Self { position, awaits_tile: false, made: None }
    }
}

impl Steps {
    pub fn from(position: Position) -> Self {
        Self { steps: vec![Step::at(position)], index: 0 }
    }

    pub fn current(&self) -> &Step {
        &self.steps[self.index]
    }

    pub const fn can_go_back(&self) -> bool {
        self.index > 0
    }

    pub const fn can_go_on(&self) -> bool {
        self.index + 1 < self.steps.len()
    }

    /// Adds a step, in place of any that were undone.
    pub fn push(&mut self, step: Step) {
        self.index += 1;
        self.replace(step);
    }

    /// Changes the current step, so that one undo takes back both it and the change.
    pub fn replace(&mut self, step: Step) {
        self.steps.truncate(self.index);
        self.steps.push(step);
    }

    pub fn go_back(&mut self) -> Option<BoardChange> {
        let undone = self.current().made;
        self.index = self.index.checked_sub(1)?;
        Some(undone.map_or(BoardChange::Jumped, BoardChange::Undone))
    }

    pub fn go_on(&mut self) -> Option<BoardChange> {
        let made = self.steps.get(self.index + 1)?.made;
        self.index += 1;
        Some(made.map_or(BoardChange::Jumped, BoardChange::Moved))
    }
}
