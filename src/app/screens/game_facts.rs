//! The words that describe a game, wherever it is shown.

use silk2048::look::grouped;
use silk2048::store::Summary;
use silk2048::{Aids, Origin};

use crate::app::style::{Phrase, Words};

pub fn tally(score: u64, moves: usize) -> Phrase {
    Phrase::new("tally").with("score", grouped(score)).counting("moves", moves)
}

/// Why a game is not an ordinary one of the player's own.
pub fn marks(origin: Origin, aids: Aids, words: &Words) -> Vec<String> {
    let help = if aids.autoplay { Some("mark-autoplay") } else { aids.hints.then_some("mark-hints") };
    origin_mark(origin).into_iter().chain(help).map(|mark| words.say(mark)).collect()
}

/// Facts on one line.
pub fn joined(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().collect::<Vec<_>>().join(" · ")
}

/// One line to paste into a chat, honest about where the game came from and the help that it had.
pub fn result_line(game: &Summary, words: &Words) -> String {
    let title = match game.daily_date() {
        Some(date) => words.say(Phrase::new("result-daily").with("date", written_date(date))),
        None => {
            let origin = origin_mark(game.origin()).map(|mark| words.say(mark));
            joined([format!("silk2048 {}", game.board.size())].into_iter().chain(origin))
        }
    };
    let yes_or_no = |used| if used { "yes" } else { "no" };
    let aids = game.aids();
    words.say(
        Phrase::new("result-line")
            .with("title", title)
            .with("score", grouped(game.score))
            .with("tile", game.board.largest().map_or(0, |tile| tile.value()))
            .counting("moves", game.moves)
            .with("undo", yes_or_no(aids.undo))
            .with("help", yes_or_no(aids.hints || aids.autoplay)),
    )
}

/// 20261231 as 2026-12-31.
pub fn written_date(date: u64) -> String {
    format!("{}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
}

pub fn percentage(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

const fn origin_mark(origin: Origin) -> Option<&'static str> {
    match origin {
        Origin::Daily => Some("mark-daily"),
        Origin::Position => Some("mark-position"),
        Origin::Imported => Some("mark-imported"),
        Origin::Practice => Some("mark-practice"),
        _ => None,
    }
}
