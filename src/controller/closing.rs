//! Ending the program without losing what is not saved yet.

use std::time::Duration;

use super::{Controller, Effect, Screen};
use crate::store::{Backup, StoredGame};

/// Storage that has not answered by then is taken to have failed.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(super) enum Closing {
    LastSave {
        /// How many saves had been sent before. Their failure may be out of date.
        earlier_saves: u64,
        gives_up_at: Duration,
        can_ask_player: bool,
    },
    /// The last save failed, and the player is choosing what to do on [`Screen::Unsaved`].
    Asking,
}

impl Closing {
    pub const fn next_wake(&self) -> Option<Duration> {
        match self {
            Self::LastSave { gives_up_at, .. } => Some(*gives_up_at),
            Self::Asking => None,
        }
    }
}

impl Controller {
    /// The game in play and every other that storage lacks, if any moves would be lost by ending now.
    pub fn unsaved(&self) -> Option<Backup> {
        let are_moves_at_risk = self.games.unsaved().any(|game| !game.record.is_untouched());
        are_moves_at_risk.then(|| self.in_play_and_unsaved())
    }

    /// The same even if nothing is at risk, so that a deal which nobody has played comes back too.
    pub fn in_play_and_unsaved(&self) -> Backup {
        let in_play = self.games.all().take(1);
        let is_other = |game: &&StoredGame| game.id() != self.record().id && !game.record.is_untouched();
        self.backup_of(in_play.chain(self.games.unsaved().filter(is_other)))
    }

    /// A player who closes the window again, over the question, has answered it.
    pub(super) fn begin_closing(&mut self) {
        self.make_last_save(!self.is_open(Screen::Unsaved));
    }

    pub(super) fn begin_ending(&mut self) {
        self.make_last_save(false);
    }

    fn make_last_save(&mut self, can_ask_player: bool) {
        while let Some(action) = self.waiting_actions.pop_front() {
            self.apply(action);
        }
        self.end_autoplay();
        self.carry_out_deletions();
        self.storing.retry_now();
        self.closing = Some(Closing::LastSave {
            earlier_saves: self.storing.saves_sent(),
            gives_up_at: self.time.since_start + LONGEST_WAIT,
            can_ask_player,
        });
    }

    pub(super) fn carry_on_closing(&mut self) {
        match self.closing {
            None => {}
            Some(Closing::Asking) if !self.is_open(Screen::Unsaved) => self.closing = None,
            Some(_) if self.is_all_saved() && self.storing.is_idle() => self.quit(),
            Some(Closing::Asking) => {}
            Some(Closing::LastSave { earlier_saves, gives_up_at, can_ask_player }) => {
                let was_tried = self.storing.saves_sent() > earlier_saves;
                let has_failed = was_tried && self.storing.is_idle() && self.save_failure().is_some();
                if has_failed || self.time.since_start >= gives_up_at {
                    self.give_up_saving(can_ask_player);
                } else if !was_tried {
                    self.storing.retry_now();
                }
            }
        }
    }

    fn give_up_saving(&mut self, can_ask_player: bool) {
        if can_ask_player && self.unsaved().is_some() {
            self.closing = Some(Closing::Asking);
            self.open(Screen::Unsaved);
            self.after_change();
        } else {
            self.quit();
        }
    }

    /// The controller works on after this, since a browser may bring a page back.
    fn quit(&mut self) {
        self.closing = None;
        self.close(Screen::Unsaved);
        self.cause(Effect::Quit { unsaved: self.unsaved().map(Box::new) });
        self.after_change();
    }
}
