//! The line between the score and the board, which never covers a tile.

use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::Origin;
use silk2048::look::grouped;

use crate::app::action::{Action, AssistAction, PlayAction, ReplayAction, ShareAction};
use crate::app::input::Device;
use crate::app::ui::Ui;
use crate::app::ui::view::View;
use crate::app::words::Phrase;

pub fn view(ui: &Ui) -> View {
    // A daily result has no other place to be seen, so a notice about copying it may cover the end.
    let notice = ui.notices.notice.as_ref().filter(|notice| notice.offer.is_none() || !ui.game().is_over());
    let content = if let Some(card) = autoplay(ui) {
        card
    } else if let Some(hint) = ui.assist.hint_phrase() {
        let autoplay = ui.button("autoplay", Action::Assist(AssistAction::ToggleAutoplay));
        ui.card("hint", ui.body(ui.say(hint)), [autoplay])
    } else if let Some(notice) = notice.filter(|_| !ui.play.celebrating) {
        ui.notice_card(notice)
    } else {
        verdict(ui).unwrap_or_else(|| caption(ui).centred())
    };
    View::column(0.0, [content])
        .at(ui.layout.panel)
        .styled(|node| node.justify_content = JustifyContent::Center)
}

fn two_lines(ui: &Ui, title: String, detail: String) -> View {
    View::column(0.0, [ui.strong(title, 18.0), View::text(detail, 12.0, FontWeight::MEDIUM, ui.theme.muted)])
}

fn verdict(ui: &Ui) -> Option<View> {
    let game = ui.game();
    let won = ui.say(Phrase::new("won").with("tile", game.board().size().goal()));
    let tally = ui.say(tally(game.score(), game.moves_played()));
    let (key, words) = match (ui.play.celebrating, game.is_over()) {
        (false, false) => return None,
        (true, false) => {
            let keep_going =
                ui.button("keep-going", Action::Play(PlayAction::KeepGoing)).primary(true).by_default();
            return Some(ui.card("won", two_lines(ui, won, grouped_points(ui)), [keep_going]));
        }
        (true, true) => ("won-and-over", two_lines(ui, won, ui.say("over"))),
        (false, true) => ("over", two_lines(ui, ui.say("over"), tally)),
    };
    let next = match ui.play.session.current().record().origin() {
        Origin::Daily => ui.button("copy-result", Action::Share(ShareAction::CopyResult(None))),
        _ => ui.button("review", Action::Replay(ReplayAction::Open { game: None, reviewed: true })),
    };
    Some(ui.card(key, words, [next.primary(true).enabled(game.moves_played() > 0).by_default()]))
}

fn grouped_points(ui: &Ui) -> String {
    ui.say(Phrase::new("points").with("score", grouped(ui.game().score())))
}

pub fn tally(score: u64, moves: usize) -> Phrase {
    Phrase::new("tally").with("score", grouped(score)).counting("moves", moves)
}

fn autoplay(ui: &Ui) -> Option<View> {
    let autoplay = ui.assist.autoplay()?;
    let assist = Action::Assist;
    let speed = match autoplay.moves_a_second {
        Some(rate) => Phrase::new("moves-a-second").counting("moves", rate),
        None => Phrase::new("full-speed"),
    };
    let toggle = if autoplay.is_paused { "play" } else { "pause" };
    let buttons = [
        ui.symbol_button("−", "slower", assist(AssistAction::Slower)).enabled(autoplay.can_slow),
        ui.symbol_button("+", "faster", assist(AssistAction::Faster))
            .enabled(autoplay.moves_a_second.is_some()),
        ui.button(toggle, assist(AssistAction::ToggleAutoplay)).primary(true).by_default(),
    ];
    Some(ui.card("autoplay", two_lines(ui, ui.say("autoplay"), ui.say(speed)), buttons))
}

/// What there is to say when nothing is happening.
fn caption(ui: &Ui) -> View {
    if ui.vault.failure.is_some() {
        return View::text(ui.say("not-saved"), 13.0, FontWeight::SEMIBOLD, ui.theme.accent);
    }
    if ui.assist.is_waiting_for_hint() {
        return ui.quiet(ui.say("thinking"));
    }
    if !ui.preferences.has_played {
        return ui.body(ui.say(match *ui.device {
            Device::Keyboard => "how-to-keys",
            Device::Touch => "how-to-touch",
            Device::Gamepad => "how-to-gamepad",
        }));
    }
    let (record, size) = (ui.play.session.current().record(), ui.game().board().size());
    let moves = ui.say(Phrase::new("moves").counting("moves", ui.game().moves_played()));
    let parts = [size.to_string(), moves].into_iter().chain(marks(ui, record.origin(), record.aids()));
    ui.quiet(parts.collect::<Vec<_>>().join(" · "))
}

/// Why a game is not an ordinary one of the player's own.
pub fn marks(ui: &Ui, origin: Origin, aids: silk2048::Aids) -> impl Iterator<Item = String> {
    let origin = match origin {
        Origin::Daily => Some("mark-daily"),
        Origin::Position => Some("mark-position"),
        Origin::Imported => Some("mark-imported"),
        Origin::Practice => Some("mark-practice"),
        _ => None,
    };
    let help = if aids.autoplay { Some("mark-autoplay") } else { aids.hints.then_some("mark-hints") };
    origin.into_iter().chain(help).map(|mark| ui.say(mark))
}
