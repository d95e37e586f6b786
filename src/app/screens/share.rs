//! One button that sends a game, under what the friend will get.

use silk2048::controller::{Action, Opener, Post, Screen, ShareAction, Subject};
use silk2048::daily::{Challenge, Invitation};
use silk2048::gesture::Shortcut;
use silk2048::language::dates::full_date;
use silk2048::learn::Scorecard;
use silk2048::look::help_mark;
use silk2048::store::GameId;

use crate::app::screens::parts::daily;
use crate::app::screens::parts::game_facts::{joined, origin_mark, tally, top_tile};
use crate::app::style::{Icon, Phrase, Tone, Words};
use crate::app::ui::{Page, Ui, View};

pub fn page(ui: &Ui, post: &Post, id: Option<GameId>) -> Page {
    let transfer =
        ui.row("codes-and-files").icon(Icon::FileText).chevron().on_press(Action::Show(Screen::Transfer(id)));
    let picture =
        ui.row("save-picture").icon(Icon::Download).on_press(Action::Share(ShareAction::SavePicture(id)));
    ui.page("share")
        .card(preview(ui, post))
        .card(ui.list([picture, transfer]))
        .buttons([ui.button("share", Action::Share(ShareAction::Post(id))).icon(Icon::Share2).main()])
        .on(Shortcut::Copy, Action::Share(ShareAction::CopyCode(id)))
}

/// The whole text that the friend gets.
pub fn post_text(post: &Post, words: &Words) -> String {
    let how_to_open = match &post.opener {
        Opener::Link(link) => vec![link.clone()],
        Opener::Code(code) => vec![words.say("post-how-to-open"), code.clone()],
        Opener::File { .. } => vec![words.say("post-how-to-open-file")],
    };
    let [title, result] = post_lines(&post.subject, words);
    let lines = [title]
        .into_iter()
        .chain(scorecard(&post.subject).map(Scorecard::picture))
        .chain([result])
        .chain(how_to_open);
    lines.collect::<Vec<_>>().join("\n")
}

fn preview(ui: &Ui, Post { subject, opener }: &Post) -> View {
    let picture = ui.picture_of(&subject.board(), 128.0).into();
    let [title, result] = post_lines(subject, &ui.words);
    let message = View::column(
        2.0,
        [ui.strong(title), scorecard(subject).map(|it| daily::squares(ui, it)).into(), ui.body(result)],
    )
    .padded(12.0, 10.0)
    .filled(ui.theme.page, 10.0);

    let (icon, how) = match opener {
        Opener::Link(_) => (Icon::Link, "gets-link"),
        Opener::Code(_) => (Icon::Code, "gets-code"),
        Opener::File { .. } => (Icon::FileText, "gets-file"),
    };
    let (what_icon, what) = match subject {
        Subject::Game(_) => (Icon::Play, "gets-game"),
        Subject::Challenge(Invitation { to_beat: None, .. }, _) => (Icon::Flame, "gets-challenge"),
        Subject::Challenge(..) => (Icon::Flame, "gets-challenge-and-result"),
    };
    let point = |icon, text| View::row(12.0, [ui.toned_icon(icon, Tone::Muted), ui.body(text).growing()]);
    ui.card([picture, ui.card_title("friend-gets", None), message, point(icon, how), point(what_icon, what)])
}

const fn scorecard(subject: &Subject) -> Option<&Scorecard> {
    if let Subject::Challenge(_, scorecard) = subject { scorecard.as_ref() } else { None }
}

/// A title and a result, honest about where the game came from and the help that it had.
pub fn post_lines(subject: &Subject, words: &Words) -> [String; 2] {
    match subject {
        Subject::Game(game) => {
            let origin = origin_mark(game.origin()).map(|mark| words.say(mark));
            let title = joined([format!("silk2048 {}", game.board.size())].into_iter().chain(origin));
            let result = [
                words.say(tally(game.score, game.moves)),
                words.say(top_tile(&game.board)),
                words.say(help_mark(game.aids())),
            ];
            [title, joined(result)]
        }
        Subject::Challenge(Invitation { date, to_beat }, scorecard) => {
            let title = [Phrase::new("post-daily").with("date", full_date(*date))]
                .into_iter()
                .chain(daily::number(*date));
            let marks = [daily::par(&Challenge::of(*date))]
                .into_iter()
                .chain(scorecard.as_ref().and_then(daily::accuracy));
            let marks = marks.map(|mark| words.say(mark));
            let result = match to_beat {
                Some(attempt) => Phrase::new(if attempt.is_won() { "post-won" } else { "post-lost" })
                    .counting("moves", attempt.moves().len())
                    .with("help", joined(marks.chain([words.say(help_mark(attempt.aids()))]))),
                None => Phrase::new("post-invitation"),
            };
            [
                joined(title.map(|part| words.say(part))),
                words.say(result.with("tile", Challenge::goal_on(*date))),
            ]
        }
    }
}
