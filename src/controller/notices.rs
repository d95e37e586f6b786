//! What the player is told. Whatever follows from a state is derived from it, and so ends with it.

use std::sync::Arc;
use std::time::Duration;

use super::{Controller, SolverFault};
use crate::share::ShareError;
use crate::store::StoreError;

/// What is said once stays until the first action after this long, so that fast play cannot outrun it.
const NOTICE_TIME: Duration = Duration::from_secs(3);
const ALERT_TIME: Duration = Duration::from_secs(10);

/// Something that went well, or a way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// These three offer [`GameAction::GoBack`](super::GameAction::GoBack).
    LastGameKept,
    UndoneMovesKept,
    /// In place of the two above, while storage does not take the game.
    PreviousGameNotSaved,
    /// Offers [`MyGamesAction::Undelete`](super::MyGamesAction::Undelete), for this many games.
    GamesDeleted(usize),
    /// This many games of a backup were written.
    Restored(usize),
    /// A board's numbers could not be tiles, so 11 was taken for 2048.
    ReadAsExponents,
    /// Undo, a hint or autoplay was asked for in a game that is played without.
    HelpRuledOut,
    BookmarksFull,
    Copied,
    FileSaved,
}

/// Something that went wrong, with a cause that the screen puts into the player's language.
#[derive(Clone, Debug)]
pub enum Alert {
    NotSaved(StoreError),
    StorageNearlyFull,
    StorageMayBeCleared,
    /// The game in play was read only up to this many moves.
    Damaged {
        moves: usize,
        error: StoreError,
    },
    SolverFailed(SolverFault),
    SolverWeakened,
    /// An entry could not be read, and is left as it is.
    Unreadable(StoreError),
    NotOpened(Arc<ShareError>),
    LeftOutOfBackup(StoreError),
    PartlyRestored {
        written: usize,
        left: usize,
        error: StoreError,
    },
    FileNotSaved(StoreError),
    NoFileDialog,
    ClipboardFailed(String),
    NotAnAddress,
    LanguageNotLoaded,
}

pub(super) struct Notices {
    notice: Option<Said<Notice>>,
    alert: Option<Said<Alert>>,
    pub is_storage_nearly_full: bool,
    is_not_saved_dismissed: bool,
    is_nearly_full_dismissed: bool,
    is_damage_dismissed: bool,
}

struct Said<T> {
    what: T,
    until: Duration,
}

impl Notices {
    pub fn new(alert_at_start: Option<Alert>) -> Self {
        Self {
            notice: None,
            // A game that could not be read matters too much to pass unseen.
            alert: alert_at_start.map(|what| Said { what, until: Duration::MAX }),
            is_storage_nearly_full: false,
            is_not_saved_dismissed: false,
            is_nearly_full_dismissed: false,
            is_damage_dismissed: false,
        }
    }

    pub fn expire(&mut self, now: Duration) {
        self.notice.take_if(|said| now >= said.until);
        self.alert.take_if(|said| now >= said.until);
    }

    pub fn forget_notice(&mut self) {
        self.notice = None;
    }

    pub fn forget_alert(&mut self) {
        self.alert.take_if(|said| said.until != Duration::MAX);
    }

    pub fn forget_all(&mut self) {
        self.forget_notice();
        self.forget_alert();
        self.is_damage_dismissed = false;
    }

    /// The next failure is news again.
    pub const fn note_saving_works(&mut self) {
        self.is_not_saved_dismissed = false;
    }
}

impl Controller {
    pub fn notice(&self) -> Option<Notice> {
        if self.deletions_to_undo() > 0 {
            return Some(Notice::GamesDeleted(self.deletions_to_undo()));
        }
        let notice = self.notices.notice.as_ref()?.what;
        let promises_previous_game = matches!(notice, Notice::LastGameKept | Notice::UndoneMovesKept);
        if !promises_previous_game || self.games.is_previous_saved() {
            return Some(notice);
        }
        let is_at_risk = self.previous_game().is_some() && self.save_failure().is_some();
        is_at_risk.then_some(Notice::PreviousGameNotSaved)
    }

    /// The most pressing thing that is wrong and that the player has not dismissed.
    pub fn alert(&self) -> Option<Alert> {
        let notices = &self.notices;
        let said = notices.alert.as_ref().map(|said| said.what.clone());
        let solver_failed = self.thinking.failure().cloned().map(Alert::SolverFailed);
        let not_saved = self.save_failure().filter(|_| !notices.is_not_saved_dismissed);
        let damage = self.games.damage().filter(|_| !notices.is_damage_dismissed);
        let is_nearly_full = notices.is_storage_nearly_full && !notices.is_nearly_full_dismissed;

        said.or(solver_failed)
            .or_else(|| not_saved.cloned().map(Alert::NotSaved))
            .or_else(|| {
                damage.cloned().map(|error| Alert::Damaged { moves: self.game().line().len(), error })
            })
            .or(is_nearly_full.then_some(Alert::StorageNearlyFull))
    }

    pub(super) fn dismiss_alert(&mut self) {
        match self.alert() {
            Some(Alert::SolverFailed(_)) => self.thinking.forget_failure(),
            Some(Alert::NotSaved(_)) => self.notices.is_not_saved_dismissed = true,
            Some(Alert::Damaged { .. }) => self.notices.is_damage_dismissed = true,
            Some(Alert::StorageNearlyFull) => self.notices.is_nearly_full_dismissed = true,
            _ => self.notices.alert = None,
        }
    }

    pub(super) fn tell(&mut self, what: Notice) {
        self.notices.notice = Some(Said { what, until: self.time.since_start + NOTICE_TIME });
    }

    pub(super) fn warn(&mut self, what: Alert) {
        self.notices.alert = Some(Said { what, until: self.time.since_start + ALERT_TIME });
    }
}
