//! Where to go next, for a window with room to spare beside the board.

use silk2048::controller::{Action, Screen};

use crate::app::screens::daily;
use crate::app::style::Icon;
use crate::app::ui::{Page, Ui};

const HEIGHT: f32 = 150.0;
/// A lower panel needs its room for messages.
const LEAST_PANEL_HEIGHT: f32 = 500.0;

pub fn add_to(page: Page, ui: &Ui) -> Page {
    if !ui.layout.is_wide() || ui.layout.panel.height < LEAST_PANEL_HEIGHT {
        return page;
    }
    let row = |label, icon, screen| ui.row(label).icon(icon).chevron().on_press(Action::Show(screen));
    let last = if ui.controller.is_new_player() {
        row("how-to-play", Icon::CircleQuestionMark, Screen::HowToPlay)
    } else {
        row("games", Icon::Library, Screen::MyGames)
    };
    let daily = ui.controller.today().map(|today| daily::menu_row(ui, today));
    let rows = daily.into_iter().chain([row("progress", Icon::TrendingUp, Screen::Statistics), last]);
    page.footer(ui.list(rows), HEIGHT)
}
