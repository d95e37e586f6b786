//! What a new game is to be: its size, whether it is timed, and whether it allows help.

use super::{Controller, Screen};
use crate::store::Contest;
use crate::{Record, Size};

impl Controller {
    /// Whether the game in play is under the rule of no undo and no hints.
    pub const fn is_unaided(&self) -> bool {
        self.record().details.unaided
    }

    /// What is chosen on the new-game screen.
    pub fn next_contest(&self) -> Contest {
        let size = self.chosen_size.unwrap_or(self.game().board().size());
        Contest { size, unaided: self.settings().unaided }
    }

    /// A size is chosen only for as long as that screen is open.
    pub(super) fn follow_screens_in_new_game(&mut self) {
        if !self.is_open(Screen::NewGame) {
            self.chosen_size = None;
        }
    }

    /// A fresh game, under the rules that the player last chose.
    pub(super) fn deal(&mut self, size: Size) -> Record {
        let mut record = super::deal(size, &mut self.random, self.time);
        record.details.unaided = self.settings().unaided;
        record.details.clock = self.settings().clock.then_some(0);
        record
    }
}
