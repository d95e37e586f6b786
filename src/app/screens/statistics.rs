use bevy::prelude::*;
use silk2048::controller::{Action, MyGamesAction};
use silk2048::look::{grouped, tile_label};

use super::game_facts::percentage;
use super::menu::size_choices;
use crate::app::style::Phrase;
use crate::app::ui::{Page, Ui, View};

pub fn page(ui: &Ui) -> Page {
    let (size, statistics) = (ui.controller.statistics_size(), ui.controller.statistics());
    let none = || "–".to_owned();
    let counts = ui.figures([
        ("games-played", grouped(statistics.games.len() as u64)),
        ("win-rate", statistics.win_rate().map_or_else(none, percentage)),
        ("best-tile", statistics.best_tile.map_or_else(none, |tile| tile_label(tile, 6))),
    ]);
    let bests = ui.figures([
        ("best-score", grouped(ui.controller.best_on(size))),
        ("best-without-undo", grouped(statistics.best_without_undo)),
    ]);
    let scores: Vec<_> = statistics.decided().map(|game| game.score).collect();
    ui.page("statistics")
        .card(ui.card([size_choices(ui, size, |size| Action::MyGames(MyGamesAction::ShowSize(size)))]))
        .card(ui.card([counts, bests]))
        .card(over_time(ui, &scores))
        .card(ui.quiet("statistics-note").centred())
}

fn over_time(ui: &Ui, scores: &[u64]) -> Option<View> {
    let &highest = scores.iter().max().filter(|_| scores.len() > 1)?;
    let latest: Vec<_> = scores.iter().rev().take(10).map(|&score| grouped(score)).collect();
    let chart = ui
        .chart("score-over-time")
        .with_card_title(None)
        .area(scores.iter().enumerate().map(|(index, &score)| vec2(index as f32, score as f32)))
        .y_labels([0, highest].map(|score| (score as f32, grouped(score))))
        .described(Phrase::new("latest-scores").with("scores", latest.join("; ")));
    Some(ui.card([chart]))
}
