//! The playing screen.

pub mod gain;
mod game_over;
mod header;
mod message;
mod milestones;
mod side_list;

pub use milestones::{how_to_move, phrase as milestone_phrase, won};
use silk2048::Direction;
use silk2048::controller::{Action, AnalysisAction, AssistAction, GameAction, Screen};
use silk2048::gesture::Shortcut;
use silk2048::look::layout::{CONTROL, GAP, GOAL_STRIP, MESSAGE, SCORE_HEADER, TOOL_BAR};

use super::coach::advice;
use super::{notices, times};
use crate::app::style::{Icon, Phrase};
use crate::app::ui::widgets::Button;
use crate::app::ui::{Page, Ui, View};

const KEYS: [(Shortcut, Action); 8] = [
    (Shortcut::Undo, Action::Undo),
    (Shortcut::Redo, Action::Redo),
    (Shortcut::NewGame, Action::Game(GameAction::New(None))),
    (Shortcut::PreviousGame, Action::Game(GameAction::GoBack)),
    (Shortcut::PlayOrPause, Action::Assist(AssistAction::ToggleAutoplay)),
    (Shortcut::Faster, Action::Assist(AssistAction::Faster)),
    (Shortcut::Slower, Action::Assist(AssistAction::Slower)),
    (Shortcut::Letter('x'), Action::Analysis(AnalysisAction::Open)),
];

pub fn page(ui: &Ui) -> Page {
    let page =
        Page::new(ui.say("game"), header::title_and_scores(ui), SCORE_HEADER).moving_tiles(Action::Move);
    let page = KEYS.into_iter().fold(page, |page, (shortcut, action)| page.on(shortcut, action));
    let page = page.on(Shortcut::Hint, advice::hint_action(ui));
    let is_ended = ui.controller.game().is_over() || ui.controller.is_challenge_ended();
    if is_ended && ui.controller.autoplay().is_none() { when_over(ui, page) } else { while_playing(ui, page) }
}

fn while_playing(ui: &Ui, page: Page) -> Page {
    let (message, room) = message::view(ui);
    let page = page
        .strip(header::ladder(ui), GOAL_STRIP)
        .with_board(room)
        .overlay(advice::overlay(ui))
        .card(message);
    let page = side_list::add_to(page.card(times::splits(ui).filter(|_| ui.layout.is_wide())), ui, true);
    with_arrows(ui, page).footer(tool_bar(ui), TOOL_BAR)
}

/// Adds buttons that move the tiles, for a player who has asked for them.
pub fn with_arrows(ui: &Ui, page: Page) -> Page {
    if ui.controller.settings().arrows { page.footer(arrows(ui), CONTROL) } else { page }
}

fn when_over(ui: &Ui, page: Page) -> Page {
    let notice = notices::card(ui);
    let room = game_over::HEIGHT + if notice.is_some() { MESSAGE + GAP } else { 0.0 };
    let page = page.with_board(room).card(game_over::card(ui)).card(times::splits(ui)).notice(notice);
    side_list::add_to(page, ui, false).footer(game_over::footer(ui), Button::HEIGHT)
}

fn tool_bar(ui: &Ui) -> View {
    let controller = &ui.controller;
    ui.tool_bar([
        ui.button("undo", Action::Undo).icon(Icon::Undo2).enabled(controller.can_undo()),
        ui.button("redo", Action::Redo).icon(Icon::Redo2).enabled(controller.can_redo()),
        ui.button("hint", Action::Assist(AssistAction::Hint))
            .icon(Icon::Lightbulb)
            .enabled(!controller.game().is_over() && !controller.is_unaided()),
        ui.button("learn", Action::Show(Screen::Learn)).icon(Icon::GraduationCap),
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
