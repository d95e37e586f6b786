//! The points of a move float up from the score.

use std::time::Duration;

use bevy::prelude::*;
use bevy::text::FontWeight;
use bevy_tweening::{Lens, Tween, TweenAnim};
use silk2048::controller::{BoardChange, Screen};
use silk2048::language::figures::{number, signed};
use silk2048::look::Area;

use crate::app::board::{BoardChanges, BoardResource};
use crate::app::style::fonts::font;
use crate::app::style::motion::DespawnAfterTween;
use crate::app::style::{Theme, Tone, Words};
use crate::app::ui::{WindowLayout, placed};

const FLOAT: Duration = Duration::from_millis(650);
const HEIGHT: f32 = 20.0;
const RISE: f32 = 16.0;

#[derive(Component)]
pub struct Gain;

pub fn float_points(
    mut commands: Commands,
    changes: Res<BoardChanges>,
    floating: Query<Entity, With<Gain>>,
    board: Res<BoardResource>,
    layout: Res<WindowLayout>,
    theme: Res<Theme>,
    words: Res<Words>,
) {
    let (mut gained, mut is_taken_back) = (0, false);
    for change in changes.iter() {
        match change {
            BoardChange::Moved(made) => gained += made.slide.gained,
            BoardChange::Blocked(_) | BoardChange::Won | BoardChange::Slid(_) | BoardChange::Edited(_) => {}
            BoardChange::Undone(_) | BoardChange::Replaced | BoardChange::Jumped => {
                (gained, is_taken_back) = (0, true);
            }
        }
    }
    let is_playing = board.screen() == Screen::Play;
    if gained > 0 || is_taken_back || !is_playing {
        floating.iter().for_each(|older| commands.entity(older).despawn());
    }
    if gained == 0 || !is_playing {
        return;
    }
    // From the box's top edge, clear of its caption and of the title, and no higher than the window.
    let [score, _] = layout.score_boxes();
    let place = Area::around([score.centre()[0], score.top], 200.0, HEIGHT);
    let fade = TweenAnim::new(Tween::new(EaseFunction::QuarticIn, FLOAT, Fade));
    let points = (
        Text(words.say(signed(number(gained), false))),
        font(17.0, FontWeight::BOLD),
        TextColor(theme.strong(Tone::Good)),
    );
    let text = commands.spawn((points, fade)).id();
    let rise = TweenAnim::new(Tween::new(EaseFunction::CubicOut, FLOAT, Rise(place.top.clamp(0.0, RISE))));
    let node = Node { justify_content: JustifyContent::Center, ..placed(place) };
    commands.spawn((Gain, node, GlobalZIndex(2), rise, DespawnAfterTween(text))).add_child(text);
}

struct Rise(f32);

impl Lens<UiTransform> for Rise {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        transform.translation = Val2::px(0.0, -self.0 * ratio);
    }
}

struct Fade;

impl Lens<TextColor> for Fade {
    fn lerp(&mut self, mut colour: Mut<TextColor>, ratio: f32) {
        colour.set_alpha(1.0 - ratio);
    }
}
