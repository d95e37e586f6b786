//! One day's challenge: its position and goal, or the player's result.

pub mod calendar;

use accesskit::Role;
use bevy::ui::px;
use silk2048::controller::{Action, DailyAction, ShownDay};
use silk2048::daily::{Attempt, Challenge, Date, DayStatus};
use silk2048::gesture::Shortcut;
use silk2048::language::dates::day_and_month;
use silk2048::language::figures::number;
use silk2048::look::help_mark;

use crate::app::screens::parts::board_words::whole_board;
use crate::app::screens::parts::daily as wording;
use crate::app::screens::parts::game_facts::joined;
use crate::app::style::{Icon, Phrase};
use crate::app::ui::{Page, Ui, View};

/// All on the page but the picture of the board takes about this height.
const AROUND_PICTURE: f32 = 490.0;

pub fn page(ui: &Ui, shown: &ShownDay) -> Page {
    let challenge = shown.challenge();
    let date = challenge.date();
    let page = ui.page(Phrase::new("daily-of").with("date", day_and_month(date)));
    let page = match ui.controller.progress().daily.result(date) {
        Some(result) => after_first_try(ui, page, &challenge, result),
        None => before_first_try(ui, page, &challenge),
    };
    page.card(calendar::week(ui, date))
        .card(ui.quiet(footnote(ui, date)).centred())
        .on(Shortcut::Copy, Action::Daily(DailyAction::Share(date)))
}

fn before_first_try(ui: &Ui, page: Page, challenge: &Challenge) -> Page {
    let date = challenge.date();
    let detail = match ui.controller.progress().daily.to_beat(date) {
        Some(friend) => wording::friends_result(friend, &ui.words),
        None => Phrase::new("daily-rules"),
    };
    let facts =
        joined(wording::number(date).into_iter().chain([wording::par(challenge)]).map(|fact| ui.say(fact)));
    let title = Phrase::new("make-tile").with("tile", challenge.goal());
    let is_begun = ui.controller.progress().daily.status(date) == DayStatus::Begun;
    let play =
        ui.button(if is_begun { "resume" } else { "play-game" }, Action::Daily(DailyAction::Play(date)));
    page.trailing(ui.icon_button(Icon::Share2, "share", Action::Daily(DailyAction::Share(date))).bare())
        .card(picture_card(ui, title, [ui.strong(facts), ui.rich(detail)]))
        .buttons([play.icon(Icon::Play).main()])
}

fn after_first_try(ui: &Ui, page: Page, challenge: &Challenge, result: &Attempt) -> Page {
    let date = challenge.date();
    let is_on_board = ui.play().challenge() == Some(*challenge)
        && ui.play().result_on_board(&ui.controller.progress().daily).is_some();
    let scorecard = ui.controller.scorecards().of(date, result);
    let help = ui.quiet(joined(
        wording::number(date)
            .into_iter()
            .chain([Phrase::new(help_mark(result.aids()))])
            .map(|fact| ui.say(fact)),
    ));
    let squares = scorecard.map(|scorecard| wording::squares(ui, scorecard)).into();
    let comparison = wording::comparison(ui, date).map(|(phrase, tone)| ui.rich_in(phrase, tone));
    let title = wording::outcome(challenge.goal(), result.is_won());
    let page = page.card(picture_card(
        ui,
        title,
        [help, figures(ui, challenge, result), squares].into_iter().chain(comparison),
    ));

    let share = ui.button("share", Action::Daily(DailyAction::Share(date))).icon(Icon::Share2).main();
    let play_again = Action::Daily(DailyAction::PlayAgain(date));
    if is_on_board {
        let review = ui.button("review", Action::OpenReview(None));
        page.trailing(ui.icon_button(Icon::RotateCcw, "play-again", play_again).bare())
            .buttons([share, review.icon(Icon::GraduationCap)])
    } else {
        page.buttons([share, ui.button("play-again", play_again).icon(Icon::RotateCcw)])
    }
}

fn figures(ui: &Ui, challenge: &Challenge, result: &Attempt) -> View {
    let accuracy =
        ui.controller.scorecards().of(challenge.date(), result).and_then(|scorecard| scorecard.accuracy);
    ui.figures([
        ("moves-made", ui.say(number(result.moves().len()))),
        ("par", ui.say(number(challenge.par()))),
        ("accuracy", accuracy.map_or_else(|| "–".to_owned(), |accuracy| accuracy.to_string())),
    ])
}

fn picture_card(ui: &Ui, title: Phrase, lines: impl IntoIterator<Item = View>) -> View {
    let words =
        View::column(8.0, [ui.large(title, 24.0).centred()]).holding(lines.into_iter().map(View::centred));
    ui.card([picture(ui).into(), words.padded(0.0, 4.0)])
}

fn picture(ui: &Ui) -> Option<View> {
    let board = ui.controller.shown_board();
    let side = (ui.layout.panel.height - AROUND_PICTURE).clamp(128.0, 220.0);
    let picture = ui.picture_of(&board, side)?.meaning(Role::Image, whole_board(&board, &ui.words));
    Some(picture.styled(|node| node.margin.top = px(4)))
}

fn footnote(ui: &Ui, date: Date) -> &'static str {
    let is_played = ui.controller.progress().daily.result(date).is_some();
    match (ui.controller.today().is_some_and(|today| date < today), is_played) {
        (true, _) => "daily-past-note",
        (false, true) => "daily-next-note",
        (false, false) => "daily-first-try-note",
    }
}
