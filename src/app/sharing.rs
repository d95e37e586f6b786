//! Sends games out as codes, links and files, and opens those that come in.

use bevy::prelude::*;
use silk2048::look::grouped;
use silk2048::share::{self, Shared};
use silk2048::store::{GameId, StoreError};
use silk2048::{Origin, Record};

use super::action::ShareAction;
use super::platform::{Errand, PasteAs, Surroundings};
use super::play::{BoardChange, Table};
use super::saving::Vault;
use super::settings::Preferences;
use super::shelf::Shelf;
use super::words::{Phrase, Words};

pub fn apply(
    In(action): In<ShareAction>,
    mut table: Table,
    mut vault: ResMut<Vault>,
    preferences: Res<Preferences>,
    around: Res<Surroundings>,
    words: Res<Words>,
    mut errands: MessageWriter<Errand>,
) {
    let site = around.site.as_ref().or(preferences.site.as_ref());
    let mut load = |id: Option<GameId>| vault.load(&mut table.play, id).map(|kept| kept.record().clone());
    let errand: Result<_, StoreError> = match action {
        ShareAction::CopyCode(id) => load(id).map(|record| Errand::Copy(share::code(&record))),
        ShareAction::CopyLink(id) => {
            load(id).map(|record| Errand::Copy(share::link(site.map_or("", |site| site), &record)))
        }
        ShareAction::CopyResult(id) => load(id).map(|record| Errand::Copy(result_line(&record, &words))),
        ShareAction::SaveFile(id) => load(id).map(|record| Errand::SaveFile {
            name: format!("silk2048-{}.json", record.game().score()),
            text: record.to_string(),
        }),
        ShareAction::Paste => Ok(Errand::Paste(PasteAs::Game)),
        ShareAction::PasteSite => Ok(Errand::Paste(PasteAs::Site)),
        ShareAction::OpenFile => Ok(Errand::OpenFile),
        ShareAction::BackUp => {
            let store = vault.store(&mut table.play);
            store.back_up(&table.play.session, preferences.0.clone()).map(|(backup, left_out)| {
                left_out.iter().for_each(|error| table.notices.warn("unreadable-kept", error));
                let name = format!("silk2048-backup-{}.json", around.today());
                Errand::SaveFile { name, text: backup.to_string() }
            })
        }
    };
    match errand {
        Ok(errand) => _ = errands.write(errand),
        Err(error) => table.notices.warn("unreadable-kept", error),
    }
}

pub fn open(
    In(shared): In<Shared>,
    mut table: Table,
    mut vault: ResMut<Vault>,
    mut preferences: ResMut<Preferences>,
    mut shelf: ResMut<Shelf>,
) {
    match shared {
        Shared::Backup(backup) => {
            // The window's size belongs to this screen, not to the player.
            preferences.0 =
                silk2048::store::Settings { window: preferences.window, ..backup.settings.clone() };
            let restored = vault.store(&mut table.play).restore(backup, &mut table.play.session);
            table.report(BoardChange::Replaced);
            table.notices.tell(Phrase::new("restored").counting("games", restored), None, &table.time);
            shelf.listing = None;
        }
        game => match game.into_own_game() {
            Ok(record) => table.switch(|session| session.start(record)),
            Err(error) => table.notices.warn("open-failed", error),
        },
    }
}

pub fn set_site(In(text): In<String>, mut preferences: ResMut<Preferences>, mut table: Table) {
    match share::site_address(&text) {
        Some(address) => preferences.site = Some(address.to_owned()),
        None => table.notices.alert = Some(Phrase::new("not-an-address")),
    }
}

/// One line to paste into a chat, honest about the help that the game had.
pub fn result_line(record: &Record, words: &Words) -> String {
    let (game, aids) = (record.game(), record.aids());
    let title = match record.origin() {
        Origin::Daily => words.say(Phrase::new("result-daily").with("date", written_date(game.seed()))),
        _ => format!("silk2048 {}", game.board().size()),
    };
    let yes_or_no = |used| if used { "yes" } else { "no" };
    words.say(
        Phrase::new("result-line")
            .with("title", title)
            .with("score", grouped(game.score()))
            .with("tile", game.board().largest().map_or(0, |tile| tile.value()))
            .counting("moves", game.moves_played())
            .with("undo", yes_or_no(aids.undo))
            .with("help", yes_or_no(aids.hints || aids.autoplay)),
    )
}

/// 20261231 as 2026-12-31.
pub fn written_date(date: u64) -> String {
    format!("{}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
}
