//! Moves follow a key's place, so WASD stays together on any layout. Shortcuts follow its letter.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use silk2048::Direction;

use super::Device;
use super::hold::{Held, Presses, Source};
use crate::app::action::{Action, AssistAction, PlayAction, Reading, ReplayAction, Setting, ShareAction};
use crate::app::screen::Screen;
use crate::app::settings::Preferences;

/// A key going down or up, from the window or from the page.
#[derive(Message, Clone, Copy, Debug)]
pub struct Stroke {
    pub place: KeyCode,
    pub letter: Option<char>,
    pub pressed: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
}

/// Follows the modifiers event by event, since a whole Ctrl+Z can fit in one frame.
pub fn translate_window_keys(
    mut events: MessageReader<WindowEvent>,
    mut strokes: MessageWriter<Stroke>,
    mut held: ResMut<Held>,
    mut modifiers: Local<HashSet<Key>>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(KeyboardInput {
                key_code, logical_key, state, repeat: false, ..
            }) => {
                let pressed = state.is_pressed();
                if matches!(logical_key, Key::Control | Key::Super | Key::Shift | Key::Alt | Key::Meta) {
                    match pressed {
                        true => _ = modifiers.insert(logical_key.clone()),
                        // A modifier's name can change while it is down, as Alt's does under Shift.
                        false => modifiers
                            .retain(|down| down != logical_key && !matches!(down, Key::Alt | Key::Meta)),
                    }
                } else if !pressed || !modifiers.contains(&Key::Alt) {
                    let letter =
                        if let Key::Character(text) = logical_key { text.chars().next() } else { None };
                    let command = modifiers.contains(&Key::Control) || modifiers.contains(&Key::Super);
                    let shift = modifiers.contains(&Key::Shift);
                    strokes.write(Stroke { place: *key_code, letter, pressed, command, shift });
                }
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                modifiers.clear();
                held.let_go();
            }
            _ => {}
        }
    }
}

pub fn read(
    mut strokes: MessageReader<Stroke>,
    mut presses: Presses,
    preferences: Res<Preferences>,
    mut device: ResMut<Device>,
) {
    for &stroke in strokes.read() {
        if stroke.pressed {
            let action = meaning(stroke, presses.screen(), preferences.muted);
            presses.press(Source::Key(stroke.place), action.unwrap_or(Action::Interrupt));
            device.set_if_neq(Device::Keyboard);
        } else {
            presses.release(Source::Key(stroke.place));
        }
    }
}

fn meaning(stroke: Stroke, screen: Screen, muted: bool) -> Option<Action> {
    let Stroke { place, command, shift, .. } = stroke;
    if let Some(direction) = direction(place).filter(|_| !command) {
        let reads = shift && screen.has_board();
        return Some(if reads {
            Action::Read(Reading::NextCell(direction))
        } else {
            Action::Push(direction)
        });
    }
    let playing = |action| (screen == Screen::Play).then_some(action);
    match (place, letter(stroke), command) {
        (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, ..) => Some(Action::Confirm),
        (KeyCode::Escape, ..) => Some(Action::Back),
        (KeyCode::Tab, _, false) => Some(Action::FocusNext(!shift)),
        (KeyCode::F1, ..) | (_, Some('?'), _) => Some(Action::Show(Screen::Keys)),
        (_, Some('z'), true) if shift => playing(Action::Play(PlayAction::Redo)),
        (KeyCode::Backspace, ..) | (_, Some('z' | 'u'), _) => playing(Action::Play(PlayAction::Undo)),
        (_, Some('y'), _) | (_, Some('r'), false) => playing(Action::Play(PlayAction::Redo)),
        (KeyCode::F2, ..) | (_, Some('n'), _) => playing(Action::Play(PlayAction::New(None))),
        (_, Some('b'), _) => playing(Action::Play(PlayAction::GoBack)),
        (_, Some('t'), _) => playing(Action::Assist(AssistAction::Hint)),
        (_, Some('p'), _) if screen == Screen::Replay => Some(Action::Replay(ReplayAction::TogglePlaying)),
        (_, Some('p'), _) => playing(Action::Assist(AssistAction::ToggleAutoplay)),
        (_, Some('+' | '='), false) => playing(Action::Assist(AssistAction::Faster)),
        (_, Some('-'), false) => playing(Action::Assist(AssistAction::Slower)),
        (_, Some('m'), false) => Some(Action::Set(Setting::Muted(!muted))),
        (_, Some('c'), true) => playing(Action::Share(ShareAction::CopyCode(None))),
        (_, Some('v'), true) => Some(Action::Share(ShareAction::Paste)),
        (_, Some(digit @ '0'..='8'), false) if screen.has_board() => {
            let row = (digit as usize - '0' as usize).checked_sub(1);
            Some(Action::Read(row.map_or(Reading::Board, Reading::Row)))
        }
        _ => None,
    }
}

const fn direction(place: KeyCode) -> Option<Direction> {
    match place {
        KeyCode::ArrowLeft | KeyCode::KeyA | KeyCode::KeyH => Some(Direction::Left),
        KeyCode::ArrowRight | KeyCode::KeyD | KeyCode::KeyL => Some(Direction::Right),
        KeyCode::ArrowUp | KeyCode::KeyW | KeyCode::KeyK => Some(Direction::Up),
        KeyCode::ArrowDown | KeyCode::KeyS | KeyCode::KeyJ => Some(Direction::Down),
        _ => None,
    }
}

/// The key's letter; on a layout with no Latin letters, the one that a US keyboard has there.
fn letter(stroke: Stroke) -> Option<char> {
    match stroke.letter? {
        latin if latin.is_ascii() => Some(latin.to_ascii_lowercase()),
        _ => LETTER_PLACES.iter().find(|&&(_, place)| place == stroke.place).map(|&(letter, _)| letter),
    }
}

/// The letter keys that mean something, by their place on a US keyboard.
pub const LETTER_PLACES: [(char, KeyCode); 19] = [
    ('a', KeyCode::KeyA),
    ('b', KeyCode::KeyB),
    ('c', KeyCode::KeyC),
    ('d', KeyCode::KeyD),
    ('h', KeyCode::KeyH),
    ('j', KeyCode::KeyJ),
    ('k', KeyCode::KeyK),
    ('l', KeyCode::KeyL),
    ('m', KeyCode::KeyM),
    ('n', KeyCode::KeyN),
    ('p', KeyCode::KeyP),
    ('r', KeyCode::KeyR),
    ('s', KeyCode::KeyS),
    ('t', KeyCode::KeyT),
    ('u', KeyCode::KeyU),
    ('v', KeyCode::KeyV),
    ('w', KeyCode::KeyW),
    ('y', KeyCode::KeyY),
    ('z', KeyCode::KeyZ),
];
