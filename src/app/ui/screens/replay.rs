//! A game played back, with the coach's verdicts once there are any.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::Direction;
use silk2048::review::{Grade, MoveReview, Reason, Review};

use super::message::tally;
use super::playing::arrow_on_board;
use super::{board_grid, whole_window};
use crate::app::action::{Action, ReplayAction};
use crate::app::layout::GAP;
use crate::app::replay::{Coaching, Viewing};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::app::ui::chart::height_of;
use crate::app::ui::controls::Control;
use crate::app::ui::view::View;
use crate::app::ui::widgets::as_control;
use crate::app::words::Phrase;

pub fn view(ui: &Ui) -> View {
    let Some(viewing) = &ui.replay.open else { return View::nothing() };
    let better = viewing.next_move().filter(|next| next.best != next.played && !viewing.is_playing());
    let about = match (&viewing.coaching, viewing.next_move()) {
        (Coaching::Wanted, _) => progress(ui, 0.0),
        (&Coaching::Working(share), _) => progress(ui, share),
        (_, Some(next)) => verdict(ui, viewing, next),
        _ => ui.panel(0.0, [ui.body(ui.say(tally(viewing.game.score(), viewing.cursor())))]),
    };
    let mut parts = vec![timeline(ui, viewing), about];
    parts.extend(
        viewing.review().filter(|review| review.approximate).map(|_| ui.quiet(ui.say("approximate"))),
    );
    let panel = View::column(GAP, [ui.list(GAP, parts), next_steps(ui, viewing)]).at(ui.layout.panel);
    whole_window().keyed("replay").holding([
        title(ui, viewing),
        board_grid(ui, viewing.game.board()),
        better.map_or_else(View::nothing, |next| arrow_on_board(ui, next.best)),
        transport(ui, viewing),
        panel,
    ])
}

fn title(ui: &Ui, viewing: &Viewing) -> View {
    let accuracy = |review: &Review| {
        // Rounded down, so that 100% means what it says.
        let figure = ui.figure("accuracy", format!("{}%", review.accuracy.floor()), 84.0);
        figure.styled(|node| (node.width, node.height) = (px(84), percent(100)))
    };
    let title = if matches!(viewing.coaching, Coaching::Unasked) { "replay" } else { "review" };
    ui.title_bar(title).holding(viewing.review().map(accuracy)).at(ui.layout.header)
}

fn transport(ui: &Ui, viewing: &Viewing) -> View {
    let (cursor, act) = (viewing.cursor(), Action::Replay);
    let moments =
        || viewing.review().into_iter().flat_map(|review| &review.key_moments).map(|moment| moment.index);
    // With no key moment that way, these go to the start and the end.
    let earlier =
        moments().rfind(|&index| index < cursor).map_or(("to-start", 0), |index| ("previous-moment", index));
    let later = moments()
        .find(|&index| index > cursor)
        .map_or(("to-end", viewing.length), |index| ("next-moment", index));
    let (can_go_back, can_go_on) = (cursor > 0, cursor < viewing.length);
    let speed = Phrase::new("replay-speed").counting("moves", viewing.moves_a_second());
    let buttons = [
        ui.symbol_button("«", earlier.0, act(ReplayAction::GoTo(earlier.1))).enabled(can_go_back),
        ui.symbol_button("‹", "step-back", act(ReplayAction::Step(-1))).enabled(can_go_back),
        ui.button(if viewing.is_playing() { "pause" } else { "play" }, act(ReplayAction::TogglePlaying)),
        ui.symbol_button("›", "step-on", act(ReplayAction::Step(1))).enabled(can_go_on),
        ui.symbol_button("»", later.0, act(ReplayAction::GoTo(later.1))).enabled(can_go_on),
        ui.button(speed, act(ReplayAction::NextSpeed)),
    ];
    ui.buttons(buttons).styled(|node| node.column_gap = px(4)).at(ui.layout.controls)
}

fn next_steps(ui: &Ui, viewing: &Viewing) -> View {
    let again =
        ui.button("try-again", Action::Replay(ReplayAction::TryFromHere)).enabled(!viewing.game.is_over());
    let other = match viewing.coaching {
        Coaching::Unasked => ui.button("review", Action::Replay(ReplayAction::Review)),
        _ => ui.button("share", Action::Show(Screen::Share(viewing.id))),
    };
    View::row(6.0, [ui.show(again.primary(true)).growing(), ui.show(other).padded(20.0, 2.0)])
}

