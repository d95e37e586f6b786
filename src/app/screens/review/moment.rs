//! One move of a reviewed game: what was played, what was better, and why.

use bevy::prelude::*;
use silk2048::Direction;
use silk2048::controller::{Action, Demonstration, LearnAction, Replay, ReplayAction, ShownLine};
use silk2048::gesture::Shortcut;
use silk2048::review::Trust;
use silk2048::review::coach::{Analysis, Verdict};

use super::{review_of, with_way_to_analysis};
use crate::app::screens::parts::game_facts::place_among;
use crate::app::screens::parts::moving::arrow_icon;
use crate::app::screens::parts::{sentences, verdict_view};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::widgets::Button;
use crate::app::ui::{BoardOverlay, Page, Ui, View};

const ROOM_FOR_VERDICT: f32 = 240.0;
pub(super) const SHOW_ME: Action = Action::Replay(ReplayAction::ToggleDemonstration);

/// A key moment, with the way to the others.
pub fn page(ui: &Ui, replay: &Replay) -> Page {
    let Some((review, nth)) = review_of(ui, replay).and_then(|it| Some((it, replay.moment_at_cursor(it)?)))
    else {
        return ui.page("review");
    };
    let count = review.faults().len();
    let show = |nth| Action::Replay(ReplayAction::ShowMoment(nth));
    let (earlier, later) = (show(nth.saturating_sub(1)), show(nth + 1));
    let onward = if nth + 1 < count {
        ui.icon_button(Icon::ChevronRight, "next-moment", later)
    } else {
        ui.button("practise", Action::Learn(LearnAction::Practice)).icon(Icon::Dumbbell)
    };
    let back = ui.icon_button(Icon::ChevronLeft, "previous-moment", earlier).enabled(nth > 0);

    let page = ui
        .page(Phrase::new("move-number").counting("move", replay.cursor() + 1))
        .trailing((count > 1).then(|| ui.quiet(place_among(nth, count))))
        .with_board(ROOM_FOR_VERDICT);
    with_verdict(ui, with_way_to_analysis(ui, page), replay)
        .card(ui.buttons([play_from_here(ui, replay)]))
        .buttons([back, show_me(ui, replay).main(), onward])
        .on(Shortcut::Push(Direction::Left), earlier)
        .on(Shortcut::Push(Direction::Right), later)
        .on(Shortcut::PlayOrPause, SHOW_ME)
}

/// Adds what the coach says of the move that was made from the replay's cursor.
pub(super) fn with_verdict(ui: &Ui, page: Page, replay: &Replay) -> Page {
    let Some((analysis, verdict)) = next_verdict(ui, replay) else { return page };
    let outcomes = (!verdict.is_good()).then(|| verdict_view::outcomes(ui, &analysis.board, &verdict));
    let (overlay, card) = match replay.demonstration() {
        Some(shown) => (shown_overlay(shown, &analysis, &verdict), shown_card(ui, shown, &verdict)),
        None => (verdict_view::overlay(&verdict), verdict_card(ui, &analysis, &verdict)),
    };
    page.overlay(overlay).card(card).card(outcomes)
}

pub(super) fn show_me<'a>(ui: &'a Ui, replay: &Replay) -> Button<'a> {
    match replay.demonstration() {
        Some(_) => ui.button("stop-showing", SHOW_ME).icon(Icon::Pause),
        None => ui.button("show-me", SHOW_ME).icon(Icon::Play),
    }
}

pub(super) fn play_from_here<'a>(ui: &'a Ui, replay: &Replay) -> Button<'a> {
    ui.button("try-again", Action::PlayOnFromHere).icon(Icon::RotateCcw).enabled(!replay.game().is_over())
}

/// The grade is that of the move that is about to be made on the board on screen, and says so.
pub fn news(ui: &Ui, replay: &Replay) -> Vec<Phrase> {
    let Some((_, verdict)) = next_verdict(ui, replay).filter(|_| !replay.is_playing()) else {
        return Vec::new();
    };
    if let Some(shown) = replay.demonstration() {
        return vec![line_title(shown, &verdict).0];
    }
    let graded = Phrase::new("said-verdict")
        .counting("move", replay.cursor() + 1)
        .with("played", verdict.played)
        .with("grade", verdict.grade.name());
    vec![graded, sentences::verdict(&verdict)]
}

fn next_verdict(ui: &Ui, replay: &Replay) -> Option<(Analysis, Verdict)> {
    let (analysis, played) = replay.next_move(review_of(ui, replay)?)?;
    Some((analysis, analysis.judge(played)?))
}

fn verdict_card(ui: &Ui, analysis: &Analysis, verdict: &Verdict) -> View {
    let grade = ui.toned(sentences::grade(verdict.grade), verdict_view::tone(verdict.grade));
    let words = View::column(4.0, [grade, ui.rich(sentences::verdict(verdict))]);
    let chances = verdict_view::chances(ui, analysis, Some(verdict.played));
    ui.card([Some(words), Some(chances), verdict_view::trust(ui, Trust::of(&analysis.board))])
}

fn line_title(shown: &Demonstration, verdict: &Verdict) -> (Phrase, Tone) {
    match shown.line() {
        ShownLine::Played => (Phrase::new("line-played").with("played", verdict.played), Tone::Bad),
        ShownLine::Better => (Phrase::new("line-better").with("best", verdict.best), Tone::Good),
    }
}

/// The tiles that the sentence names are followed through the first move, which it is about.
fn shown_overlay(shown: &Demonstration, analysis: &Analysis, verdict: &Verdict) -> BoardOverlay {
    let Some(first) = shown.directions().next() else { return BoardOverlay::default() };
    match shown.moves_shown() {
        0 => verdict_view::outlining(verdict.fault.iter().flat_map(|fault| fault.cells.clone()).collect())
            .arrow(first, line_title(shown, verdict).1),
        1 => verdict_view::overlay_after(verdict, &analysis.board, first),
        _ => BoardOverlay::default(),
    }
}

fn shown_card(ui: &Ui, shown: &Demonstration, verdict: &Verdict) -> View {
    let (title, tone) = line_title(shown, verdict);
    let step = |(index, direction): (usize, Direction)| {
        let icon = arrow_icon(direction);
        if index < shown.moves_shown() {
            ui.disc(Some((icon, tone)), 32.0)
        } else {
            ui.disc(None, 32.0).with(ui.icon(icon, 16.0).coloured(ui.theme.muted))
        }
    };
    let steps = View::row(8.0, shown.directions().enumerate().map(step));
    let note = match shown.line() {
        ShownLine::Played => "line-played-note",
        ShownLine::Better => "line-better-note",
    };
    let words = View::column(4.0, [ui.toned(title, tone), ui.rich(sentences::verdict(verdict))]);
    ui.card([words, steps, ui.quiet(note)])
}
