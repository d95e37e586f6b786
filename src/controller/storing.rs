//! Puts one request at a time to the store, saves before anything else, and tries a failed save again.

use std::collections::VecDeque;
use std::time::Duration;

use super::catching_up::CatchUp;
use super::opening::GameUse;
use super::{Controller, Effect};
use crate::Record;
use crate::store::{Backup, CachedReview, GameId, Reply, Request, ReviewKey, Save, SaveReport, StoreError};

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// Actions wait no longer than this for a game to be fetched, so that stuck storage cannot stop play.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Storing {
    under_way: Option<Task>,
    waiting: VecDeque<Task>,
    /// When the latest task that fetches a game was added.
    fetch_asked_at: Duration,
    /// Why the latest save failed, if it did.
    failure: Option<StoreError>,
    /// No save is sent before this.
    retry_at: Option<Duration>,
    /// Counts the saves that were sent.
    saves: u64,
}

/// What is wanted of the store, and what for.
pub(super) enum Task {
    Save,
    CatchUp(CatchUp),
    List,
    Load(GameId, GameUse),
    FindSame(Box<Record>),
    BackUp,
    Restore(Box<Backup>),
    LoadToReview(ReviewKey),
    LoadReport(Box<Record>),
    LoadDigests,
    CacheReview(Box<CachedReview>),
}

impl Task {
    /// Whether its reply may change the board on screen.
    const fn fetches_game(&self) -> bool {
        matches!(self, Self::CatchUp(_) | Self::Load(..) | Self::FindSame(_) | Self::Restore(_))
    }
}

impl Storing {
    pub fn is_fetching_game(&self, now: Duration) -> bool {
        self.patience_ends().is_some_and(|end| now < end)
    }

    pub fn patience_ends(&self) -> Option<Duration> {
        let mut tasks = self.under_way.iter().chain(&self.waiting);
        tasks.any(Task::fetches_game).then_some(self.fetch_asked_at + PATIENCE)
    }

    pub fn has_waiting(&self, is_wanted: impl Fn(&Task) -> bool) -> bool {
        self.waiting.iter().any(is_wanted)
    }

    pub fn is_idle(&self) -> bool {
        self.under_way.is_none() && self.waiting.is_empty()
    }

    pub const fn saves_sent(&self) -> u64 {
        self.saves
    }

    pub const fn retry_now(&mut self) {
        self.retry_at = None;
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.retry_at.filter(|_| self.under_way.is_none())
    }
}

impl Controller {
    /// Why what is owed to the store is not being saved, if it is not.
    pub const fn save_failure(&self) -> Option<&StoreError> {
        self.storing.failure.as_ref()
    }

    /// Whether storage has all that this window has.
    pub fn is_all_saved(&self) -> bool {
        self.games.is_all_saved() && !self.settings.is_owed() && !self.progress.is_owed()
    }

    pub(super) fn ask_store(&mut self, task: Task) {
        if task.fetches_game() {
            self.storing.fetch_asked_at = self.time.since_start;
        }
        self.storing.waiting.push_back(task);
    }

    pub(super) fn send_request(&mut self) {
        if self.storing.under_way.is_some() {
            return;
        }
        if let Some((task, request)) = self.next_request() {
            self.storing.under_way = Some(task);
            self.cause(Effect::Store(request));
        }
    }

    pub(super) fn next_request(&mut self) -> Option<(Task, Request)> {
        self.storing.retry_at.take_if(|&mut due| due <= self.time.since_start);
        let is_owed = self.games.is_owed() || self.settings.is_owed() || self.progress.is_owed();
        let is_save_due = is_owed && self.storing.retry_at.is_none();
        let task = if is_save_due { Task::Save } else { self.storing.waiting.pop_front()? };
        let request = self.request_for(&task);
        Some((task, request))
    }

    fn request_for(&mut self, task: &Task) -> Request {
        match task {
            Task::Save => {
                self.storing.saves += 1;
                let (settings, progress) = (self.settings.send(), self.progress.send());
                Request::Save(Box::new(Save { settings, progress, ..self.games.send() }))
            }
            Task::CatchUp(_) => Request::CatchUp(self.games.all().cloned().collect()),
            Task::List => Request::List,
            Task::Load(id, _) => Request::Load(*id),
            Task::FindSame(arrived) => Request::FindSame(arrived.clone()),
            Task::BackUp => Request::BackUp(Box::new(self.backup_of(self.games.all()))),
            Task::Restore(backup) => Request::Restore(backup.clone()),
            Task::LoadToReview(key) => Request::Load(key.id),
            Task::LoadReport(record) => Request::LoadReport(record.clone()),
            Task::LoadDigests => Request::LoadDigests,
            Task::CacheReview(review) => Request::CacheReview(review.clone()),
        }
    }

    pub(super) fn receive_reply(&mut self, reply: Reply) {
        match (self.storing.under_way.take(), reply) {
            (Some(Task::Save), Reply::Saved(report)) => self.receive_save_report(report),
            (Some(Task::CatchUp(reach)), Reply::CaughtUp(resumed)) => self.catch_up(reach, *resumed),
            (Some(Task::List), Reply::Listed(listing)) => self.receive_listing(listing),
            (Some(Task::Load(id, game_use)), Reply::Loaded(game)) => self.receive_game(id, game_use, *game),
            (Some(Task::FindSame(arrived)), Reply::FoundSame(stored)) => self.open_once(*arrived, *stored),
            (Some(Task::BackUp), Reply::BackedUp(files)) => self.hand_over_backup(files),
            (Some(Task::Restore(backup)), Reply::Restored(restored)) => {
                self.finish_restoring(&backup, *restored)
            }
            (Some(Task::LoadToReview(key)), Reply::Loaded(game)) => self.receive_game_to_review(key, *game),
            (Some(Task::LoadReport(record)), Reply::LoadedReport(report)) => {
                self.receive_cached_report(record, *report);
            }
            (Some(Task::LoadDigests), Reply::LoadedDigests(digests)) => self.reviews.digests.receive(digests),
            (Some(Task::CacheReview(_)), Reply::CachedReview) => {}
            (_, reply) => debug_assert!(false, "nothing asked for {reply:?}"),
        }
    }

    pub(super) fn receive_save_report(&mut self, report: SaveReport) {
        self.games.receive_report(&report);
        if report.failure.is_some() {
            self.storing.retry_at = Some(self.time.since_start + RETRY_AFTER);
        } else {
            self.settings.saved();
            self.progress.saved();
            self.notices.note_saving_works();
            if self.games.is_behind_storage() && !report.placed.is_empty() {
                self.ask_to_catch_up(CatchUp::WithThisGame);
            }
        }
        self.storing.failure = report.failure;
    }
}
