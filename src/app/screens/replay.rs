//! A game played back, with the coach's verdicts once there are any.

use bevy::prelude::*;
use silk2048::Direction;
use silk2048::controller::{Action, Replay, ReplayAction, ReviewState, Screen, ShareAction};
use silk2048::gesture::Shortcut;
use silk2048::review::{Grade, MoveReview, Reason, Review};

use super::game_facts::{percentage, tally};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::controls::Slider;
use crate::app::ui::widgets::Button;
use crate::app::ui::{BoardOverlay, Page, Ui, View};

const ROOM_FOR_CARDS: f32 = 200.0;

pub fn page(ui: &Ui) -> Page {
    let Some(replay) = ui.controller.replay() else { return ui.page("replay") };
    let is_reviewed = !matches!(replay.review_state(), ReviewState::Unasked);
    let about = match (replay.review_state(), replay.next_move()) {
        (ReviewState::Wanted, _) => Some(progress(ui, 0.0)),
        (&ReviewState::Working(share), _) => Some(progress(ui, share)),
        (_, next) => next.map(|next| verdict_card(ui, replay, next)),
    };
    let share = ui.icon_button(Icon::Share2, "share", Action::Show(Screen::Share(Some(replay.id()))));
    let again = ui
        .button("try-again", Action::Replay(ReplayAction::TryFromHere))
        .main()
        .enabled(!replay.game().is_over());
    let review = (!is_reviewed).then(|| ui.button("review", Action::Replay(ReplayAction::Review)));

    ui.page(if is_reviewed { "review" } else { "replay" })
        .trailing(share.bare())
        .with_board(ROOM_FOR_CARDS)
        .overlay(overlay(replay))
        .card(about)
        .card(timeline(ui, replay))
        .card(replay.review().filter(|review| review.approximate).map(|_| ui.quiet("approximate")))
        .footer(transport(ui, replay), Button::HEIGHT)
        .buttons([again].into_iter().chain(review))
        .on(Shortcut::Push(Direction::Left), Action::Replay(ReplayAction::Step(-1)))
        .on(Shortcut::Push(Direction::Right), Action::Replay(ReplayAction::Step(1)))
        .on(Shortcut::PlayOrPause, Action::Replay(ReplayAction::TogglePlaying))
        .on(Shortcut::Copy, Action::Share(ShareAction::CopyCode(Some(replay.id()))))
}

/// The grade of the move that was made from the board on screen.
pub fn verdict(replay: &Replay) -> Option<Phrase> {
    let next = replay.next_move()?;
    let grade = match replay.reason() {
        Some(reason) if reason.is_bad_luck() => "unlucky",
        _ if next.is_forced() => "forced",
        _ => next.grade.name(),
    };
    Some(Phrase::new("verdict").counting("move", replay.cursor() + 1).with("grade", grade))
}

fn overlay(replay: &Replay) -> BoardOverlay {
    match replay.next_move().filter(|next| next.best != next.played && !replay.is_playing()) {
        Some(next) => BoardOverlay::default().arrow(next.best, Tone::Good).arrow(next.played, tone_of(next)),
        None => BoardOverlay::default(),
    }
}

fn tone_of(made: &MoveReview) -> Tone {
    if matches!(made.grade, Grade::Mistake | Grade::Blunder) { Tone::Bad } else { Tone::Info }
}

fn transport(ui: &Ui, replay: &Replay) -> View {
    let cursor = replay.cursor();
    let moments =
        || replay.review().into_iter().flat_map(|review| &review.key_moments).map(|moment| moment.index);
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
        button(play_icon, play_name, ReplayAction::TogglePlaying),
        button(Icon::ChevronRight, "step-on", ReplayAction::Step(1)).enabled(can_go_on),
        button(Icon::ChevronsRight, later.0, ReplayAction::GoTo(later.1)).enabled(can_go_on),
        ui.button(speed, Action::Replay(ReplayAction::NextSpeed)),
    ];
    ui.choices(buttons.len(), buttons)
}

