//! Keys. The library's `KeyPress` says what each means.

use bevy::prelude::*;
use silk2048::gesture::KeyPress;
#[cfg(not(target_arch = "wasm32"))]
pub use window::translate_window_keys;

use super::hold::{Presses, Source};
use crate::app::ui::Device;

/// A key going down or up, from the window or from the page.
#[derive(Message, Clone, Debug)]
pub struct KeyEvent {
    /// Its W3C `code`, such as `KeyA`.
    pub place: String,
    pub letter: Option<char>,
    pub pressed: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
}

pub fn read(mut events: MessageReader<KeyEvent>, mut presses: Presses, mut device: ResMut<Device>) {
    for &KeyEvent { ref place, letter, pressed, command, shift } in events.read() {
        let source = Source::Key(place.clone());
        if pressed {
            presses.press(source, KeyPress { place, letter, command, shift }.shortcut());
            device.set_if_neq(Device::Keyboard);
        } else {
            presses.release(&source);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod window {
    use bevy::input::keyboard::{Key, KeyboardInput};
    use bevy::platform::collections::HashSet;
    use bevy::prelude::*;
    use bevy::window::WindowEvent;

    use super::KeyEvent;
    use crate::app::input::HeldKey;

    /// Follows the modifiers event by event, since a whole Ctrl+Z can fit in one frame.
    pub fn translate_window_keys(
        mut events: MessageReader<WindowEvent>,
        mut keys: MessageWriter<KeyEvent>,
        mut held: ResMut<HeldKey>,
        mut modifiers: Local<HashSet<Key>>,
    ) {
        for event in events.read() {
            match event {
                WindowEvent::KeyboardInput(input) if !input.repeat => {
                    keys.write_batch(translate(input, &mut modifiers));
                }
                WindowEvent::WindowFocused(focus) if !focus.focused => {
                    modifiers.clear();
                    held.let_go();
                }
                _ => {}
            }
        }
    }

    fn translate(input: &KeyboardInput, modifiers: &mut HashSet<Key>) -> Option<KeyEvent> {
        let (key, pressed) = (&input.logical_key, input.state.is_pressed());
        if matches!(key, Key::Control | Key::Super | Key::Shift | Key::Alt | Key::Meta) {
            if pressed {
                modifiers.insert(key.clone());
            } else {
                // A modifier's name can change while it is down, as Alt's does under Shift.
                modifiers.retain(|down| down != key && !matches!(down, Key::Alt | Key::Meta));
            }
            return None;
        }
        let belongs_to_the_system = pressed && modifiers.contains(&Key::Alt);
        (!belongs_to_the_system).then(|| KeyEvent {
            // Bevy's key codes are named for the W3C's.
            place: format!("{:?}", input.key_code),
            letter: if let Key::Character(text) = key { text.chars().next() } else { None },
            pressed,
            command: modifiers.contains(&Key::Control) || modifiers.contains(&Key::Super),
            shift: modifiers.contains(&Key::Shift),
        })
    }
}
