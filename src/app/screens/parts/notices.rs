//! Things that went well, and ways back.

use bevy::prelude::*;
use silk2048::controller::{Action, GameAction, GameNotice, MAX_BOOKMARKS, Notice};

use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::widgets::Button;
use crate::app::ui::{Ui, View};

/// What came of the player's last action, on any screen.
pub fn card(ui: &Ui) -> Option<View> {
    let notice = ui.controller.notice()?;
    let (icon, tone) = match notice {
        Notice::BookmarksFull => (Icon::Bookmark, Tone::Caution),
        Notice::MistakesWait(_) => (Icon::Puzzle, Tone::Muted),
        Notice::ReadAsExponents => (Icon::Info, Tone::Caution),
        Notice::Muted(_) => (Icon::Info, Tone::Muted),
        Notice::Restored(_) | Notice::GameBroughtBack | Notice::Copied | Notice::FileSaved(_) => {
            (Icon::CircleCheck, Tone::Good)
        }
    };
    Some(message(ui, icon, tone, phrase(notice), []))
}

/// That, or else news of the game in play.
pub fn card_under_game(ui: &Ui) -> Option<View> {
    card(ui).or_else(|| {
        let notice = ui.controller.game_notice()?;
        let go_back = || ui.button("go-back", Action::Game(GameAction::GoBack));
        let replay = || ui.icon_button(Icon::Play, "replay", Action::OpenReplay(None));
        let (icon, tone, offers) = match notice {
            GameNotice::LastGameKept | GameNotice::UndoneMovesKept => {
                (Icon::History, Tone::Muted, vec![go_back()])
            }
            GameNotice::PreviousGameNotSaved => (Icon::TriangleAlert, Tone::Caution, vec![go_back()]),
            GameNotice::Arrived { keeps_own: true } => (Icon::Link, Tone::Muted, vec![replay(), go_back()]),
            GameNotice::Arrived { .. } | GameNotice::PlayedOn(_) => (Icon::Link, Tone::Muted, vec![replay()]),
            GameNotice::BackInLastGame => (Icon::History, Tone::Muted, Vec::new()),
            GameNotice::HelpRuledOut => (Icon::Medal, Tone::Muted, Vec::new()),
        };
        Some(message(ui, icon, tone, game_phrase(notice), offers))
    })
}

pub fn message<'a>(
    ui: &Ui,
    icon: Icon,
    tone: Tone,
    phrase: Phrase,
    offers: impl IntoIterator<Item = Button<'a>>,
) -> View {
    let words = ui.body(phrase.clone()).breaking_anywhere();
    ui.message(icon, tone, words, offers).entering(phrase.message, vec2(0.0, 10.0))
}

pub fn phrase(notice: &Notice) -> Phrase {
    match notice {
        Notice::Restored(games) => Phrase::new("restored").counting("games", *games),
        Notice::ReadAsExponents => Phrase::new("read-as-exponents"),
        Notice::GameBroughtBack => Phrase::new("game-brought-back"),
        Notice::BookmarksFull => Phrase::new("bookmarks-full").counting("count", MAX_BOOKMARKS),
        Notice::MistakesWait(count) => Phrase::new("mistakes-wait").counting("count", *count),
        Notice::Copied => Phrase::new("copied"),
        Notice::FileSaved(name) => Phrase::new("file-saved").with("name", name),
        Notice::Muted(is_muted) => Phrase::new(if *is_muted { "sound-off" } else { "sound-on" }),
    }
}

pub fn game_phrase(notice: GameNotice) -> Phrase {
    match notice {
        GameNotice::LastGameKept | GameNotice::Arrived { keeps_own: true } => Phrase::new("last-game-kept"),
        GameNotice::Arrived { .. } => Phrase::new("game-arrived"),
        GameNotice::UndoneMovesKept => Phrase::new("undone-moves-kept"),
        GameNotice::PreviousGameNotSaved => Phrase::new("previous-game-not-saved"),
        GameNotice::PlayedOn(moves) => Phrase::new("played-on").counting("moves", moves),
        GameNotice::BackInLastGame => Phrase::new("back-in-last-game"),
        GameNotice::HelpRuledOut => Phrase::new("help-ruled-out"),
    }
}
