//! The playing screen.

pub mod gain;
mod game_over;
mod header;
mod message;

pub use message::hint_phrase;
use silk2048::Direction;
use silk2048::controller::{Action, AssistAction, GameAction, Screen};
use silk2048::gesture::Shortcut;
use silk2048::look::layout::{CONTROL, GOAL_STRIP, SCORE_HEADER, TOOL_BAR};

use super::{notices, times};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::{BoardOverlay, Page, Ui, View};

const KEYS: [(Shortcut, Action); 8] = [
    (Shortcut::Undo, Action::Undo),
    (Shortcut::Redo, Action::Redo),
    (Shortcut::NewGame, Action::Game(GameAction::New(None))),
    (Shortcut::PreviousGame, Action::Game(GameAction::GoBack)),
    (Shortcut::Hint, Action::Assist(AssistAction::Hint)),
    (Shortcut::PlayOrPause, Action::Assist(AssistAction::ToggleAutoplay)),
    (Shortcut::Faster, Action::Assist(AssistAction::Faster)),
    (Shortcut::Slower, Action::Assist(AssistAction::Slower)),
];

pub fn page(ui: &Ui) -> Page {
    let page =
        Page::new(ui.say("game"), header::title_and_scores(ui), SCORE_HEADER).moving_tiles(Action::Move);
    let page = KEYS.into_iter().fold(page, |page, (shortcut, action)| page.on(shortcut, action));
    let page = if ui.controller.game().is_over() { when_over(ui, page) } else { while_playing(ui, page) };
    page.footer(tool_bar(ui), TOOL_BAR)
}

fn while_playing(ui: &Ui, page: Page) -> Page {
    let overlay = match ui.controller.hint() {
        Some(hint) => BoardOverlay::default().arrow(hint.best, Tone::Good),
        None => BoardOverlay::default(),
    };
    let (message, room) = message::view(ui);
    let page = page.strip(header::goals(ui), GOAL_STRIP).with_board(room).overlay(overlay).card(message);
    let page = page.card(times::splits(ui).filter(|_| ui.layout.is_wide()));
    if ui.controller.settings().arrows { page.footer(arrows(ui), CONTROL) } else { page }
}

fn when_over(ui: &Ui, page: Page) -> Page {
    page.with_board(game_over::HEIGHT)
        .card(game_over::card(ui))
        .card(notices::card(ui))
        .card(times::splits(ui))
}

fn tool_bar(ui: &Ui) -> View {
    let controller = &ui.controller;
    ui.tool_bar([
        ui.button("undo", Action::Undo).icon(Icon::Undo2).enabled(controller.can_undo()),
        ui.button("redo", Action::Redo).icon(Icon::Redo2).enabled(controller.can_redo()),
        ui.button("hint", Action::Assist(AssistAction::Hint))
            .icon(Icon::Lightbulb)
            .enabled(!controller.game().is_over() && !controller.is_unaided()),
        ui.button("menu", Action::Show(Screen::Menu)).icon(Icon::Menu),
        ui.button("new", Action::Game(GameAction::New(None))).icon(Icon::Plus),
    ])
}

fn arrows(ui: &Ui) -> View {
    let arrows = [
        (Icon::ArrowLeft, Direction::Left),
        (Icon::ArrowUp, Direction::Up),
        (Icon::ArrowDown, Direction::Down),
        (Icon::ArrowRight, Direction::Right),
    ];
    ui.buttons(arrows.map(|(icon, way)| {
        ui.icon_button(icon, Phrase::new("move").with("direction", way), Action::Move(way))
    }))
}
