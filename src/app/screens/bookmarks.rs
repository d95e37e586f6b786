//! The positions that the player has kept.

use std::cmp::Reverse;

use silk2048::controller::Action;
use silk2048::daily::Date;
use silk2048::store::Bookmark;

use crate::app::screens::parts::game_facts::{joined, short_date, top_tile};
use crate::app::style::Phrase;
use crate::app::ui::{Page, Ui};

const BOARD_SIDE: f32 = 88.0;

pub fn page(ui: &Ui) -> Page {
    let mut bookmarks: Vec<_> = ui.controller.progress().bookmarks.values().copied().collect();
    bookmarks.sort_by_key(|bookmark| Reverse(bookmark.created));
    let row = |&Bookmark { board, score, created }: &Bookmark| {
        let points = (score > 0).then(|| ui.say(Phrase::new("points").counting("score", score)));
        let date = Date::from_number((ui.calendar.date_of)(created)).map(|date| short_date(ui, date));
        ui.row(joined([board.size().to_string(), ui.say(top_tile(&board))]))
            .leading(ui.small_board(&board, BOARD_SIDE, &[]))
            .detail(joined(points.into_iter().chain(date)))
            .on_press(Action::OpenBookmark(board))
    };
    let contents = if bookmarks.is_empty() {
        ui.card([ui.body("no-bookmarks")])
    } else {
        ui.list(bookmarks.iter().map(row))
    };
    ui.page("bookmarks").card(contents)
}
