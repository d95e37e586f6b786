//! A game played back, with the coach's verdict on whichever move it stops at.

use silk2048::Direction;
use silk2048::controller::{Action, Replay, ReplayAction, ReviewProgress, Screen, ShareAction};
use silk2048::gesture::Shortcut;
use silk2048::look::layout::CONTROL;

use super::{graph, moment, summary};
use crate::app::screens::analysis;
use crate::app::screens::game_facts::tally;
use crate::app::style::{Icon, Phrase};
use crate::app::ui::controls::Slider;
use crate::app::ui::{Page, Ui, View};

const ROOM_FOR_CARDS: f32 = 190.0;
/// A side panel this high has room for the graph above a verdict.
const ROOMY_PANEL: f32 = 600.0;

pub fn page(ui: &Ui) -> Page {
    let page = ui.page("replay");
    let Some(replay) = ui.controller.replay() else { return page };
    let review = ui.icon_button(Icon::GraduationCap, "review", Action::Replay(ReplayAction::Review));
    let share = ui.icon_button(Icon::Share2, "share", Action::Show(Screen::Share(Some(replay.id()))));
    let go_to = |index| Action::Replay(ReplayAction::GoTo(index));
    let slider = Slider { value: replay.cursor(), last: replay.length(), go_to };
    let place = Phrase::new("move-of").counting("move", replay.cursor()).counting("moves", replay.length());

    let shows_verdict =
        !replay.is_playing() && replay.report().is_some() && replay.cursor() < replay.length();
    let is_roomy = ui.layout.is_wide() && ui.layout.panel.height >= ROOMY_PANEL;
    let overview = (is_roomy || !shows_verdict).then(|| overview(ui, replay, slider, place.clone()));
    let show_me = replay.moment_at_cursor().filter(|_| shows_verdict).map(|_| moment::show_me(ui, replay));

    let page = analysis::with_way_in(ui, page)
        .trailing(review.bare())
        .trailing(share.bare())
        .with_board(ROOM_FOR_CARDS)
        .card(overview);
    let page = if shows_verdict { moment::with_verdict(ui, page, replay) } else { page };
    page.card(ui.buttons(show_me.into_iter().chain([moment::play_from_here(ui, replay)])))
        .footer(View::row(0.0, [ui.slider(place, slider)]).centred(), CONTROL)
        .footer(transport(ui, replay), CONTROL)
        .on(Shortcut::Push(Direction::Left), Action::Replay(ReplayAction::Step(-1)))
        .on(Shortcut::Push(Direction::Right), Action::Replay(ReplayAction::Step(1)))
        .on(Shortcut::PlayOrPause, Action::Replay(ReplayAction::TogglePlaying))
        .on(Shortcut::Copy, Action::Share(ShareAction::CopyCode(Some(replay.id()))))
}

/// The score so far, with the graph or how far the review has got.
fn overview(ui: &Ui, replay: &Replay, slider: Slider, place: Phrase) -> View {
    let so_far = ui.strong(tally(replay.game().score(), replay.cursor()));
    let review = match (replay.report(), ui.controller.review_progress()) {
        (Some(report), _) => {
            graph::chart(ui, report).map(|chart| chart.slider(slider).described(place).into())
        }
        (None, Some(ReviewProgress::Working(share))) => Some(ui.quiet(summary::reviewing(share))),
        (None, _) => None,
    };
    ui.card([Some(so_far), review])
}

fn transport(ui: &Ui, replay: &Replay) -> View {
    let cursor = replay.cursor();
    let moments = || replay.moments().iter().map(|moment| moment.index);
    // With no key moment that way, these go to the start and the end.
    let earlier =
        moments().rfind(|&index| index < cursor).map_or(("to-start", 0), |index| ("previous-moment", index));
    let later = moments()
        .find(|&index| index > cursor)
        .map_or(("to-end", replay.length()), |index| ("next-moment", index));
    let (play_icon, play_name) =
        if replay.is_playing() { (Icon::Pause, "pause") } else { (Icon::Play, "play") };
    let speed = Phrase::new("replay-speed").counting("moves", replay.moves_a_second() as usize);

    let button = |icon, name, action| ui.icon_button(icon, name, Action::Replay(action));
    let (can_go_back, can_go_on) = (cursor > 0, cursor < replay.length());
    let buttons = [
        button(Icon::ChevronsLeft, earlier.0, ReplayAction::GoTo(earlier.1)).enabled(can_go_back),
        button(Icon::ChevronLeft, "step-back", ReplayAction::Step(-1)).enabled(can_go_back),
        button(play_icon, play_name, ReplayAction::TogglePlaying).main(),
        button(Icon::ChevronRight, "step-on", ReplayAction::Step(1)).enabled(can_go_on),
        button(Icon::ChevronsRight, later.0, ReplayAction::GoTo(later.1)).enabled(can_go_on),
        ui.button(speed, Action::Replay(ReplayAction::NextSpeed)),
    ];
    ui.choices(buttons.len(), buttons)
}
