//! Finding the best move: in rated puzzles, and on boards from the player's own games.

use silk2048::controller::{Action, Exercise, ExerciseAction, ExerciseKind, LearnAction, Source, Trouble};
use silk2048::daily::Date;
use silk2048::gesture::Shortcut;
use silk2048::language::dates::day_and_month;
use silk2048::language::figures::number;
use silk2048::learn::{FeedbackKind, Mistake, PuzzleTheme, Try};

use super::exercise::{Card, dashes, how_to_answer, next_button, with_board, with_result};
use super::feedback;
use crate::app::screens::parts::game_facts::{joined, place_among, waiting_for_solver};
use crate::app::screens::parts::habits::PUZZLES;
use crate::app::screens::parts::{alerts, rating};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::{Page, Ui, View};

const SHOW_ANSWER: Action = Action::Exercise(ExerciseAction::ShowAnswer);

pub(super) fn page(ui: &Ui, round: &Exercise) -> Page {
    let is_rated = round.kind() == ExerciseKind::Puzzles;
    let page = ui.page(if is_rated { "puzzles" } else { "practice" });
    let Some(item) = round.item() else { return result(ui, page, round) };

    let points = ui.controller.progress().rating().unwrap_or_default().points();
    let page = page.trailing(match is_rated {
        true => ui
            .strong(number(points))
            .spoken_as(accesskit::Role::Label, ui.say(Phrase::new("rating-is").counting("rating", points))),
        false if round.items().len() == 1 => View::nothing(),
        false => ui.quiet(place_among(round.place(), round.items().len())),
    });
    let page = with_board(ui, page, dashes(ui, round), card(ui, round)).on(Shortcut::Hint, SHOW_ANSWER);
    let (current, is_solved) = (round.current(), round.current().and_then(Try::ending).is_some());
    // Once a move is found, what was said of it is about a board that has gone, unless it was the last.
    let page = match current.and_then(Try::feedback).filter(|it| is_solved || it.kind != FeedbackKind::Found)
    {
        Some(feedback) => page.overlay(feedback::overlay(feedback)).card(feedback::outcomes(ui, feedback)),
        None => page,
    };
    match current {
        _ if round.trouble().is_some() => page.buttons([ui
            .button("page-retry", Action::Exercise(ExerciseAction::TryAgain))
            .icon(Icon::RotateCcw)
            .main()]),
        Some(current) if is_solved => {
            let play_on = ui
                .button("play-on", Action::Learn(LearnAction::PlayOn))
                .icon(Icon::Play)
                .enabled(!current.position().board.is_stuck());
            page.buttons(
                matches!(item.source, Source::Mistake(_))
                    .then_some(play_on)
                    .into_iter()
                    .chain([next_button(ui)]),
            )
        }
        Some(current) if current.is_answer_shown() => {
            page.buttons([ui.button("play-answer", SHOW_ANSWER).icon(Icon::Play)])
        }
        _ => page.buttons([ui
            .button("show-answer", SHOW_ANSWER)
            .icon(Icon::Lightbulb)
            .enabled(current.is_some())]),
    }
}

