//! Two-finger swipes and the mouse wheel.

use std::time::Duration;

use bevy::prelude::*;
use silk2048::gesture::Trackpad;
use silk2048::store::TrackpadSwipes;

use super::Command;
use crate::app::board::BoardResource;
use crate::app::ui::Bindings;
use crate::app::ui::controls::Controls;
use crate::app::ui::highlight::Pointing;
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
#[cfg(not(target_arch = "wasm32"))]
pub fn translate_window_wheel(
    mut events: MessageReader<bevy::window::WindowEvent>,
    window: Single<&Window>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time<Real>>,
    mut scrolls: MessageWriter<Scroll>,
) {
    use bevy::input::mouse::MouseScrollUnit;
    use bevy::window::WindowEvent;
    use silk2048::gesture::units;

    let travel_of = |event: &WindowEvent| {
        let WindowEvent::MouseWheel(wheel) = event else { return None };
        Some(Vec2::from(match wheel.unit {
            MouseScrollUnit::Line => units::from_lines([wheel.x, wheel.y]),
            MouseScrollUnit::Pixel => units::from_pixels([wheel.x, wheel.y], window.scale_factor()),
        }))
    };
    if let Some(travel) = events.read().filter_map(travel_of).reduce(|sum, travel| sum + travel) {
        let is_pinch = keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight]);
        scrolls.write(Scroll { time: time.elapsed(), travel, is_pinch });
    }
}

pub fn read(
    mut scrolls: MessageReader<Scroll>,
    board: Res<BoardResource>,
    bindings: Res<Bindings>,
    pointing: Res<Pointing>,
    controls: Controls,
    mut scroller: Scroller,
    mut commands: MessageWriter<Command>,
    mut trackpad: Local<Trackpad>,
) {
    let list = scroller.overflowing_list().and_then(|list| controls.bounds(list));
    let is_over_list = list.zip(pointing.hovering).is_some_and(|(list, point)| list.contains(point));
    let is_for_tiles = bindings.moves_tiles && !is_over_list;
    let setting = board.settings().trackpad;

    for &Scroll { time, travel, is_pinch } in scrolls.read() {
        let swipe = if setting == TrackpadSwipes::Inverted { -travel } else { travel };
        if is_for_tiles && !is_pinch && setting != TrackpadSwipes::Off {
            commands.write_batch(trackpad.scroll(time, swipe.into()).map(Command::Swipe));
        } else {
            // Followed all the same, so that its momentum is not taken for a swipe afterwards.
            trackpad.ignore(time, swipe.into());
        }
        if !is_for_tiles && !is_pinch {
            scroller.scroll(travel.y);
        }
    }
}
