//! The title, the scores, and the next tile to make.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::Tile;
use silk2048::look::layout::GOAL_STRIP;
use silk2048::look::{Area, grouped, tile_label};

use crate::app::screens::times;
use crate::app::style::{Phrase, Tone};
use crate::app::ui::{Ui, View};

const GOALS_SHOWN: u8 = 5;
/// Of those, this many are tiles already made, once the player has made that many.
const GOALS_MADE: u8 = 3;
/// The rank of the first tile that takes a merge in any game.
const FIRST_GOAL: u8 = 3;

pub fn title_and_scores(ui: &Ui) -> View {
    let panel = ui.layout.panel;
    let [score_box, best_box] =
        ui.layout.score_boxes().map(|area| Area { left: area.left - panel.left, top: 0.0, ..area });
    let title = ui.fitted("2048".to_owned(), 46.0, FontWeight::BOLD, score_box.left - 12.0);
    let figure = |caption, value, area: Area| ui.figure(caption, grouped(value), area.width).at(area);
    View::row(
        0.0,
        [
            title.meaning(Role::Heading, "2048"),
            figure("score", ui.controller.game().score(), score_box),
            figure("best", ui.controller.best(), best_box),
        ],
    )
}

/// The largest tiles made so far, those that come next, and the clock if there is one.
pub fn goals(ui: &Ui) -> View {
    let largest = ui.controller.game().board().largest().map_or(0, Tile::rank);
    let next = (largest + 1).max(FIRST_GOAL);
    let first = next.saturating_sub(GOALS_MADE).max(FIRST_GOAL);
    let tile_of = |rank: u8| Tile::from_value(1 << rank);
    let chip = |tile: Tile| match tile.rank() {
        rank if rank < next => ui.tile(Some(tile), GOAL_STRIP),
        rank => ui.future_tile(tile, GOAL_STRIP, rank == next),
    };
    let chips = View::row(5.0, (first..first + GOALS_SHOWN).filter_map(tile_of).map(chip)).silent();
    let words = tile_of(next).map(|tile| Phrase::new("next-goal").with("tile", tile_label(tile, 6)));
    let trailing = times::clock(ui).or(words.map(|words| ui.quiet_rich(words, Tone::Plain)));
    View::row(8.0, [chips.growing(), trailing.into()])
}
