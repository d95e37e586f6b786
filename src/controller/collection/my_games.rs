//! The list of stored games. A game is deleted at once, and undo writes it back.

use crate::Position;
use crate::controller::context::Context;
use crate::controller::play::TakenOut;
use crate::controller::requests::Served;
use crate::controller::{Alert, Notice, ScreenState};
use crate::store::{GameId, Listing, RemovedGame, StoreError, Summary};

#[derive(Default)]
pub struct MyGames {
    /// It is read only while this screen is open, so that many games slow nothing else.
    listing: Option<Listing>,
    page: usize,
    /// The latest last, each as it was in storage and in memory.
    deleted: Vec<(RemovedGame, Option<TakenOut>)>,
}

impl MyGames {
    /// Whether the list has been read. Until then it is empty.
    pub const fn is_listed(&self) -> bool {
        self.listing.is_some()
    }

    /// Every game that was begun, saved or not, latest first.
    pub fn games(&self) -> impl Iterator<Item = &Summary> {
        self.listing.iter().flat_map(|listing| &listing.games).filter(|game| game.is_begun())
    }

    /// Games that are stored but cannot be read. They can still be deleted.
    pub fn unreadable(&self) -> impl Iterator<Item = &(GameId, StoreError)> {
        self.listing.iter().flat_map(|listing| &listing.unreadable)
    }

    pub const fn page(&self) -> usize {
        self.page
    }

    /// How many deletions can still be taken back.
    pub const fn deletions(&self) -> usize {
        self.deleted.len()
    }

    pub(in crate::controller) const fn turn_to(&mut self, page: usize) {
        self.page = page;
    }

    pub(in crate::controller) fn receive_listing(&mut self, listing: Listing) {
        self.listing = Some(listing);
    }

    pub(in crate::controller) fn ask_to_delete(&self, id: GameId, context: &mut Context) {
        let last_change = self.games().find(|game| game.id == id).map(Summary::updated);
        if last_change.is_some() || self.unreadable().any(|(listed, _)| *listed == id) {
            context.notices.forget_notice();
            context.fetch(move |store| Served::Deleted(store.delete(id, last_change)));
        }
    }

    pub(in crate::controller) fn note_deleted(&mut self, removed: RemovedGame, held: Option<TakenOut>) {
        if let Some(listing) = &mut self.listing {
            listing.remove(removed.id());
        }
        self.deleted.push((removed, held));
    }

    /// Gives what was held of the game in memory, once storage has it again.
    pub(in crate::controller) fn note_brought_back(
        &mut self,
        id: GameId,
        outcome: Result<(), StoreError>,
        context: &mut Context,
    ) -> Option<TakenOut> {
        outcome.map_err(|error| context.warn(Alert::NotBroughtBack(error))).ok()?;
        let (_, held) = self.deleted.pop_if(|(removed, _)| removed.id() == id)?;
        context.tell(Notice::GameBroughtBack);
        self.read_storage(context);
        held
    }
}

/// The screen for one game of the list holds it.
impl ScreenState for Summary {
    fn position(&self) -> Option<Position> {
        Some(Position { board: self.board, score: self.score })
    }
}

impl ScreenState for MyGames {
    fn undo(&mut self, context: &mut Context) {
        if let Some(removed) = self.deleted.last().map(|(removed, _)| removed.clone()) {
            context.fetch(move |store| Served::Undeleted(removed.id(), store.bring_back(&removed)));
        }
    }

    fn read_storage(&self, context: &mut Context) {
        context.ask_store(|store| Served::ListedForMyGames(store.list()));
    }
}
