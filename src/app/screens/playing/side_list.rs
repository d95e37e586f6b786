//! Where to go next, for a window with room to spare beside the board.

use silk2048::controller::{Action, Screen};

use crate::app::screens::parts::daily;
use crate::app::style::Icon;
use crate::app::ui::{Page, Ui};

/// A lower panel needs its room for messages.
const LEAST_PANEL_HEIGHT: f32 = 500.0;

/// Without the daily challenge where the page already leads to it, or where it is in play.
pub fn add_to(page: Page, ui: &Ui, has_daily: bool) -> Page {
    if !ui.layout.is_wide() || ui.layout.panel.height < LEAST_PANEL_HEIGHT {
        return page;
    }
    let row = |label, icon, screen| ui.row(label).icon(icon).chevron().on_press(Action::Show(screen));
    let in_play = ui.play().challenge().map(|challenge| challenge.date());
    let daily = ui
        .controller
        .today()
        .filter(|&today| has_daily && in_play != Some(today))
        .map(|today| daily::row(ui, today));
    let others = if !ui.settings().has_played {
        vec![row("how-to-play", Icon::CircleQuestionMark, Screen::HowToPlay)]
    } else {
        vec![
            row("progress", Icon::TrendingUp, Screen::Progress),
            row("games", Icon::Library, Screen::MyGames),
        ]
    };
    // The board is beside the panel, so it gives up no height for this.
    page.footer(ui.list(daily.into_iter().chain(others)), 0.0)
}
