//! Finding the better move on boards from the player's own games.

use bevy::prelude::*;
use silk2048::controller::{Action, Exercise, Practice, PracticeAction};
use silk2048::daily::Date;
use silk2048::gesture::Shortcut;
use silk2048::language::dates::day_and_month;
use silk2048::review::coach::Verdict;
use silk2048::store::Mistake;

use super::{moment, sentences, verdict_view};
use crate::app::screens::playing::with_arrows;
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::{Device, Page, Ui, View};

/// The dashes and the task, over the words that say where the board is from.
const ABOVE_SOURCE: f32 = 43.0;
const ROOM_FOR_VERDICT: f32 = 118.0;
const SHOW_ANSWER: Action = Action::Practice(PracticeAction::ShowAnswer);

pub fn page(ui: &Ui) -> Page {
    let page = ui.page("practice");
    let Some(practice) = ui.controller.practice() else { return page };
    let Some(exercise) = practice.exercise() else { return ending(ui, page, practice) };

    let task = View::column(0.0, [ui.strong("find-better-move"), ui.quiet(source(ui, &exercise.mistake))]);
    let page = page
        .trailing(ui.quiet(moment::place_among(practice.place(), practice.exercises().len())))
        .strip(View::column(10.0, [steps(ui, practice), task]), ABOVE_SOURCE + source_height(ui, practice))
        .with_board(ROOM_FOR_VERDICT)
        .moving_tiles(Action::Move)
        .on(Shortcut::Hint, SHOW_ANSWER);
    let page = match practice.verdict() {
        Some(verdict) => with_verdict(ui, page, exercise, verdict),
        None => page.card(how_to_answer(ui)),
    };
    let page = with_arrows(ui, page);
    if practice.is_solved() {
        page.buttons([
            ui.button("play-on", Action::Practice(PracticeAction::PlayOn))
                .icon(Icon::Play)
                .enabled(!ui.controller.shown_board().is_stuck()),
            ui.button("next", Action::Practice(PracticeAction::Next)).icon(Icon::ChevronRight).main(),
        ])
    } else {
        let answer = ui.button("show-answer", SHOW_ANSWER).icon(Icon::Eye);
        page.buttons([answer.enabled(exercise.analysis.is_some())])
    }
}

pub(super) fn news(ui: &Ui) -> Vec<Phrase> {
    let Some(practice) = ui.controller.practice() else { return Vec::new() };
    match (practice.exercise(), practice.verdict()) {
        (None, _) => vec![result(practice)],
        (Some(exercise), None) => vec![source(ui, &exercise.mistake), Phrase::new("find-better-move")],
        (Some(exercise), Some(verdict)) => vec![headline(exercise, verdict), sentences::verdict(verdict)],
    }
}

pub(super) fn how_to_answer(ui: &Ui) -> View {
    let words = match *ui.device {
        Device::Keyboard => "answer-by-keys",
        Device::Touch => "answer-by-touch",
        Device::Gamepad => "answer-by-gamepad",
    };
    View::column(0.0, [ui.quiet(words).centred()]).padded(8.0, 8.0)
}

/// A tinted card that says at once whether a try was good, and why.
pub(super) fn answer_card(ui: &Ui, is_good: bool, headline: Phrase, why: Option<Phrase>) -> View {
    let (icon, tone) = if is_good { (Icon::CircleCheck, Tone::Good) } else { (Icon::CircleX, Tone::Bad) };
    let key = format!("{headline:?} {why:?}");
    let words = View::column(2.0, [Some(ui.toned(headline, tone)), why.map(|why| ui.rich(why))]);
    ui.tinted_message(icon, tone, words, []).entering(key, vec2(0.0, 10.0))
}

fn with_verdict(ui: &Ui, page: Page, exercise: &Exercise, verdict: &Verdict) -> Page {
    let Mistake { board, played, .. } = exercise.mistake;
    let card =
        answer_card(ui, verdict.is_good(), headline(exercise, verdict), Some(sentences::verdict(verdict)));
    let (overlay, detail) = if verdict.is_good() {
        let chances = exercise.analysis.map(|analysis| verdict_view::chances(ui, &analysis, Some(played)));
        (verdict_view::overlay_after(verdict, &board, verdict.played), ui.card([chances]))
    } else {
        (verdict_view::overlay(verdict), verdict_view::outcomes(ui, &board, verdict))
    };
    page.overlay(overlay).card(card).card(detail)
}

fn headline(exercise: &Exercise, verdict: &Verdict) -> Phrase {
    let message = match exercise.was_found {
        _ if !verdict.is_good() => "answer-wrong",
        Some(true) => "answer-right",
        _ => "answer-right-at-last",
    };
    Phrase::new(message).with("best", verdict.best)
}

fn source(ui: &Ui, mistake: &Mistake) -> Phrase {
    let phrase = match Date::from_number((ui.calendar.date_of)(mistake.played_at)) {
        Some(date) if Some(date) != ui.controller.today() => {
            Phrase::new("from-earlier-game").with("date", day_and_month(date))
        }
        _ => Phrase::new("from-todays-game"),
    };
    phrase.counting("move", mistake.move_number).with("played", mistake.played)
}

/// That of the longest, so that the board stays where it is.
fn source_height(ui: &Ui, practice: &Practice) -> f32 {
    let height = |exercise: &Exercise| ui.quiet_height(source(ui, &exercise.mistake));
    practice.exercises().iter().map(height).fold(0.0, f32::max)
}

fn steps(ui: &Ui, practice: &Practice) -> View {
    let tone = |(place, exercise): (usize, &Exercise)| match exercise.was_found {
        Some(true) => Some(Tone::Good),
        Some(false) => Some(Tone::Bad),
        None => (place == practice.place()).then_some(Tone::Muted),
    };
    ui.steps(practice.exercises().iter().enumerate().map(tone))
}

fn missed(practice: &Practice) -> usize {
    practice.exercises().iter().filter(|exercise| exercise.was_found != Some(true)).count()
}

fn result(practice: &Practice) -> Phrase {
    let count = practice.exercises().len();
    Phrase::new("practice-result").counting("found", count - missed(practice)).counting("count", count)
}

fn ending(ui: &Ui, page: Page, practice: &Practice) -> Page {
    let (mark, note) = match missed(practice) {
        0 => ((Icon::Check, Tone::Good), Phrase::new("practice-all-found")),
        missed => {
            ((Icon::Calendar, Tone::Info), Phrase::new("practice-comes-back").counting("count", missed))
        }
    };
    let words = [ui.disc(Some(mark), 56.0), ui.heading(result(practice)).centred(), ui.body(note).centred()];
    let card = ui.card([View::column(10.0, words).centred().padded(0.0, 12.0), steps(ui, practice)]);

    let due = ui.controller.mistakes_due();
    let done = ui.button("done", Action::Back).icon(Icon::Check);
    let buttons = if due > 0 { vec![super::learn::practise_due(ui, due), done] } else { vec![done.main()] };
    page.card(card).buttons(buttons)
}