/// The graph, or a plain track before there is one. Either can be scrubbed.
fn timeline(ui: &Ui, viewing: &Viewing) -> View {
    let room = ui.layout.panel.size();
    let size = vec2(
        room.x - 24.0,
        if viewing.review().is_some() { (room.y - 270.0).clamp(32.0, 120.0) } else { 24.0 },
    );
    let x_of = |index: usize| size.x * index as f32 / viewing.length.max(1) as f32;
    let dot = |centre: Vec2, side: f32, fill| {
        View::default().at(Rect::from_center_size(centre, Vec2::splat(side))).filled(fill, side)
    };
    let here = x_of(viewing.cursor());
    let place =
        ui.say(Phrase::new("move-of").counting("move", viewing.cursor()).counting("moves", viewing.length));

    let (caption, track) = match viewing.review() {
        Some(review) => {
            // Each figure belongs to the board after its move, so the opening borrows the first.
            let safety: Vec<_> =
                review.moves.iter().take(1).chain(&review.moves).map(|made| made.safety).collect();
            let moments = review.key_moments.iter().map(|moment| {
                let colour = if moment.reason.is_some_and(Reason::is_bad_luck) {
                    ui.theme.muted
                } else {
                    ui.theme.accent
                };
                dot(vec2(x_of(moment.index), height_of(safety[moment.index], size)), 8.0, colour)
            });
            let needle = View::default()
                .at(Rect::new(here - 0.75, -2.0, here + 0.75, size.y))
                .filled(ui.theme.ink, 0.0);
            let now = safety.get(viewing.cursor()).map(|&chance| percentage(chance)).unwrap_or_default();
            let caption = ui.say(Phrase::new("safety").counting("moves", review.horizon).with("chance", now));
            (
                caption,
                ui.chart(&safety, size, f32::min)
                    .holding(slips(ui, review, size))
                    .holding([needle])
                    .holding(moments),
            )
        }
        None => {
            let bar = |to: f32, fill| View::default().at(Rect::new(0.0, 10.0, to, 14.0)).filled(fill, 2.0);
            let parts = [
                bar(size.x, ui.theme.cell),
                bar(here, ui.theme.focus),
                dot(vec2(here, 12.0), 16.0, ui.theme.focus),
            ];
            (
                place.clone(),
                View::new(Node { width: px(size.x), height: px(size.y), ..default() }).holding(parts),
            )
        }
    };
    let timeline = Some((viewing.cursor(), viewing.length));
    let control = Control { timeline, is_default: true, ..Control::new(Action::Interrupt, Color::NONE) };
    ui.panel(6.0, [ui.quiet(caption), as_control(track.spoken_as(Role::Slider, place), control)])
}

/// A bar under each move that gave something away, as tall as its loss. Close ones share the worst's.
fn slips(ui: &Ui, review: &Review, size: Vec2) -> impl Iterator<Item = View> {
    const WIDTH: f32 = 3.0;
    let together = review.moves.len().div_ceil((size.x / WIDTH).max(1.0) as usize).max(1);
    review.moves.chunks(together).enumerate().filter_map(move |(nth, moves)| {
        let worst = moves
            .iter()
            .max_by(|a, b| a.loss.total_cmp(&b.loss))
            .filter(|worst| worst.grade > Grade::Good)?;
        let x = size.x * (nth * together) as f32 / review.moves.len() as f32;
        let bar =
            Rect::new(x - WIDTH / 3.0, size.y * (1.0 - 0.7 * worst.loss.sqrt()), x + WIDTH / 3.0, size.y);
        let colour = if worst.grade > Grade::Inaccuracy { ui.theme.accent } else { ui.theme.muted };
        Some(View::default().at(bar).filled(colour, 0.0))
    })
}

fn progress(ui: &Ui, share: f32) -> View {
    let words = ui.body(ui.say(Phrase::new("reviewing").with("share", percentage(share))));
    ui.panel(8.0, [words, bar(ui, share, ui.theme.focus)])
}

fn verdict(ui: &Ui, viewing: &Viewing, next: &MoveReview) -> View {
    let is_poor = matches!(next.grade, Grade::Mistake | Grade::Blunder);
    let headline = viewing.verdict().map(|verdict| ui.say(verdict)).unwrap_or_default();
    let headline =
        View::text(headline, 15.0, FontWeight::BOLD, if is_poor { ui.theme.accent } else { ui.theme.ink });
    let why = viewing.reason().and_then(reason).map_or_else(View::nothing, |why| {
        ui.body(ui.say(why.with("direction", next.played).with("best", next.best)))
    });

    let mut ways: Vec<_> = Direction::ALL
        .into_iter()
        .zip(next.prospects)
        .filter_map(|(way, share)| Some((way, share?)))
        .collect();
    ways.sort_by(|a, b| (b.0 == next.best).cmp(&(a.0 == next.best)).then(b.1.total_cmp(&a.1)));
    let way = |(direction, share): (Direction, f32)| {
        let (part, fill) = match direction {
            _ if direction == next.played => {
                ("played", if is_poor { ui.theme.accent } else { ui.theme.focus })
            }
            _ if direction == next.best => ("best", ui.theme.focus),
            _ => ("other", ui.theme.board),
        };
        let name = ui.quiet(ui.say(Phrase::new("way").with("direction", direction).with("part", part)));
        // A rating against the best move, so it is written without the sign of a chance.
        let rating = View::row(0.0, [ui.quiet(format!("{:.0}", share * 100.0))]);
        let rating = rating.styled(|node| (node.width, node.justify_content) = (px(26), JustifyContent::End));
        let row = View::row(
            8.0,
            [
                View::row(0.0, [name]).styled(|node| node.width = px(100)),
                bar(ui, share, fill).growing(),
                rating,
            ],
        );
        let spoken = row.wording();
        row.spoken_as(Role::Label, spoken)
    };
    ui.panel(4.0, [headline, why].into_iter().chain(ways.into_iter().map(way)))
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

fn bar(ui: &Ui, share: f32, fill: Color) -> View {
    let filled = View::new(Node { width: percent(share * 100.0), ..default() }).filled(fill, 4.0);
    View::new(Node { height: px(8), ..default() }).filled(ui.theme.page, 4.0).holding([filled])
}

fn percentage(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}
