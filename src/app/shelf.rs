//! The kept games, as their list and the statistics need them.

use bevy::prelude::*;
use silk2048::store::{GameId, Listing, Summary};
use silk2048::{Record, Size};

use super::Stage;
use super::action::{Action, ShelfAction};
use super::notice::Notices;
use super::play::{BoardChange, Play, Table};
use super::saving::Vault;
use super::screen::{Screen, Screens};
use super::words::Phrase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(Update, list_when_shown.in_set(Stage::Derive));
}

#[derive(Resource, Default)]
pub struct Shelf {
    /// Read only while a screen shows it, so that many games slow nothing else.
    pub listing: Option<Listing>,
    pub page: usize,
    /// The size whose statistics are shown.
    pub size: Size,
    deleted: Option<Record>,
}

impl Shelf {
    pub fn games(&self) -> &[Summary] {
        self.listing.as_ref().map_or(&[], |listing| &listing.games)
    }

    pub fn game(&self, id: GameId) -> Option<&Summary> {
        self.games().iter().find(|game| game.id == id)
    }
}

pub fn apply(
    In(action): In<ShelfAction>,
    mut shelf: ResMut<Shelf>,
    mut table: Table,
    mut vault: ResMut<Vault>,
) {
    match action {
        ShelfAction::Page(page) => shelf.page = page,
        ShelfAction::Statistics(size) => shelf.size = size,
        ShelfAction::Resume(id) => match vault.load(&mut table.play, Some(id)) {
            Ok(kept) => table.switch(|session| session.open(kept)),
            Err(error) => table.notices.warn("unreadable-kept", error),
        },
        ShelfAction::Delete(id) => match vault.load(&mut table.play, Some(id)) {
            Ok(kept) => {
                (shelf.deleted, shelf.listing) = (Some(kept.record().clone()), None);
                table.play.session.delete(kept);
                table.report(BoardChange::Replaced);
                table.screens.show(Screen::Games);
                let way_back = ("undo", Action::Shelf(ShelfAction::Undelete));
                table.notices.tell(Phrase::new("game-deleted"), Some(way_back), &table.time);
            }
            Err(error) => table.notices.warn("unreadable-kept", error),
        },
        ShelfAction::Undelete => {
            if let Some(record) = shelf.deleted.take() {
                table.play.session.keep(record);
                (shelf.listing, table.notices.notice) = (None, None);
            }
        }
    }
}

fn list_when_shown(
    screens: Res<Screens>,
    mut shelf: ResMut<Shelf>,
    mut play: ResMut<Play>,
    mut vault: ResMut<Vault>,
    mut notices: ResMut<Notices>,
) {
    match (screens.contains(Screen::Games) || screens.contains(Screen::Statistics), &shelf.listing) {
        (true, None) => {
            shelf.size = play.session.game().board().size();
            let listing =
                vault.store(&mut play).list().inspect_err(|error| notices.warn("unreadable-kept", error));
            let mut listing = listing.unwrap_or_default();
            listing.games.retain(Summary::is_begun);
            shelf.listing = Some(listing);
        }
        (false, Some(_)) => (shelf.listing, shelf.page) = (None, 0),
        _ => {}
    }
}
