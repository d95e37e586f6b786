//! The playing screen.

mod achievements;
pub mod advice;
mod ending;
pub mod gain;
mod game_over;
mod header;
mod message;
mod side_list;
mod today;

pub use achievements::phrase as achievement_phrase;
pub use ending::won;
use silk2048::controller::{Action, AssistAction, GameAction, Screen};
use silk2048::gesture::Shortcut;
use silk2048::look::layout::{GAME_OVER, GAP, MESSAGE, Reserved, SCORE_HEADER, TOOL_BAR};

use crate::app::screens::parts::moving::moving_tiles;
use crate::app::screens::parts::{notices, times};
use crate::app::style::Icon;
use crate::app::ui::widgets::Button;
use crate::app::ui::{Page, Ui, View};

/// The question before the first hint, in a language with long words.
const TALLEST_MESSAGE: f32 = 150.0;

const KEYS: [(Shortcut, Action); 8] = [
    (Shortcut::Undo, Action::Undo),
    (Shortcut::Redo, Action::Redo),
    (Shortcut::NewGame, Action::Game(GameAction::New(None))),
    (Shortcut::PreviousGame, Action::Game(GameAction::GoBack)),
    (Shortcut::PlayOrPause, Action::Assist(AssistAction::ToggleAutoplay)),
    (Shortcut::Faster, Action::Assist(AssistAction::Faster)),
    (Shortcut::Slower, Action::Assist(AssistAction::Slower)),
    (Shortcut::Letter('x'), Action::Analyse),
];

pub fn page(ui: &Ui) -> Page {
    let page = Page::new(ui.say("game"), header::title_and_scores(ui), SCORE_HEADER);
    let page = KEYS.into_iter().fold(page, |page, (shortcut, action)| page.on(shortcut, action));
    let page = page.on(Shortcut::Hint, advice::hint_action(ui));
    if ui.play().is_ended() && ui.play().autoplay().is_none() && ui.have_tiles_landed() {
        when_over(ui, page)
    } else {
        while_playing(ui, page)
    }
}

/// Nothing on it scrolls, so that a swipe anywhere is a move.
fn while_playing(ui: &Ui, page: Page) -> Page {
    let splits = splits_beside_board(ui);
    let page = page
        .with_board(MESSAGE)
        .overlay(ending::overlay(ui).unwrap_or_else(|| advice::overlay(ui)))
        .card(message::view(ui, splits.is_none()))
        .with_cards_whole()
        .card(splits);
    let page = if ui.controller.clock().is_some() {
        page
    } else {
        side_list::add_to(page, ui, !today::is_shown(ui))
    };
    moving_tiles(ui, page).footer(tool_bar(ui), TOOL_BAR)
}

fn splits_beside_board(ui: &Ui) -> Option<View> {
    let Reserved { above, below } = Reserved::for_playing(ui.settings().arrows);
    let room = ui.layout.panel.height - above - below - (TALLEST_MESSAGE - MESSAGE) - GAP;
    times::splits(ui, times::splits_fitting(room)).filter(|_| ui.layout.is_wide())
}

fn when_over(ui: &Ui, page: Page) -> Page {
    // Trouble takes the place of news, since a phone has no room for both.
    let has_alert = ui.controller.alert().is_some();
    let notice = notices::card_under_game(ui).filter(|_| !has_alert);
    if let Some(today) = today::card(ui) {
        return today::under_ended_game(ui, page, today).notice(notice);
    }
    let page = page
        .moving_tiles(Action::Move)
        .with_board(GAME_OVER + if notice.is_some() { MESSAGE + GAP } else { 0.0 })
        .overlay(ending::overlay(ui).unwrap_or_default());
    let page = page.card(game_over::card(ui, has_alert || notice.is_some())).with_cards_whole();
    let page = page.card(times::splits(ui, times::SPLITS_LISTED)).notice(notice);
    side_list::add_to(page, ui, false).footer(game_over::footer(ui), Button::HEIGHT)
}

fn tool_bar(ui: &Ui) -> View {
    let undo = ui.button("undo", Action::Undo).icon(Icon::Undo2).enabled(ui.play().can_undo());
    let redo = ui.play().can_redo().then(|| ui.button("redo", Action::Redo).icon(Icon::Redo2));
    ui.tool_bar(
        [undo].into_iter().chain(redo).chain([
            ui.button("hint", Action::Assist(AssistAction::Hint))
                .icon(Icon::Lightbulb)
                .enabled(ui.play().can_be_helped()),
            ui.button("learn", Action::Show(Screen::Learn)).icon(Icon::GraduationCap),
            ui.button("menu", Action::Show(Screen::Menu)).icon(Icon::Menu),
            ui.button("new", Action::Game(GameAction::New(None))).icon(Icon::Plus),
        ]),
    )
}
