//! What the player's actions do to the game in play.

use bevy::prelude::*;
use silk2048::Origin;

use super::Stage;
use super::action::PlayAction;
use super::platform::Surroundings;
use super::play::{BoardChange, Table};
use super::saving::Vault;
use super::settings::Preferences;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, note_first_move.in_set(Stage::Derive));
}

pub fn apply(
    In(action): In<PlayAction>,
    mut table: Table,
    mut vault: ResMut<Vault>,
    around: Res<Surroundings>,
) {
    match action {
        PlayAction::Move(direction) => match table.make(direction) {
            Some(made) => table.report(BoardChange::Moved(made)),
            None => table.redraw(BoardChange::Blocked(direction)),
        },
        PlayAction::Undo if table.play.session.can_undo_start() => go_back(&mut table),
        PlayAction::Undo => {
            if let Some(undone) = table.play.session.undo() {
                table.report(BoardChange::Undone(undone));
            }
        }
        PlayAction::Redo => {
            if let Some(made) = table.play.session.redo() {
                table.report(BoardChange::Moved(made));
            }
        }
        PlayAction::New(size) => {
            table.switch(|session| session.deal(size.unwrap_or(session.game().board().size())));
        }
        PlayAction::Daily => {
            // One try a day: a challenge already begun is picked up where it was left.
            let date = around.today();
            let store = vault.store(&mut table.play);
            let games = store.list().unwrap_or_default().games;
            let begun = games.iter().find(|game| (game.origin, game.seed) == (Origin::Daily, date));
            match begun.and_then(|game| store.load(game.id).ok()) {
                Some(kept) => table.switch(|session| session.open(kept)),
                None => table.switch(|session| session.deal_daily(date)),
            }
        }
        PlayAction::GoBack => go_back(&mut table),
        PlayAction::KeepGoing => table.play.celebrating = false,
    }
}

fn go_back(table: &mut Table) {
    if table.play.session.previous().is_some() {
        table.switch(|session| _ = session.go_back());
        table.notices.notice = None;
    }
}

fn note_first_move(mut changes: MessageReader<BoardChange>, mut preferences: ResMut<Preferences>) {
    let moves = changes.read().filter(|change| matches!(change, BoardChange::Moved(_))).count();
    if moves > 0 && !preferences.has_played {
        preferences.has_played = true;
    }
}
