//! One file a screen.

mod games;
pub mod header;
mod keys;
mod menu;
mod message;
mod playing;
mod replay;
mod settings;
mod share;
mod statistics;

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::{Board, Cell};

use super::Ui;
use super::controls::Control;
use super::view::View;
use super::widgets::{RADIUS, as_control};
use crate::app::action::Action;
use crate::app::announce::cell_text;
use crate::app::screen::Screen;

pub fn root(ui: &Ui) -> View {
    let screen = match ui.screens.top() {
        Screen::Play => playing::view(ui),
        Screen::Menu => menu::view(ui),
        Screen::Settings => settings::view(ui),
        Screen::Keys => keys::view(ui),
        Screen::Games => games::list(ui),
        Screen::Kept(id) => games::one(ui, id),
        Screen::Statistics => statistics::view(ui),
        Screen::Share(game) => share::view(ui, game),
        Screen::Replay => replay::view(ui),
    };
    let status = View::default().meaning(Role::Status, ui.announcement.text.clone());
    whole_window().holding([screen, alert(ui), status])
}

fn whole_window() -> View {
    View::new(Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    })
}

/// Trouble, over the top of any screen until it is pressed.
fn alert(ui: &Ui) -> View {
    let Some(phrase) = &ui.notices.alert else { return View::nothing() };
    let (text, sheet) = (ui.say(phrase.clone()), ui.layout.sheet());
    let words = View::text(text.clone(), 14.0, FontWeight::MEDIUM, ui.theme.page).growing();
    let cross = View::text("×".into(), 20.0, FontWeight::SEMIBOLD, ui.theme.page);
    let view = View::row(12.0, [words, cross]).padded(14.0, 12.0).filled(ui.theme.accent, RADIUS).raised();
    let view = view
        .at(Rect { min: vec2(sheet.min.x, ui.layout.page.min.y), ..sheet })
        .styled(|node| node.height = Val::Auto);
    let view = view.spoken_as(Role::Button, format!("{text} {}", ui.say("dismiss")));
    as_control(view, Control::new(Action::DismissAlert, ui.theme.accent)).entering("alert", vec2(0.0, -16.0))
}

/// The board as screen readers get it: unseen cells over the drawn ones.
fn board_grid(ui: &Ui, board: &Board) -> View {
    let side = board.size().side();
    let cell = |cell| View::default().growing().meaning(Role::GridCell, cell_text(board, cell, &ui.words));
    let row = |row| {
        View::default()
            .growing()
            .meaning(Role::Row, "")
            .holding((0..side).map(|column| cell(Cell { row, column })))
    };
    View::column(0.0, (0..side).map(row)).at(ui.layout.board).meaning(Role::Grid, ui.say("board"))
}
