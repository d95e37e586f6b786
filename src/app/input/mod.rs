//! Turns keys, pointers, wheels, gamepads and screen readers into actions.

mod gamepad;
pub mod hold;
pub mod keyboard;
pub mod pointer;
mod screen_reader;
pub mod wheel;

use bevy::prelude::*;

use super::Stage;

pub fn plugin(app: &mut App) {
    let systems = (
        (keyboard::translate_window_keys, wheel::translate_window_wheel),
        (keyboard::read, pointer::read, wheel::read, gamepad::read, screen_reader::read),
        // Last, so that a key let go in this frame does not repeat once more.
        hold::repeat,
    );
    app.init_resource::<Device>()
        .init_resource::<hold::Held>()
        .init_resource::<pointer::Pointer>()
        .add_message::<keyboard::Stroke>()
        .add_message::<wheel::Scroll>()
        .add_message::<bevy::a11y::ActionRequest>()
        .add_systems(Update, systems.chain().in_set(Stage::Input));
}

/// What the player has in hand, as far as is known.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Gamepad,
}
