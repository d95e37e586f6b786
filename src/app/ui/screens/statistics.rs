use accesskit::Role;
use bevy::prelude::*;
use silk2048::look::{grouped, tile_label};
use silk2048::store::Statistics;

use super::menu::size_choices;
use crate::app::action::{Action, ShelfAction};
use crate::app::ui::Ui;
use crate::app::ui::controls::Control;
use crate::app::ui::view::View;
use crate::app::ui::widgets::as_control;
use crate::app::words::Phrase;

pub fn view(ui: &Ui) -> View {
    let (size, width) = (ui.shelf.size, ui.layout.sheet().width());
    let Statistics { scores, wins, best_tile, best_without_undo } = Statistics::of(ui.shelf.games(), size);
    let figures = |all: Vec<(&'static str, String)>| {
        let share = width / all.len() as f32;
        let figure = |(caption, value)| ui.figure(caption, value, share).growing().padded(0.0, 9.0);
        View::row(6.0, all.into_iter().map(figure))
    };
    let none = || "–".to_owned();
    let counts = vec![
        ("games-played", grouped(scores.len() as u64)),
        (
            "win-rate",
            (wins * 100 + scores.len() / 2)
                .checked_div(scores.len())
                .map_or_else(none, |rate| format!("{rate}%")),
        ),
        ("best-tile", best_tile.map_or_else(none, |tile| tile_label(tile, 6))),
    ];
    let bests = vec![
        ("best-score", grouped(ui.play.session.best_on(size))),
        ("best-without-undo", grouped(best_without_undo)),
    ];
    ui.sheet(
        "statistics",
        [
            size_choices(ui, size, |size| Action::Shelf(ShelfAction::Statistics(size))),
            View::column(6.0, [figures(counts), figures(bests), over_time(ui, &scores, width)]),
            ui.quiet(ui.say("statistics-note")),
        ],
    )
}

fn over_time(ui: &Ui, scores: &[u64], width: f32) -> View {
    let Some(&highest) = scores.iter().max().filter(|_| scores.len() > 1) else { return View::nothing() };
    let shares: Vec<_> = scores.iter().map(|&score| score as f32 / highest.max(1) as f32).collect();
    let caption = View::row(8.0, [ui.quiet(ui.say("score-over-time")).growing(), ui.quiet(grouped(highest))]);
    let latest: Vec<_> = scores.iter().rev().take(10).map(|&score| grouped(score)).collect();
    let panel = ui.panel(6.0, [caption, ui.chart(&shares, vec2(width - 24.0, 120.0), f32::max)]);
    let spoken = ui.say(Phrase::new("latest-scores").with("scores", latest.join("; ")));
    as_control(panel.spoken_as(Role::Note, spoken), Control::new(Action::Interrupt, ui.theme.button))
}
