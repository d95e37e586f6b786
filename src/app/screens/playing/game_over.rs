//! The end of a game or of a challenge, under a board that stays readable.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::controller::{Action, DailyAction, GameAction, ReviewProgress, Screen};
use silk2048::daily::{Challenge, Date};
use silk2048::language::dates::full_date;

use crate::app::screens::parts::daily as wording;
use crate::app::screens::parts::game_facts::{joined, marks, move_count, reviewing};
use crate::app::screens::parts::{habits, sentences};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::controls::Control;
use crate::app::ui::widgets::Button;
use crate::app::ui::{Ui, View};

/// In a lower panel the card gives up its middle line to a notice or an alert.
const LEAST_HEIGHT_FOR_LINE_AND_MESSAGE: f32 = 630.0;

const REVIEW: Action = Action::OpenReview(None);

pub fn card(ui: &Ui, shares_room: bool) -> View {
    let has_room = !shares_room || ui.layout.panel.height >= LEAST_HEIGHT_FOR_LINE_AND_MESSAGE;
    let [summary, line, buttons] = match ui.play().challenge() {
        Some(challenge) => end_of_challenge(ui, &challenge),
        None => end_of_game(ui),
    };
    ui.card([Some(summary), has_room.then_some(line), Some(buttons)]).entering("over", vec2(0.0, 24.0))
}

/// Takes the tool bar's place, with the two tools that still matter.
pub fn footer(ui: &Ui) -> View {
    let undo = ui.icon_button(Icon::Undo2, "undo", Action::Undo).enabled(ui.play().can_undo());
    let menu = ui.icon_button(Icon::Menu, "menu", Action::Show(Screen::Menu));
    let date = ui.play().challenge().map(|challenge| challenge.date()).or(ui.controller.today());
    let daily = date.map_or_else(View::default, |date| way_to_challenge(ui, date));
    View::row(6.0, [undo.bare().into(), daily.growing(), menu.bare().into()])
}

fn end_of_game(ui: &Ui) -> [View; 3] {
    let (record, game) = (ui.controller.record(), ui.controller.game());
    let lead = ui.play().lead_over_earlier_best();
    let mut facts = Vec::new();
    let title = if ui.play().is_win_shown() {
        facts.push(ui.say("over"));
        Phrase::new("won").with("tile", ui.play().goal())
    } else {
        Phrase::new(if lead.is_some() { "new-best" } else { "over" })
    };
    facts.extend(lead.map(|lead| ui.say(Phrase::new("up-by").counting("points", lead))));
    facts.push(ui.say(move_count(game.moves_played())));
    facts.extend(marks(record.origin(), record.aids(), &ui.words));

    let share = ui.icon_button(Icon::Share2, "share", Action::Show(Screen::Share(None)));
    let buttons = ui.buttons([
        review(ui).main(),
        ui.button("new-game", Action::Game(GameAction::New(None))).icon(Icon::Plus),
    ]);
    [summary(ui, title, joined(facts), share), coachs_line(ui), buttons]
}

fn end_of_challenge(ui: &Ui, challenge: &Challenge) -> [View; 3] {
    let (date, game) = (challenge.date(), ui.controller.game());
    let title = wording::outcome(challenge.goal(), challenge.is_won_by(game));
    let (facts, line) = match ui.play().result_on_board(&ui.controller.progress().daily) {
        Some(result) => {
            let comparison = wording::comparison(ui, date).map(|(phrase, tone)| ui.rich_in(phrase, tone));
            (wording::facts(ui, challenge, result), comparison.unwrap_or_else(|| coachs_line(ui)))
        }
        None => (ui.say("later-try"), ui.body("first-try-stands")),
    };
    let play_again =
        ui.icon_button(Icon::RotateCcw, "play-again", Action::Daily(DailyAction::PlayAgain(date)));
    let share = ui.button("share", Action::Daily(DailyAction::Share(date))).icon(Icon::Share2);
    [summary(ui, title, facts, play_again), line, ui.buttons([share.main(), review(ui)])]
}

fn summary(ui: &Ui, title: Phrase, facts: String, button: Button) -> View {
    let words = View::column(2.0, [ui.heading(title), ui.quiet(facts)]);
    View::row(12.0, [words.growing(), button.bare().into()])
}

/// The live coach's word on the last move, or why the game ended, or how far its review has got.
fn coachs_line(ui: &Ui) -> View {
    let (reviews, record) = (ui.controller.reviews(), ui.controller.record());
    let last_move = ui.controller.game().moves_played().checked_sub(1);
    if let Some(marked) = ui.play().marked_move().filter(|marked| Some(marked.index) == last_move) {
        return ui.rich(sentences::verdict(&marked.verdict));
    }
    if let Some(ReviewProgress::Working(share)) = reviews.progress_of(record) {
        return ui.body(reviewing(share)).coloured(ui.theme.muted);
    }
    let why = reviews.turning_point(record).map(|point| ui.stressed_part(sentences::turning_point(point)));
    let habit = reviews.of(record).and_then(|review| review.costliest_habit);
    let habit = habit.map(|costliest| ui.stressed_part(habits::work_on(costliest.habit)));
    why.or(habit).into()
}

fn review<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("review", REVIEW).icon(Icon::GraduationCap).enabled(ui.controller.game().moves_played() > 0)
}

fn way_to_challenge(ui: &Ui, date: Date) -> View {
    // A phone has room for one fact: the goal, and once that is settled, the streak.
    let (title, detail) = match ui.controller.progress().daily.result(date) {
        _ if ui.controller.today() != Some(date) => ("daily", full_date(date)),
        None => ("todays-challenge", wording::goal_or_result(ui, date)),
        Some(_) => ("todays-challenge", wording::streak(wording::days_running(ui))),
    };
    let room = ui.layout.panel.width - 170.0;
    let title = ui.fitted(title, 14.0, FontWeight::SEMIBOLD, room);
    let detail = ui.fitted(detail, 12.0, FontWeight::NORMAL, room).coloured(ui.theme.muted);
    let words = View::column(0.0, [title, detail]).growing();
    View::row(8.0, [ui.toned_icon(Icon::Flame, Tone::Bad), words, ui.icon(Icon::ChevronRight, 18.0)])
        .at_least_high(Button::HEIGHT)
        .padded(10.0, 2.0)
        .filled(ui.theme.button, Button::HEIGHT / 2.0)
        .spoken_whole(Role::Button)
        .pressable(Control::new(Action::Daily(DailyAction::Show(date))))
}
