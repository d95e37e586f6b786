//! The coach on screen: reviews, practice, lessons, hints and the live coach.

pub mod advice;
mod graph;
pub mod habits;
pub mod learn;
pub mod lesson;
pub mod moment;
pub mod practice;
pub mod replay;
pub mod sentences;
pub mod summary;
pub mod verdict_view;

use silk2048::controller::Screen;

use crate::app::style::Phrase;
use crate::app::ui::Ui;

/// What the coach has on screen to say, for a screen reader to say once.
pub fn news(ui: &Ui) -> Vec<String> {
    let phrases: Vec<Phrase> = match ui.controller.screen() {
        Screen::Play => advice::news(ui),
        Screen::Review => summary::news(ui),
        Screen::Moment | Screen::Replay => moment::news(ui),
        Screen::Practice => practice::news(ui),
        Screen::Lesson => lesson::news(ui),
        _ => Vec::new(),
    };
    // As one text, so that a verdict is never said without the move that it is about.
    let sentences: Vec<_> = phrases.into_iter().map(|phrase| ui.say(phrase).replace("**", "")).collect();
    (!sentences.is_empty()).then(|| sentences.join(" ")).into_iter().collect()
}
