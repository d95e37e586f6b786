//! Two-finger swipes and the mouse wheel.

use std::time::Duration;

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use silk2048::gesture::{Trackpad, units};
use silk2048::store::TrackpadSwipes;

use crate::app::action::Action;
use crate::app::screen::{Screen, Screens};
use crate::app::settings::Preferences;
use crate::app::ui::scroll::Scroller;

/// Travel in logical pixels, in the direction that the fingers moved.
#[derive(Message, Clone, Copy, Debug)]
pub struct Scroll {
    pub time: Duration,
    pub travel: Vec2,
    /// Systems report a pinch as scrolling with Ctrl held.
    pub is_pinch: bool,
}

/// The window's events carry no time, so each frame's are summed and dated by the frame.
pub fn translate_window_wheel(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time<Real>>,
    mut scrolls: MessageWriter<Scroll>,
) {
    let travel_of = |event: &WindowEvent| match event {
        WindowEvent::MouseWheel(wheel) => Some(Vec2::from(match wheel.unit {
            MouseScrollUnit::Line => units::from_lines([wheel.x, wheel.y]),
            MouseScrollUnit::Pixel => units::from_pixels([wheel.x, wheel.y], window.scale_factor()),
        })),
        _ => None,
    };
    if let Some(travel) = events.read().filter_map(travel_of).reduce(|sum, travel| sum + travel) {
        let is_pinch = keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight]);
        scrolls.write(Scroll { time: time.elapsed(), travel, is_pinch });
    }
}

pub fn read(
    mut scrolls: MessageReader<Scroll>,
    screens: Res<Screens>,
    preferences: Res<Preferences>,
    mut scroller: Scroller,
    mut actions: MessageWriter<Action>,
    mut trackpad: Local<Trackpad>,
) {
    for &Scroll { time, travel, is_pinch } in scrolls.read() {
        let sign = if preferences.trackpad == TrackpadSwipes::Inverted { -1.0 } else { 1.0 };
        let is_playing = screens.top() == Screen::Play;
        if is_playing && !is_pinch && preferences.trackpad != TrackpadSwipes::Off {
            actions.write_batch(trackpad.scroll(time, (travel * sign).into()).map(Action::Push));
        } else {
            // Followed all the same, so that its momentum is not taken for a swipe afterwards.
            trackpad.ignore(time, (travel * sign).into());
        }
        if !is_playing && !is_pinch {
            scroller.scroll(travel.y);
        }
    }
}
