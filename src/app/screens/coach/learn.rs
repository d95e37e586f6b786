//! The ways to get better: practice that is due, the lessons, and the live coach.

use silk2048::controller::{Action, PracticeAction, ReplayAction, Setting};
use silk2048::review::coach::Lesson;

use super::lesson;
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::widgets::{Button, Row};
use crate::app::ui::{Page, Ui, View};

const PRACTISE_DUE: Action = Action::Practice(PracticeAction::StartDue);
const REVIEW: Action = Action::Replay(ReplayAction::Open { game: None, reviewed: true });

pub fn page(ui: &Ui) -> Page {
    let controller = &ui.controller;
    let can_review = controller.game().moves_played() > 0;
    let review = ui.row("review-this-game").icon(Icon::GraduationCap).detail("review-this-game-detail");
    let unfinished = Lesson::ALL.into_iter().find(|&lesson| !controller.has_finished(lesson));
    let main = match (controller.mistakes_due(), unfinished) {
        (0, Some(lesson)) => ui.button("start-lesson", Action::StartLesson(lesson)).icon(Icon::Play).main(),
        (0, None) => {
            ui.button("review-this-game", REVIEW).icon(Icon::GraduationCap).enabled(can_review).main()
        }
        (due, _) => practise_due(ui, due),
    };
    ui.page("learn")
        .card(ui.list(Lesson::ALL.map(|lesson| lesson_row(ui, lesson))))
        .card(ui.list([practice_row(ui), review.chevron().on_press(REVIEW).enabled(can_review)]))
        .card(live_coach_switch(ui))
        .buttons([main])
}

pub fn practise_due<'a>(ui: &'a Ui, due: usize) -> Button<'a> {
    ui.button(Phrase::new("practise-due").counting("count", due), PRACTISE_DUE).icon(Icon::Dumbbell).main()
}

pub fn live_coach_switch(ui: &Ui) -> View {
    let is_on = ui.controller.settings().live_coach;
    let row = ui.row("live-coach").icon(Icon::Lightbulb).detail("live-coach-detail");
    ui.list([row.switch(is_on, Action::Set(Setting::LiveCoach(!is_on)))])
}

fn lesson_row<'a>(ui: &'a Ui, lesson: Lesson) -> Row<'a> {
    let words = lesson::words(lesson);
    let row =
        ui.row(words.title).detail(words.summary).leading(ui.small_board(&lesson.tasks()[0].board, 44.0));
    let row = if ui.controller.has_finished(lesson) {
        let mark = ui.disc(Some((Icon::Check, Tone::Good)), 24.0);
        row.trailing(mark.spoken_as(accesskit::Role::Label, ui.say("done")))
    } else {
        row.chevron()
    };
    row.on_press(Action::StartLesson(lesson))
}

fn practice_row<'a>(ui: &'a Ui) -> Row<'a> {
    let row = ui.row("your-mistakes").icon(Icon::Dumbbell);
    match (ui.controller.mistakes_due(), ui.controller.mistakes_for_later()) {
        (0, 0) => row.detail("no-mistakes-due"),
        (0, later) => row.detail(Phrase::new("practice-comes-back").counting("count", later)),
        (due, _) => {
            row.detail(Phrase::new("mistakes-due").counting("count", due)).chevron().on_press(PRACTISE_DUE)
        }
    }
}
