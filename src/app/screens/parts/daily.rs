//! The words for a challenge and its results, wherever they are shown.

use accesskit::Role;
use silk2048::Tile;
use silk2048::controller::{Action, DailyAction};
use silk2048::daily::{Attempt, Challenge, Comparison, Date};
use silk2048::learn::Scorecard;
use silk2048::look::help_mark;
use silk2048::review::Grade;

use super::game_facts::joined;
use super::verdict_view;
use crate::app::style::{Icon, Phrase, Tone, Words};
use crate::app::ui::widgets::Row;
use crate::app::ui::{Ui, View};

const SQUARE: f32 = 20.0;

pub fn outcome(goal: Tile, is_won: bool) -> Phrase {
    if is_won { Phrase::new("won").with("tile", goal) } else { Phrase::new("over") }
}

/// Par, the accuracy once the coach has given it, and the help.
pub fn facts(ui: &Ui, challenge: &Challenge, attempt: &Attempt) -> String {
    let accuracy = ui.controller.scorecards().of(challenge.date(), attempt).and_then(accuracy);
    let facts = [Some(par(challenge)), accuracy, Some(Phrase::new(help_mark(attempt.aids())))];
    joined(facts.into_iter().flatten().map(|fact| ui.say(fact)))
}

pub fn par(challenge: &Challenge) -> Phrase {
    Phrase::new("par-is").counting("par", challenge.par())
}

pub fn accuracy(scorecard: &Scorecard) -> Option<Phrase> {
    Some(Phrase::new("with-accuracy").with("accuracy", scorecard.accuracy?))
}

pub fn number(date: Date) -> Option<Phrase> {
    Some(Phrase::new("daily-number").with("number", Challenge::number_on(date)?))
}

/// A square for each stretch of the try, in the colour of its worst move.
pub fn squares(ui: &Ui, scorecard: &Scorecard) -> View {
    let square = |&grade| {
        View::default().sized(SQUARE, SQUARE).filled(ui.theme.strong(verdict_view::tone(grade)), 4.0)
    };
    let flawed = scorecard.stretches.iter().filter(|&&grade| grade > Grade::Good).count();
    let spoken =
        Phrase::new("said-stretches").counting("flawed", flawed).counting("count", scorecard.stretches.len());
    View::row(4.0, scorecard.stretches.iter().map(square)).spoken_as(Role::Image, ui.say(spoken))
}

pub fn friends_result(friend: &Attempt, words: &Words) -> Phrase {
    Phrase::new(if friend.is_won() { "friend-won" } else { "friend-lost" })
        .counting("moves", friend.moves().len())
        .with("help", words.say(help_mark(friend.aids())))
}

/// How the player's first try stands against a friend's, if there are both.
pub fn comparison(ui: &Ui, date: Date) -> Option<(Phrase, Tone)> {
    let log = &ui.controller.progress().daily;
    let friend = log.result(date).and(log.to_beat(date))?;
    let by = |message, moves| Phrase::new(message).counting("moves", moves);
    let Some(comparison) = ui.controller.scorecards().comparison(date, log) else {
        return Some((friends_result(friend, &ui.words), Tone::Plain));
    };
    Some(match comparison {
        Comparison::Accuracies(own, theirs) => {
            let (message, tone) =
                if own > theirs { ("more-accurate", Tone::Good) } else { ("less-accurate", Tone::Plain) };
            (Phrase::new(message).with("own", own).with("friend", theirs), tone)
        }
        Comparison::Faster(moves) => (by("faster-than-friend", moves), Tone::Good),
        Comparison::Slower(moves) => (by("slower-than-friend", moves), Tone::Plain),
        Comparison::Level => (Phrase::new("level-with-friend"), Tone::Plain),
        Comparison::OnlyPlayerWon => (Phrase::new("only-you-won"), Tone::Good),
        Comparison::OnlyFriendWon | Comparison::NeitherWon => {
            (friends_result(friend, &ui.words), Tone::Plain)
        }
    })
}

pub fn streak(days: usize) -> Phrase {
    Phrase::new("streak").counting("days", days)
}

pub fn goal_or_result(ui: &Ui, today: Date) -> Phrase {
    let goal = Challenge::goal_on(today);
    match ui.controller.progress().daily.result(today) {
        None => Phrase::new("make-tile").with("tile", goal),
        Some(result) if result.is_won() => Phrase::new("made-tile").with("tile", goal),
        Some(_) => Phrase::new("played-today"),
    }
}

/// That, and the streak if there is one.
fn todays_state(ui: &Ui, today: Date) -> String {
    let state = goal_or_result(ui, today);
    let days = days_running(ui);
    joined([Some(state), (days > 0).then(|| streak(days))].into_iter().flatten().map(|part| ui.say(part)))
}

pub fn days_running(ui: &Ui) -> usize {
    ui.controller.today().map_or(0, |today| ui.controller.progress().daily.streak(today))
}

/// The way in from a list, which says how today's challenge stands.
pub fn row<'a>(ui: &'a Ui, today: Date) -> Row<'a> {
    ui.row("todays-challenge")
        .toned_icon(Icon::Flame, Tone::Bad)
        .detail(todays_state(ui, today))
        .chevron()
        .on_press(Action::Daily(DailyAction::Show(today)))
}
