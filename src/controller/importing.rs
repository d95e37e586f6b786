//! Opening what came from outside. Until it has been read whole, the game in play is left alone.

use std::sync::Arc;

use super::storing::Task;
use super::{Alert, Controller, Notice, Screen};
use crate::share::{BrokenReplay, ShareError, Shared};
use crate::{Origin, Record};

impl Controller {
    /// The replay whose first part the import screen offers, by [`ShareAction::OpenPart`](super::ShareAction::OpenPart).
    pub const fn broken_replay(&self) -> Option<&BrokenReplay> {
        self.broken_replay.as_ref()
    }

    pub(super) fn open_shared(&mut self, shared: Result<Shared, ShareError>) {
        // First, since what arrives may be a deleted game that the player wants back.
        self.carry_out_deletions();
        self.broken_replay = None;
        match shared {
            Ok(Shared::Start(record)) => self.start_given(record),
            Ok(Shared::StartFromExponents(record)) => {
                self.start_given(record);
                self.tell(Notice::ReadAsExponents);
            }
            Ok(Shared::Played(record)) => {
                let record = record.into_imported(self.new_id(), self.time.since_1970);
                self.open_unless_held(record);
            }
            Ok(Shared::Challenge(invitation)) => self.accept_invitation(invitation),
            Ok(Shared::Backup(backup)) => self.ask_store(Task::Restore(Box::new(backup))),
            Err(ShareError::Replay(broken)) if broken.before.is_some() => {
                self.notices.forget_alert();
                self.show(Screen::Import);
                self.broken_replay = Some(broken);
            }
            Err(error) => self.warn(Alert::NotOpened(Arc::new(error))),
        }
    }

    pub(super) fn open_part_before_fault(&mut self) {
        if let Some(part) = self.broken_replay.take().and_then(|broken| broken.before) {
            self.open_shared(Ok(Shared::Played(*part)));
        }
    }

    /// The offer lasts as long as its screen.
    pub(super) fn follow_screens_in_importing(&mut self) {
        if !self.is_open(Screen::Import) {
            self.broken_replay = None;
        }
    }

    /// A board that is pasted on the analysis board goes there, and not into play.
    fn start_given(&mut self, record: Record) {
        if self.screen() == Screen::Analysis && record.origin() == Origin::Position {
            self.notices.forget_alert();
            return self.analyse(record.game.start());
        }
        let record = self.record_of(record.game);
        self.start(record);
    }
}
