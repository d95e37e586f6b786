//! The win, and the look of the board once a game is won or lost.

use bevy::prelude::*;
use silk2048::controller::{Action, GameAction, Screen};

use crate::app::screens::parts::game_facts::{joined, marks, move_count};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::{BoardOverlay, Ui, View};

pub fn is_win_shown(ui: &Ui) -> bool {
    ui.play().is_win_shown() && ui.have_tiles_landed()
}

/// The largest tile stands out, as what the game came to.
pub fn overlay(ui: &Ui) -> Option<BoardOverlay> {
    let (play, board) = (ui.play(), ui.controller.game().board());
    let largest = board.tiles().filter(|&(_, tile)| Some(tile) == board.largest()).map(|(cell, _)| cell);
    let is_at_an_end = play.is_ended() || (play.is_just_won() && play.hint().is_none());
    (is_at_an_end && ui.have_tiles_landed()).then(|| BoardOverlay::default().fading_all_but(largest))
}

pub fn won(ui: &Ui) -> Phrase {
    Phrase::new("won").with("tile", ui.play().goal())
}

pub fn win_card(ui: &Ui) -> View {
    let (record, game) = (ui.controller.record(), ui.controller.game());
    let moves = ui.say(move_count(game.moves_played()));
    let facts = joined([moves].into_iter().chain(marks(record.origin(), record.aids(), &ui.words)));
    let trophy = ui.icon(Icon::Trophy, 36.0).coloured(ui.theme.strong(Tone::Caution));
    let words = View::column(0.0, [ui.large(won(ui), 22.0), ui.quiet(facts)]);
    let buttons = ui.buttons([
        ui.button("share", Action::Show(Screen::Share(None))).icon(Icon::Share2),
        ui.button("keep-going", Action::Game(GameAction::KeepGoing)).main(),
    ]);
    ui.tinted_card(Tone::Caution, [View::row(12.0, [trophy, words.growing()]), buttons])
        .entering("won", vec2(0.0, 24.0))
}
