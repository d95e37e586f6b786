//! The points of a move float up from the score.

use std::time::Duration;

use bevy::prelude::*;
use bevy::text::FontWeight;
use bevy_tweening::{Lens, Tween, TweenAnim};
use silk2048::look::grouped;

use super::screens::header::score_box;
use super::view::placed;
use crate::app::fonts::font;
use crate::app::layout::Layout;
use crate::app::pace::Fleeting;
use crate::app::play::BoardChange;
use crate::app::screen::{Screen, Screens};
use crate::app::theme::Theme;

const FLOAT: Duration = Duration::from_millis(650);
const HEIGHT: f32 = 20.0;
const RISE: f32 = 16.0;

#[derive(Component)]
pub struct Gain;

pub fn float_points(
    mut commands: Commands,
    mut changes: MessageReader<BoardChange>,
    floating: Query<Entity, With<Gain>>,
    screens: Res<Screens>,
    layout: Res<Layout>,
    theme: Res<Theme>,
) {
    let (mut gained, mut is_taken_back) = (0, false);
    for change in changes.read() {
        match change {
            BoardChange::Moved(made) => gained += made.slide.gained,
            BoardChange::Blocked(_) => {}
            BoardChange::Undone(_) | BoardChange::Replaced | BoardChange::Jumped => {
                (gained, is_taken_back) = (0, true);
            }
        }
    }
    let is_playing = screens.top() == Screen::Play;
    if gained > 0 || is_taken_back || !is_playing {
        floating.iter().for_each(|older| commands.entity(older).despawn());
    }
    if gained == 0 || !is_playing {
        return;
    }
    // From the box's top edge, clear of its caption and of the title, and no higher than the window.
    let score = score_box(&layout, 0);
    let place = Rect::from_center_size(vec2(score.center().x, score.min.y), vec2(200.0, HEIGHT));
    let fade = TweenAnim::new(Tween::new(EaseFunction::QuarticIn, FLOAT, Fade));
    let words =
        (Text(format!("+{}", grouped(gained))), font(17.0, FontWeight::BOLD), TextColor(theme.accent));
    let text = commands.spawn((words, fade)).id();
    let rise = TweenAnim::new(Tween::new(EaseFunction::CubicOut, FLOAT, Rise(place.min.y.clamp(0.0, RISE))));
    let node = Node { justify_content: JustifyContent::Center, ..placed(place) };
    commands.spawn((Gain, node, GlobalZIndex(2), rise, Fleeting(text))).add_child(text);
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