/// The graph, or a plain track before there is one. Either can be dragged across.
fn timeline(ui: &Ui, replay: &Replay) -> View {
    let go_to = |index| Action::Replay(ReplayAction::GoTo(index));
    let slider = Slider { value: replay.cursor(), last: replay.length(), go_to };
    let place = Phrase::new("move-of").counting("move", replay.cursor()).counting("moves", replay.length());
    match replay.review() {
        Some(review) => {
            // Rounded down, so that 100% means what it says.
            let accuracy = ui.toned(format!("{}%", review.accuracy.floor()), Tone::Plain);
            ui.card([ui.card_title("accuracy", Some(accuracy)), safety_chart(ui, review, slider, place)])
        }
        None => {
            let so_far = ui.quiet(tally(replay.game().score(), replay.cursor()));
            ui.card([so_far, ui.slider(place, slider)])
        }
    }
}

fn safety_chart(ui: &Ui, review: &Review, slider: Slider, place: Phrase) -> View {
    // Each figure belongs to the board after its move, so the opening borrows the first.
    let safety: Vec<_> = review.moves.iter().take(1).chain(&review.moves).map(|made| made.safety).collect();
    let point = |index: usize| vec2(index as f32, safety[index]);
    let moments = review.key_moments.iter().map(|moment| {
        let is_bad_luck = moment.reason.is_some_and(Reason::is_bad_luck);
        (point(moment.index), if is_bad_luck { Tone::Muted } else { Tone::Bad })
    });
    let now = safety.get(slider.value).map(|&chance| percentage(chance)).unwrap_or_default();
    ui.chart(Phrase::new("safety").counting("moves", review.horizon).with("chance", now))
        .height(72.0)
        .y_range(0.0..=1.0)
        .area((0..safety.len()).map(point))
        .marks(moments)
        .slider(slider)
        .described(place)
        .into()
}

fn progress(ui: &Ui, share: f32) -> View {
    ui.card([
        ui.body(Phrase::new("reviewing").with("share", percentage(share))),
        ui.progress(share, Tone::Info),
    ])
}

fn verdict_card(ui: &Ui, replay: &Replay, next: &MoveReview) -> View {
    let headline = verdict(replay).map(|verdict| ui.toned(verdict, tone_of(next)));
    let why = replay
        .reason()
        .and_then(reason)
        .map(|why| ui.body(why.with("direction", next.played).with("best", next.best)));

    let mut ways: Vec<_> = Direction::ALL
        .into_iter()
        .zip(next.prospects)
        .filter_map(|(way, share)| Some((way, share?)))
        .collect();
    ways.sort_by(|a, b| (b.0 == next.best).cmp(&(a.0 == next.best)).then(b.1.total_cmp(&a.1)));
    let bar = |(direction, share): (Direction, f32)| {
        let (part, tone) = match direction {
            _ if direction == next.played => ("played", tone_of(next)),
            _ if direction == next.best => ("best", Tone::Good),
            _ => ("other", Tone::Muted),
        };
        // A rating against the best move, so it is written without the sign of a chance.
        let rating = format!("{:.0}", share * 100.0);
        ui.bar(Phrase::new("way").with("direction", direction).with("part", part), share, rating, tone)
    };
    ui.card([headline, why, Some(ui.bars(ways.into_iter().map(bar)))])
}

fn reason(reason: Reason) -> Option<Phrase> {
    Some(match reason {
        Reason::RiskedLoss { chance } => Phrase::new("why-risked-loss").with("chance", percentage(chance)),
        Reason::LeftCorner { tile } => Phrase::new("why-left-corner").with("tile", tile),
        Reason::MissedMerge { tile } => Phrase::new("why-missed-merge").with("tile", tile),
        Reason::LessRoom { cells } => Phrase::new("why-less-room").counting("cells", cells),
        Reason::UnluckySpawn { tile } => Phrase::new("why-unlucky-spawn").with("tile", tile),
        Reason::UnluckyLoss { chance } => Phrase::new("why-unlucky-loss").with("chance", percentage(chance)),
        _ => return None,
    })
}
