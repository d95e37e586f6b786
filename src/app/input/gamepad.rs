//! The pad or left stick moves and steps; the bottom button confirms and the right one goes back.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use silk2048::Direction;
use silk2048::gesture::Shortcut;

use super::hold::{Presses, Source};
use crate::app::ui::Device;

/// A stick counts once it is this far out, and again only after coming back to `STICK_REST`.
const STICK_PUSH: f32 = 0.6;
const STICK_REST: f32 = 0.35;

pub fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<Ref<Gamepad>>,
    mut presses: Presses,
    mut device: ResMut<Device>,
    mut stick_is_out: Local<bool>,
) {
    if gamepads.iter().any(|gamepad| gamepad.is_added()) {
        device.set_if_neq(Device::Gamepad);
    }
    for event in buttons.read() {
        if event.state.is_pressed() {
            presses.press(Source::Button(event.button), shortcut(event.button));
            device.set_if_neq(Device::Gamepad);
        } else {
            presses.release(&Source::Button(event.button));
        }
    }

    let stick: Vec2 = gamepads.iter().map(|gamepad| gamepad.left_stick()).sum();
    if *stick_is_out && stick.length() < STICK_REST {
        *stick_is_out = false;
        presses.release(&Source::Stick);
    } else if !*stick_is_out && stick.length() > STICK_PUSH {
        *stick_is_out = true;
        presses.press(Source::Stick, Some(Shortcut::Push(direction_of(stick))));
    }
}

fn direction_of(stick: Vec2) -> Direction {
    if stick.x.abs() > stick.y.abs() {
        if stick.x > 0.0 { Direction::Right } else { Direction::Left }
    } else if stick.y > 0.0 {
        Direction::Up
    } else {
        Direction::Down
    }
}

const fn shortcut(button: GamepadButton) -> Option<Shortcut> {
    Some(match button {
        GamepadButton::DPadLeft => Shortcut::Push(Direction::Left),
        GamepadButton::DPadRight => Shortcut::Push(Direction::Right),
        GamepadButton::DPadUp => Shortcut::Push(Direction::Up),
        GamepadButton::DPadDown => Shortcut::Push(Direction::Down),
        GamepadButton::South => Shortcut::Confirm,
        GamepadButton::East | GamepadButton::Start => Shortcut::Back,
        GamepadButton::Select => Shortcut::NextControl,
        GamepadButton::LeftTrigger | GamepadButton::West => Shortcut::Undo,
        GamepadButton::RightTrigger => Shortcut::Redo,
        GamepadButton::North => Shortcut::Hint,
        GamepadButton::LeftTrigger2 => Shortcut::Slower,
        GamepadButton::RightTrigger2 => Shortcut::Faster,
        _ => return None,
    })
}
