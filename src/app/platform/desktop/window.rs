//! The window's title, icon and size, and waking it for screen readers.

use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCreated, WindowResizeConstraints, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use winit::window::Icon;

use super::errands::Postbox;
use crate::app::Stage;
use crate::app::settings::Preferences;

const FIRST_SIZE: [u16; 2] = [540, 750];
const SMALLEST: [u16; 2] = [240, 240];
const ICON_SIDE: u32 = 64;

pub fn describe(remembered: Option<[u16; 2]>) -> Window {
    let [width, height] = remembered
        .filter(|size| size.iter().all(|side| (SMALLEST[0]..=8000).contains(side)))
        .unwrap_or(FIRST_SIZE);
    let [min_width, min_height] = SMALLEST.map(f32::from);
    Window {
        title: "silk2048".into(),
        name: Some("silk2048".into()),
        resolution: (u32::from(width), u32::from(height)).into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        // One frame queued, not two: a key shows sooner.
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..default()
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, watch_screen_reader).run_if(on_message::<WindowCreated>))
        .add_systems(Update, remember_size.run_if(on_message::<WindowResized>).in_set(Stage::Derive));
}

fn set_icon(_main_thread: NonSendMarker) {
    let pixels = include_bytes!("../../../../assets/icon/64.rgba");
    let icon = Icon::from_rgba(pixels.to_vec(), ICON_SIDE, ICON_SIDE).ok();
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}

fn remember_size(window: Single<&Window, With<PrimaryWindow>>, mut preferences: ResMut<Preferences>) {
    let size = window.size().round().as_u16vec2().to_array();
    // A minimised window may report no size at all.
    if size >= SMALLEST && size != preferences.window.unwrap_or(FIRST_SIZE) {
        preferences.window = Some(size);
    }
}

/// Bevy queues a screen reader's requests without waking the event loop, so a thread looks for them.
fn watch_screen_reader(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    postbox: Res<Postbox>,
) {
    let (queues, requested, postbox): (Vec<_>, _, _) =
        (handlers.values().cloned().collect(), requested.clone(), postbox.clone());
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(Duration::from_millis(500));
        }
        postbox.wake();
        loop {
            thread::sleep(Duration::from_millis(40));
            if queues.iter().any(|queue| queue.lock().is_ok_and(|requests| !requests.is_empty())) {
                postbox.wake();
            }
        }
    });
}
