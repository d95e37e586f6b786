//! The player's records, on one size and on all of them.

use silk2048::Size;
use silk2048::controller::{Action, MyGamesAction};
use silk2048::look::{grouped, tile_label};
use silk2048::store::{Contest, Statistics};

use crate::app::screens::game_facts::{joined, percentage};
use crate::app::style::{Icon, Phrase};
use crate::app::ui::{Page, Ui, View};

const NO_FIGURE: &str = "–";

pub fn page(ui: &Ui) -> Page {
    let row = |size: Size| {
        let (statistics, best) = (ui.controller.statistics_on(size), ui.controller.best_on(size));
        let games = Phrase::new("game-count").counting("games", statistics.games.len());
        let without_undo = (statistics.best_without_undo > 0)
            .then(|| Phrase::new("score-without-undo").with("score", grouped(statistics.best_without_undo)));
        let is_chosen = size == ui.controller.statistics_size();
        let mark =
            ui.icon(if is_chosen { Icon::Check } else { Icon::ChevronRight }, 20.0).coloured(ui.theme.muted);
        ui.row(size.to_string())
            .leading(ui.tile(statistics.best_tile, 40.0).silent())
            .detail(joined([Some(games), without_undo].into_iter().flatten().map(|fact| ui.say(fact))))
            .trailing(ui.strong(score_or_dash(best)))
            .trailing(mark)
            .on_press(Action::MyGames(MyGamesAction::ShowSize(size)))
    };
    ui.page("records-by-size").card(ui.list(Size::PLAYABLE.map(row)))
}

pub fn card(ui: &Ui, size: Size, statistics: &Statistics) -> View {
    let scores = ui.figures([
        ("best-score", score_or_dash(ui.controller.best_on(size))),
        ("best-without-undo", score_or_dash(statistics.best_without_undo)),
        ("unaided", score_or_dash(ui.controller.best_in(Contest { size, unaided: true }))),
    ]);
    let counts = ui.figures([
        ("games-played", grouped(statistics.games.len() as u64)),
        ("win-rate", statistics.win_rate().map_or_else(|| NO_FIGURE.to_owned(), percentage)),
        ("best-tile", statistics.best_tile.map_or_else(|| NO_FIGURE.to_owned(), |tile| tile_label(tile, 6))),
    ]);
    ui.titled_card("records", [scores, counts])
}

fn score_or_dash(score: u64) -> String {
    if score > 0 { grouped(score) } else { NO_FIGURE.to_owned() }
}
