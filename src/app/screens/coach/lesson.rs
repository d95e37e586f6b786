//! A lesson: one thing to do on each of a few boards.

use silk2048::controller::{Action, LessonRun};
use silk2048::review::coach::Lesson;

use super::practice::{answer_card, how_to_answer};
use super::{moment, sentences, verdict_view};
use crate::app::screens::playing::with_arrows;
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::{BoardOverlay, Page, Ui, View};

/// The dashes over the instruction, and the gap between.
const ABOVE_TASK: f32 = 17.0;
const ROOM_FOR_ANSWER: f32 = 104.0;

/// The names of a lesson's messages.
pub(super) struct LessonWords {
    pub title: &'static str,
    pub summary: &'static str,
    /// What to do on each board.
    pub tasks: &'static [&'static str],
    /// What to take into a game.
    pub rule: &'static str,
}

pub(super) const fn words(lesson: Lesson) -> LessonWords {
    match lesson {
        Lesson::KeepCorner => LessonWords {
            title: "corner-title",
            summary: "corner-summary",
            tasks: &["corner-1", "corner-2", "corner-3", "corner-4"],
            rule: "corner-rule",
        },
        Lesson::BuildChain => LessonWords {
            title: "chain-title",
            summary: "chain-summary",
            tasks: &["chain-1", "chain-2", "chain-3", "chain-4"],
            rule: "chain-rule",
        },
        Lesson::RecoverCorner => LessonWords {
            title: "recover-title",
            summary: "recover-summary",
            tasks: &["recover-1", "recover-2", "recover-3", "recover-4"],
            rule: "recover-rule",
        },
    }
}

pub fn page(ui: &Ui) -> Page {
    let Some(run) = ui.controller.lesson_run() else { return ui.page("learn") };
    let steps = ui.steps((0..run.length()).map(|step| (step < run.tasks_done()).then_some(Tone::Good)));
    let page = ui
        .page(words(run.lesson()).title)
        .trailing(ui.quiet(moment::place_among(run.tasks_done().min(run.length() - 1), run.length())))
        .strip(View::column(10.0, [steps, ui.rich(instruction(run))]), ABOVE_TASK + task_height(ui, run))
        .with_board(ROOM_FOR_ANSWER)
        .overlay(overlay(run))
        .card(match answer(run) {
            Some((is_good, headline, why)) => answer_card(ui, is_good, headline, why),
            None => how_to_answer(ui),
        });
    if run.task().is_some() {
        let again = ui.button("start-again", Action::StartLesson(run.lesson())).icon(Icon::RotateCcw);
        return with_arrows(ui, page.moving_tiles(Action::Move))
            .buttons([again.enabled(run.tasks_done() > 0)]);
    }
    let done = ui.button("done", Action::Back).icon(Icon::Check);
    match Lesson::ALL.into_iter().skip_while(|&lesson| lesson != run.lesson()).nth(1) {
        Some(next) => {
            let next = ui.button("next-lesson", Action::StartLesson(next)).icon(Icon::ChevronRight);
            page.buttons([done, next.main()])
        }
        None => page.buttons([done.main()]),
    }
}

pub(super) fn news(ui: &Ui) -> Vec<Phrase> {
    let Some(run) = ui.controller.lesson_run() else { return Vec::new() };
    let answer = answer(run).into_iter().flat_map(|(_, headline, why)| [Some(headline), why]).flatten();
    answer.chain([instruction(run)]).collect()
}

/// That of the lesson's longest instruction, so that the board stays where it is.
fn task_height(ui: &Ui, run: &LessonRun) -> f32 {
    let words = words(run.lesson());
    words.tasks.iter().chain([&words.rule]).map(|&task| ui.body_height(task)).fold(0.0, f32::max)
}

fn instruction(run: &LessonRun) -> Phrase {
    let words = words(run.lesson());
    Phrase::new(words.tasks.get(run.tasks_done()).unwrap_or(&words.rule))
}

/// Whether the latest try was right, that in words, and why.
fn answer(run: &LessonRun) -> Option<(bool, Phrase, Option<Phrase>)> {
    if let (Some(task), Some(played)) = (run.task(), run.wrong_move()) {
        let best = task.answer.direction;
        let why = task.fault(played).map(|fault| sentences::fault(Some(fault.fact), played, best));
        return Some((false, Phrase::new("answer-wrong").with("best", best), why));
    }
    // The next instruction says what the move has achieved.
    let praise = if run.task().is_some() { "answer-right" } else { "lesson-finished" };
    (run.tasks_done() > 0).then_some((true, Phrase::new(praise), None))
}

/// Outlines the tiles that the task is about, or those that a wrong move's fault names.
fn overlay(run: &LessonRun) -> BoardOverlay {
    let Some(task) = run.task() else { return BoardOverlay::default() };
    match run.wrong_move() {
        Some(played) => {
            verdict_view::outlining(task.fault(played).map(|fault| fault.cells).unwrap_or_default())
                .arrow(played, Tone::Bad)
                .arrow(task.answer.direction, Tone::Good)
        }
        None => verdict_view::outlining(task.outlined.clone()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_of_every_lesson_has_its_instruction() {
        for lesson in Lesson::ALL {
            assert_eq!(words(lesson).tasks.len(), lesson.tasks().len(), "{lesson:?}");
        }
    }
}