pub(super) fn card(ui: &Ui, round: &Exercise) -> Card {
    let Some(item) = round.item() else { return result_card(ui, round) };
    let task = Card::headed(Phrase::new("find-best-move"), Tone::Plain);
    let Some(current) = round.current() else {
        return match (round.trouble(), &item.source) {
            (Some(Trouble::NoTask(fault)), source) => {
                let cause = if *source == Source::PuzzleToCome {
                    Phrase::new("puzzles-not-loaded")
                } else {
                    alerts::solver_fault(fault)
                };
                Card { body: Some(cause), ..Card::headed(Phrase::new("not-loaded"), Tone::Bad) }
            }
            _ => Card {
                note: ui.controller.thinking().is_slow().then(|| ui.say(waiting_for_solver(ui))),
                ..task
            },
        };
    };
    let moves = current.task().decisions().len();
    let aside = (moves > 1)
        .then(|| Phrase::new("move-of").counting("move", current.moves_made() + 1).counting("moves", moves));
    let Some(latest) = current.feedback() else {
        return Card { aside, note: Some(how_to_answer(ui)), ..task };
    };
    match (feedback::card(latest), current.ending()) {
        (Some(card), _) => card,
        (None, None) => {
            let why = feedback::why(latest)
                .map(|why| ui.say(Phrase::new("on-last-board").with("reason", why)).replace("**", ""));
            Card { aside, note: why, ..Card::headed(Phrase::new("find-next-move"), Tone::Plain) }
        }
        (None, Some(_)) => {
            let headline = Phrase::new(if item.is_success == Some(true) {
                "answer-right"
            } else {
                "answer-right-at-last"
            });
            let (aside, note) = match &item.source {
                Source::Puzzle { puzzle, rating, .. } => {
                    let facts = [
                        puzzle.theme().map(theme_name),
                        Some(Phrase::new("puzzle-rated").counting("rating", puzzle.rating)),
                    ];
                    (
                        Some(rating::change(points_since(ui, rating.points()))),
                        joined(facts.into_iter().flatten().map(|fact| ui.say(fact))),
                    )
                }
                Source::Mistake(mistake) => (None, about_mistake(ui, mistake)),
                _ => (None, String::new()),
            };
            Card {
                aside,
                body: feedback::why(latest),
                note: Some(note),
                ..Card::headed(headline, Tone::Good)
            }
        }
    }
}

fn points_since(ui: &Ui, before: u16) -> i32 {
    i32::from(ui.controller.progress().rating().unwrap_or_default().points()) - i32::from(before)
}

const fn theme_name(theme: PuzzleTheme) -> Phrase {
    Phrase::new(match theme {
        PuzzleTheme::Corner => "corner-title",
        PuzzleTheme::FullRow => "fill-title",
        PuzzleTheme::Order => "order-title",
        PuzzleTheme::Merge => "chain-title",
        PuzzleTheme::ForcedMove => "forced-title",
        PuzzleTheme::Danger => "ahead-title",
        PuzzleTheme::Room => "theme-room",
    })
}

/// Where it is from, which is told only afterwards so as not to jog the memory, and when it comes back.
fn about_mistake(ui: &Ui, mistake: &Mistake) -> String {
    let source = match Date::from_number((ui.calendar.date_of)(mistake.played_at)) {
        Some(date) if Some(date) != ui.controller.today() => {
            Phrase::new("from-earlier-game").with("date", day_and_month(date))
        }
        _ => Phrase::new("from-todays-game"),
    };
    let sequel = match ui.controller.progress().mistake_on(&mistake.board).and_then(|it| it.comes_back_on()) {
        Some(date) => Phrase::new("comes-back-on").with("date", day_and_month(date)),
        None => Phrase::new("mistake-learnt"),
    };
    joined([ui.say(source.counting("move", mistake.move_number)), ui.say(sequel)])
}

fn result_card(ui: &Ui, round: &Exercise) -> Card {
    let tally = round.tally();
    let headline = Phrase::new("practice-result").counting("found", tally.won).counting("count", tally.tries);
    let first_rating = round.items().iter().find_map(|item| match item.source {
        Source::Puzzle { rating, .. } => Some(rating.points()),
        _ => None,
    });
    let body = match first_rating {
        Some(before) => rating::rating(ui).map(|now| {
            Phrase::new("rating-and-change")
                .with("rating", now)
                .with("change", rating::change(points_since(ui, before)))
        }),
        None => Some(Phrase::new("practice-comes-back")),
    };
    Card { body, ..Card::headed(headline, Tone::Plain) }
}

fn result(ui: &Ui, page: Page, round: &Exercise) -> Page {
    let done = ui.button("done", Action::Back).icon(Icon::Check);
    let (mark, buttons) = match round.kind() {
        ExerciseKind::Puzzles => {
            (Icon::Puzzle, vec![done, ui.button("more-puzzles", PUZZLES).icon(Icon::Puzzle).main()])
        }
        _ => (Icon::Calendar, vec![done.main()]),
    };
    with_result(ui, page, round, (mark, Tone::Info), result_card(ui, round)).buttons(buttons)
}
