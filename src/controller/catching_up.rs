//! Following what another window or tab has done meanwhile.

use super::storing::Task;
use super::{BoardChange, Controller, Mode};
use crate::store::Resumed;

/// How far to follow another window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CatchUp {
    /// A player who is at this window is not taken away to another game.
    WithThisGame,
    WithAnyGame,
}

impl Controller {
    pub(super) fn catch_up_when_looked_at(&mut self) {
        self.is_looked_at = true;
        self.ask_to_catch_up(CatchUp::WithAnyGame);
    }

    pub(super) fn catch_up_with_other_window(&mut self) {
        self.ask_to_catch_up(if self.is_looked_at { CatchUp::WithThisGame } else { CatchUp::WithAnyGame });
    }

    /// A hidden tab may be ended without another word, so a failed save does not wait for its turn.
    pub(super) const fn save_when_looked_away(&mut self) {
        self.is_looked_at = false;
        self.storing.retry_now();
    }

    pub(super) fn ask_to_catch_up(&mut self, reach: CatchUp) {
        if !self.storing.has_waiting(|task| matches!(task, Task::CatchUp(asked) if *asked == reach)) {
            self.ask_store(Task::CatchUp(reach));
        }
    }

    pub(super) fn catch_up(&mut self, reach: CatchUp, stored: Resumed) {
        self.games.learn_bests(&stored.bests);
        if let Some(settings) = stored.settings {
            self.settings.catch_up(settings);
        }
        if let Some(progress) = stored.progress {
            self.progress.catch_up(progress);
        }
        self.list_games_again();
        if !self.games.is_all_saved() || matches!(self.mode, Mode::Autoplay(_)) {
            return;
        }

        let before = self.record().clone();
        let Some(current) = stored.current else {
            // Storage has lost the game in play, and this window still has one.
            return self.games.doubt_storage();
        };
        if reach == CatchUp::WithAnyGame || current.id() == before.id {
            self.games.resume(Some(current), stored.previous, stored.replaced_previous);
        } else if let Some(same_game) = stored.previous.filter(|previous| previous.id() == before.id) {
            self.games.refresh_current(same_game);
        }
        if self.record().id != before.id {
            self.notices.forget_notice();
        }
        if self.game() != before.game() && matches!(self.mode, Mode::Playing) {
            self.report(BoardChange::Replaced);
        }
    }
}
