//! The words that describe a game, wherever it is shown.

use silk2048::daily::Date;
use silk2048::language::dates::{day_and_month, full_date};
use silk2048::language::figures::percentage;
use silk2048::{Aids, Board, Origin};

use crate::app::style::{Phrase, Words};
use crate::app::ui::Ui;

pub fn tally(score: u64, moves: usize) -> Phrase {
    Phrase::new("tally").counting("score", score).counting("moves", moves)
}

pub fn top_tile(board: &Board) -> Phrase {
    Phrase::new("top-tile").with("tile", board.largest().map_or(0, |tile| tile.value()))
}

pub fn move_count(moves: usize) -> Phrase {
    Phrase::new("moves").counting("moves", moves)
}

/// Why a game is not an ordinary one of the player's own.
pub fn marks(origin: Origin, aids: Aids, words: &Words) -> Vec<String> {
    let help = if aids.autoplay { Some("mark-autoplay") } else { aids.hints.then_some("mark-hints") };
    origin_mark(origin).into_iter().chain(help).map(|mark| words.say(mark)).collect()
}

/// With its year only if that is not this one.
pub fn short_date(ui: &Ui, date: Date) -> String {
    let is_this_year = ui.controller.today().is_some_and(|today| today.year() == date.year());
    ui.say(if is_this_year { day_and_month(date) } else { full_date(date) })
}

/// Facts on one line.
pub fn joined(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().collect::<Vec<_>>().join(" · ")
}

pub const fn origin_mark(origin: Origin) -> Option<&'static str> {
    match origin {
        Origin::Daily | Origin::Challenge => Some("mark-daily"),
        Origin::Position => Some("mark-position"),
        Origin::Imported => Some("mark-imported"),
        Origin::Practice => Some("mark-practice"),
        _ => None,
    }
}

pub fn place_among(nth: usize, count: usize) -> Phrase {
    Phrase::new("nth-of").counting("nth", nth + 1).counting("count", count)
}

/// Rounded down, as in the console, so that 100 means what it says.
pub fn accuracy_text(accuracy: f32) -> String {
    accuracy.floor().to_string()
}

pub fn reviewing(share: f32) -> Phrase {
    Phrase::new("reviewing").with("share", percentage(share))
}

pub fn waiting_for_solver(ui: &Ui) -> Phrase {
    let loading = |share| Phrase::new("solver-loading").with("share", percentage(share));
    ui.controller.thinking().loaded_share().map_or(Phrase::new("thinking"), loading)
}
