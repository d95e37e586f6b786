//! The playing screen.

use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::Direction;

use super::{board_grid, header, message, whole_window};
use crate::app::action::{Action, AssistAction, PlayAction};
use crate::app::layout::{BUTTON, GAP};
use crate::app::screen::Screen;
use crate::app::tiles::heading;
use crate::app::ui::Ui;
use crate::app::ui::view::View;
use crate::app::words::Phrase;

pub fn view(ui: &Ui) -> View {
    let hint = ui.assist.hint().map_or_else(View::nothing, |hint| arrow_on_board(ui, hint.best));
    let rest = [message::view(ui), board_grid(ui, ui.game().board()), hint, controls(ui)];
    whole_window().keyed("playing").holding(header::view(ui)).holding(rest)
}

pub const fn arrow(direction: Direction) -> &'static str {
    ["←", "→", "↑", "↓"][direction as usize]
}

/// A badge on the edge of the board that the tiles should go toward.
pub fn arrow_on_board(ui: &Ui, direction: Direction) -> View {
    let (board, toward) = (ui.layout.board, heading(direction));
    let side = (board.width() * 0.13).clamp(28.0, BUTTON).round();
    let centre = board.center() + toward * (board.width() / 2.0 - side * 0.28);
    let glyph = View::text(arrow(direction).into(), (side * 0.55).round(), FontWeight::BOLD, ui.theme.page);
    let badge = View::row(0.0, [glyph]).centred().at(Rect::from_center_size(centre, Vec2::splat(side)));
    badge.filled(ui.theme.ink, side / 2.0).raised().entering(direction.name(), -toward * side * 0.6).silent()
}

fn controls(ui: &Ui) -> View {
    let (session, game) = (&ui.play.session, ui.game());
    let undo = ui
        .button("undo", Action::Play(PlayAction::Undo))
        .enabled(game.moves_played() > 0 || session.can_undo_start());
    let redo = ui.button("redo", Action::Play(PlayAction::Redo)).enabled(game.moves_ahead() > 0);
    let hint = ui.button("hint", Action::Assist(AssistAction::Hint)).enabled(!game.is_over());
    let new = ui.button("new", Action::Play(PlayAction::New(None))).primary(game.is_over());
    let menu = ui.button("menu", Action::Show(Screen::Menu));
    let mut rows = match ui.layout.wide {
        true => vec![ui.buttons([undo, redo, hint]), ui.buttons([new, menu])],
        false => vec![ui.buttons([undo, redo, hint, new, menu])],
    };
    if ui.preferences.arrows {
        let button =
            |way| ui.symbol_button(arrow(way), Phrase::new("move").with("direction", way), Action::Push(way));
        rows.insert(
            0,
            ui.buttons([Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(button)),
        );
    }
    View::column(GAP - 2.0, rows).at(ui.layout.controls)
}
