//! The pad or left stick moves and steps; the bottom button confirms and the right one goes back.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use silk2048::Direction;

use super::Device;
use super::hold::{Presses, Source};
use crate::app::action::{Action, AssistAction, PlayAction};
use crate::app::screen::Screen;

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
            let action = meaning(event.button, presses.screen()).unwrap_or(Action::Interrupt);
            presses.press(Source::Button(event.button), action);
            device.set_if_neq(Device::Gamepad);
        } else {
            presses.release(Source::Button(event.button));
        }
    }

    let stick: Vec2 = gamepads.iter().map(|gamepad| gamepad.left_stick()).sum();
    if *stick_is_out && stick.length() < STICK_REST {
        *stick_is_out = false;
        presses.release(Source::Stick);
    } else if !*stick_is_out && stick.length() > STICK_PUSH {
        *stick_is_out = true;
        let direction = match (stick.x.abs() > stick.y.abs(), stick.x > 0.0, stick.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        };
        presses.press(Source::Stick, Action::Push(direction));
    }
}

fn meaning(button: GamepadButton, screen: Screen) -> Option<Action> {
    let playing = |action| (screen == Screen::Play).then_some(action);
    match button {
        GamepadButton::DPadLeft => Some(Action::Push(Direction::Left)),
        GamepadButton::DPadRight => Some(Action::Push(Direction::Right)),
        GamepadButton::DPadUp => Some(Action::Push(Direction::Up)),
        GamepadButton::DPadDown => Some(Action::Push(Direction::Down)),
        GamepadButton::South => Some(Action::Confirm),
        GamepadButton::East | GamepadButton::Start => Some(Action::Back),
        GamepadButton::Select => Some(Action::FocusNext(true)),
        GamepadButton::LeftTrigger | GamepadButton::West => playing(Action::Play(PlayAction::Undo)),
        GamepadButton::RightTrigger => playing(Action::Play(PlayAction::Redo)),
        GamepadButton::North => playing(Action::Assist(AssistAction::Hint)),
        GamepadButton::LeftTrigger2 => playing(Action::Assist(AssistAction::Slower)),
        GamepadButton::RightTrigger2 => playing(Action::Assist(AssistAction::Faster)),
        _ => None,
    }
}
