//! The stored games, as their list and the statistics need them.

use std::mem;

use super::opening::GameUse;
use super::storing::Task;
use super::{Alert, Controller, MyGamesAction, Screen};
use crate::Size;
use crate::store::{Bests, Deletion, GameId, Listing, ReviewTrends, Statistics, StoreError, Summary};

#[derive(Default)]
pub(super) struct MyGames {
    /// Whether a screen needs the list. It is read only then, so that many games slow nothing else.
    is_wanted: bool,
    listing: Option<Listing>,
    page: usize,
    /// The size whose statistics are shown.
    size: Size,
    /// Hidden from the list, and really deleted when the player leaves it.
    deleted: Vec<Deletion>,
}

impl MyGames {
    fn is_deleted(&self, id: GameId) -> bool {
        self.deleted.iter().any(|deletion| deletion.id == id)
    }
}

impl Controller {
    /// Whether the list has been read. Until then it is empty.
    pub const fn are_games_listed(&self) -> bool {
        self.my_games.listing.is_some()
    }

    /// Every game that was begun, saved or not, latest first.
    pub fn listed_games(&self) -> impl Iterator<Item = &Summary> {
        let listed = self.my_games.listing.iter().flat_map(|listing| &listing.games);
        listed.filter(|game| game.is_begun() && !self.my_games.is_deleted(game.id))
    }

    /// Games that are stored but cannot be read. They can still be deleted.
    pub fn unreadable_games(&self) -> impl Iterator<Item = &(GameId, StoreError)> {
        let listed = self.my_games.listing.iter().flat_map(|listing| &listing.unreadable);
        listed.filter(|(id, _)| !self.my_games.is_deleted(*id))
    }

    pub const fn my_games_page(&self) -> usize {
        self.my_games.page
    }

    pub const fn statistics_size(&self) -> Size {
        self.my_games.size
    }

    /// What the listed games on the chosen size add up to.
    pub fn statistics(&self) -> Statistics {
        self.statistics_on(self.my_games.size)
    }

    /// What the reviews of the decided games among those add up to, as far as they are worked out.
    pub fn review_trends(&self, statistics: &Statistics) -> ReviewTrends {
        let digests: Vec<_> =
            statistics.decided().filter_map(|game| self.digest_of(&game.best_line)).collect();
        ReviewTrends::of(&digests)
    }

    pub fn statistics_on(&self, size: Size) -> Statistics {
        Statistics::of(&self.listed_games().cloned().collect::<Vec<_>>(), size)
    }

    /// How many deletions can still be taken back.
    pub const fn deletions_to_undo(&self) -> usize {
        self.my_games.deleted.len()
    }

    pub(super) fn apply_to_my_games(&mut self, action: MyGamesAction) {
        match action {
            MyGamesAction::ShowPage(page) => self.my_games.page = page,
            MyGamesAction::ShowSize(size) => {
                self.my_games.size = size;
                self.close(Screen::Records);
            }
            MyGamesAction::Resume(id) if self.my_games.is_deleted(id) => {}
            MyGamesAction::Resume(id) => self.fetch_game(Some(id), GameUse::Resume),
            MyGamesAction::Delete(id) => self.delete_from_list(id),
            MyGamesAction::Undelete => _ = self.my_games.deleted.pop(),
        }
    }

    fn delete_from_list(&mut self, id: GameId) {
        let readable = self.listed_games().find(|game| game.id == id).map(Deletion::of);
        let is_unreadable = self.unreadable_games().any(|(listed, _)| *listed == id);
        if let Some(deletion) = readable.or(is_unreadable.then_some(Deletion::unreadable(id))) {
            self.my_games.deleted.push(deletion);
            self.close(Screen::Game(id));
        }
    }

    pub(super) fn carry_out_deletions(&mut self) {
        for deletion in mem::take(&mut self.my_games.deleted) {
            let next_deal = self.deal(self.game().board().size());
            self.games.delete(deletion, next_deal);
            self.reviews.digests.remove(deletion.id);
            if let Some(listing) = &mut self.my_games.listing {
                listing.remove(deletion.id);
            }
            // Deleting is how a player makes room in full storage.
            self.storing.retry_now();
        }
    }

    pub(super) fn follow_screens_in_my_games(&mut self) {
        if !self.is_open(Screen::MyGames) {
            self.carry_out_deletions();
        }
        let is_wanted = self.open_screens().any(Screen::lists_games);
        if is_wanted != self.my_games.is_wanted {
            self.my_games = MyGames { is_wanted, size: self.game().board().size(), ..MyGames::default() };
            self.list_games_again();
        }
    }

    pub(super) fn list_games_again(&mut self) {
        if self.my_games.is_wanted && !self.storing.has_waiting(|task| matches!(task, Task::List)) {
            self.ask_store(Task::List);
        }
    }

    pub(super) fn receive_listing(&mut self, listed: Result<Listing, StoreError>) {
        if !self.my_games.is_wanted {
            return;
        }
        let mut listing = listed.unwrap_or_else(|error| {
            self.warn(Alert::Unreadable(error));
            Listing::default()
        });
        listing.games.retain(|game| !self.games.is_being_deleted(game.id));
        listing.unreadable.retain(|(id, _)| !self.games.is_being_deleted(*id));
        for game in self.games.all().filter(|game| game.damage.is_none()) {
            listing.update(Summary::of(&game.record));
        }
        // A run may have ended between saving a game and saving its best score.
        self.games.learn_bests(&Bests::of(&listing.games));
        self.my_games.listing = Some(listing);
    }
}
