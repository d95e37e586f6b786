//! Things that went well, and ways back.

use bevy::prelude::*;
use silk2048::controller::{Action, GameAction, MAX_BOOKMARKS, MyGamesAction, Notice};

use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::{Ui, View};

pub fn card(ui: &Ui) -> Option<View> {
    let notice = ui.controller.notice()?;
    let go_back = || Some(ui.button("go-back", Action::Game(GameAction::GoBack)));
    let (icon, tone, offer) = match notice {
        Notice::LastGameKept | Notice::UndoneMovesKept => (Icon::History, Tone::Muted, go_back()),
        Notice::HelpRuledOut => (Icon::Medal, Tone::Muted, None),
        Notice::BookmarksFull => (Icon::Bookmark, Tone::Caution, None),
        Notice::ReadAsExponents => (Icon::Info, Tone::Caution, None),
        Notice::PreviousGameNotSaved => (Icon::TriangleAlert, Tone::Caution, go_back()),
        Notice::GamesDeleted(_) => {
            (Icon::Trash2, Tone::Muted, Some(ui.button("undo", Action::MyGames(MyGamesAction::Undelete))))
        }
        Notice::Restored(_) | Notice::Copied | Notice::FileSaved => (Icon::CircleCheck, Tone::Good, None),
    };
    let phrase = phrase(notice);
    Some(ui.message(icon, tone, ui.body(phrase.clone()), offer).entering(phrase.message, vec2(0.0, 10.0)))
}

pub fn phrase(notice: Notice) -> Phrase {
    match notice {
        Notice::LastGameKept => Phrase::new("last-game-kept"),
        Notice::UndoneMovesKept => Phrase::new("undone-moves-kept"),
        Notice::PreviousGameNotSaved => Phrase::new("previous-game-not-saved"),
        Notice::GamesDeleted(games) => Phrase::new("games-deleted").counting("games", games),
        Notice::Restored(games) => Phrase::new("restored").counting("games", games),
        Notice::ReadAsExponents => Phrase::new("read-as-exponents"),
        Notice::HelpRuledOut => Phrase::new("help-ruled-out"),
        Notice::BookmarksFull => Phrase::new("bookmarks-full").counting("count", MAX_BOOKMARKS),
        Notice::Copied => Phrase::new("copied"),
        Notice::FileSaved => Phrase::new("file-saved"),
    }
}
