//! What the coach says during play: a hint, or the live coach's word on a costly move.

use bevy::prelude::*;
use silk2048::Direction;
use silk2048::controller::{Action, AssistAction, Hint, MarkedMove};
use silk2048::review::Trust;
use silk2048::review::coach::Analysis;
use silk2048::thinker::SolverMove;

use crate::app::screens::parts::{sentences, verdict_view};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::{BoardOverlay, Ui, View};

const FROM_BELOW: Vec2 = vec2(0.0, 10.0);
const SOLVER_HINT: Action = Action::Assist(AssistAction::SolverHint);

pub fn card(ui: &Ui) -> Option<View> {
    match ui.play().hint() {
        Some(Hint::Coach(analysis)) => Some(coach_hint(ui, &analysis)),
        Some(Hint::Solver(SolverMove { best, runner_up })) => Some(solver_hint(ui, best, runner_up)),
        None => ui.play().marked_move().map(|marked| marked_move(ui, marked)),
    }
}

pub fn overlay(ui: &Ui) -> BoardOverlay {
    match (ui.play().hint(), ui.play().marked_move()) {
        (Some(Hint::Coach(analysis)), _) => verdict_view::overlay(&analysis.hint()),
        (Some(Hint::Solver(SolverMove { best, .. })), _) => BoardOverlay::default().arrow(best, Tone::Info),
        (None, Some(marked @ MarkedMove { analysis, verdict, .. })) => match moves_since(ui, marked) {
            0 => verdict_view::overlay(verdict),
            1 => verdict_view::overlay_after(verdict, &analysis.board, verdict.played),
            _ => BoardOverlay::default(),
        },
        (None, None) => BoardOverlay::default(),
    }
}

/// Asking again, over the coach's hint, asks the solver.
pub fn hint_action(ui: &Ui) -> Action {
    match ui.play().hint() {
        Some(Hint::Coach(_)) => SOLVER_HINT,
        _ => Action::Assist(AssistAction::Hint),
    }
}

pub fn news(ui: &Ui) -> Vec<Phrase> {
    match (ui.play().hint(), ui.play().marked_move()) {
        (Some(Hint::Coach(analysis)), _) => {
            vec![
                Phrase::new("said-hint").with("best", analysis.assessment.best),
                sentences::verdict(&analysis.hint()),
            ]
        }
        (Some(Hint::Solver(SolverMove { best, runner_up })), _) => vec![solver_phrase(best, runner_up)],
        (None, Some(MarkedMove { verdict, index, .. })) => {
            let graded = Phrase::new("said-verdict")
                .counting("move", index + 1)
                .with("played", verdict.played)
                .with("grade", verdict.grade.name());
            vec![graded, sentences::verdict(verdict)]
        }
        (None, None) => Vec::new(),
    }
}

fn coach_hint(ui: &Ui, analysis: &Analysis) -> View {
    let assessment = &analysis.assessment;
    let chance = Phrase::new(if Trust::of(&analysis.board) == Trust::Measured {
        "chance-is"
    } else {
        "chance-is-about"
    })
    .with("title", ui.say(sentences::chance_of(assessment.target)))
    .with("chance", sentences::figure(assessment.target, assessment.best_chance()));
    let words = View::column(2.0, [ui.rich(sentences::verdict(&analysis.hint())), ui.quiet(chance)]);
    let solver = ui.icon_button(Icon::Bot, "solvers-move", SOLVER_HINT);
    ui.message(Icon::Lightbulb, Tone::Good, words, [solver]).entering("hint", FROM_BELOW)
}

fn solver_hint(ui: &Ui, best: Direction, runner_up: Option<Direction>) -> View {
    let words =
        View::column(2.0, [ui.rich(solver_phrase(best, runner_up)), ui.quiet("solver-plays-its-own-way")]);
    let autoplay = ui.icon_button(Icon::Play, "autoplay", Action::Assist(AssistAction::ToggleAutoplay));
    ui.message(Icon::Bot, Tone::Info, words, [autoplay]).entering("solver-hint", FROM_BELOW)
}

fn solver_phrase(best: Direction, runner_up: Option<Direction>) -> Phrase {
    match runner_up {
        Some(other) => Phrase::new("solver-close").with("best", best).with("played", other),
        None => Phrase::new("solver-best").with("best", best),
    }
}

fn marked_move(ui: &Ui, marked: &MarkedMove) -> View {
    let grade = marked.verdict.grade.name();
    let since = moves_since(ui, marked);
    let title = match since {
        0 => Phrase::new("marked-taken-back"),
        // The sentence is about an earlier board, so the title says which.
        _ => Phrase::new("marked-moves-ago").with("grade", grade).counting("moves", since),
    };
    let tone = if since == 0 { Tone::Plain } else { verdict_view::tone(marked.verdict.grade) };
    let words = View::column(0.0, [ui.toned(title, tone), ui.rich(sentences::verdict(&marked.verdict))]);
    let take_back = Action::Assist(AssistAction::TakeBackMarkedMove);
    let undo = (since > 0).then(|| ui.icon_button(Icon::Undo2, "undo", take_back));
    // With no icon before it, since a reason needs all the width that a phone has.
    ui.card([View::row(8.0, [words.growing(), View::from(undo).rigid()])])
        .padded(12.0, 6.0)
        .entering(format!("marked {}", marked.index), FROM_BELOW)
}

/// Counts the marked move itself, and so is 0 once that has been taken back.
fn moves_since(ui: &Ui, marked: &MarkedMove) -> usize {
    ui.controller.game().moves_played().saturating_sub(marked.index)
}
