//! The positions that the player has kept.

use silk2048::controller::{Action, AnalysisAction};
use silk2048::daily::Date;
use silk2048::language::dates::full_date;
use silk2048::store::Bookmark;

use super::game_facts::joined;
use crate::app::style::Phrase;
use crate::app::ui::{Page, Ui};

const BOARD_SIDE: f32 = 104.0;

pub fn page(ui: &Ui) -> Page {
    let bookmarks = ui.controller.bookmarks();
    let row = |&Bookmark { board, score, created }: &Bookmark| {
        let largest = board.largest().map_or(0, |tile| tile.value());
        let points = (score > 0).then(|| ui.say(Phrase::new("points").counting("score", score)));
        let date = Date::from_number((ui.calendar.date_of)(created)).map(|date| ui.say(full_date(date)));
        ui.row(Phrase::new("bookmark-title").with("size", board.size()).with("tile", largest))
            .leading(ui.small_board(&board, BOARD_SIDE))
            .detail(joined(points.into_iter().chain(date)))
            .chevron()
            .on_press(Action::Analysis(AnalysisAction::OpenBookmark(board)))
    };
    let contents = if bookmarks.is_empty() {
        ui.card([ui.body("no-bookmarks")])
    } else {
        ui.list(bookmarks.iter().map(row))
    };
    ui.page("bookmarks").card(contents)
}
