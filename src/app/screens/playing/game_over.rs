//! The end of a game, under a board that stays readable.

use bevy::prelude::*;
use silk2048::Origin;
use silk2048::controller::{Action, GameAction, ReplayAction, Screen, ShareAction};

use super::message::won;
use crate::app::screens::game_facts::{joined, marks, tally};
use crate::app::style::{Icon, Phrase};
use crate::app::ui::{Ui, View};

pub const HEIGHT: f32 = 140.0;

pub fn card(ui: &Ui) -> View {
    let (record, game) = (ui.controller.record(), ui.controller.game());
    let mut facts = vec![ui.say(tally(game.score(), game.moves_played()))];
    facts.extend(marks(record.origin(), record.aids(), &ui.words));
    let title = if ui.controller.is_win_shown() {
        facts.insert(0, ui.say("over"));
        won(ui)
    } else {
        Phrase::new("over")
    };
    let share = match record.origin() {
        Origin::Daily => {
            ui.icon_button(Icon::Copy, "copy-result", Action::Share(ShareAction::CopyResult(None)))
        }
        _ => ui.icon_button(Icon::Share2, "share", Action::Show(Screen::Share(None))),
    };
    let words = View::column(2.0, [ui.heading(title), ui.quiet(joined(facts))]);
    let summary =
        View::row(12.0, [ui.tile(game.board().largest(), 54.0), words.growing(), share.bare().into()]);

    let review = ui.button("review", Action::Replay(ReplayAction::Open { game: None, reviewed: true }));
    let buttons = ui.buttons([
        review.icon(Icon::GraduationCap).main().enabled(game.moves_played() > 0),
        ui.button("new-game", Action::Game(GameAction::New(None))).icon(Icon::Plus),
    ]);
    ui.card([summary, buttons]).entering("over", vec2(0.0, 24.0))
}
