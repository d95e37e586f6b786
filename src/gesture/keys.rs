//! What a key means, on any keyboard layout.
//!
//! WASD goes by the keys' places, so that it stays together. Every other letter goes by what it types.

use crate::Direction;

/// A key going down.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress<'a> {
    /// The key's place, by its W3C `code`, such as `KeyA` or `ArrowLeft`.
    pub place: &'a str,
    /// What it types, if anything.
    pub letter: Option<char>,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    /// Whether Shift is down.
    pub shift: bool,
}

/// What a key or a gamepad's button asks for. The open screen says what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it asks")]
pub enum Shortcut {
    Push(Direction),
    Confirm,
    Back,
    NextControl,
    PreviousControl,
    PageUp,
    PageDown,
    Help,
    Undo,
    Redo,
    NewGame,
    PreviousGame,
    Hint,
    PlayOrPause,
    Faster,
    Slower,
    Mute,
    Copy,
    Paste,
    ReadNextCell(Direction),
    Digit(u8),
    /// A lower-case letter or a sign with no meaning of its own.
    Letter(char),
}

impl KeyPress<'_> {
    /// What the key asks for, if anything.
    pub fn shortcut(self) -> Option<Shortcut> {
        match self.direction().filter(|_| !self.command) {
            Some(direction) if self.shift => Some(Shortcut::ReadNextCell(direction)),
            Some(direction) => Some(Shortcut::Push(direction)),
            None => self.named_key().or_else(|| self.typed_key()),
        }
    }

    fn direction(self) -> Option<Direction> {
        match (self.place, self.latin_letter()) {
            ("ArrowLeft" | "KeyA", _) => Some(Direction::Left),
            ("ArrowRight" | "KeyD", _) => Some(Direction::Right),
            ("ArrowUp" | "KeyW", _) => Some(Direction::Up),
            ("ArrowDown" | "KeyS", _) => Some(Direction::Down),
            (_, Some('h')) => Some(Direction::Left),
            (_, Some('l')) => Some(Direction::Right),
            (_, Some('k')) => Some(Direction::Up),
            (_, Some('j')) => Some(Direction::Down),
            _ => None,
        }
    }

    fn named_key(self) -> Option<Shortcut> {
        Some(match self.place {
            "Enter" | "NumpadEnter" | "Space" => Shortcut::Confirm,
            "Escape" => Shortcut::Back,
            "Tab" if self.command => return None,
            "Tab" if self.shift => Shortcut::PreviousControl,
            "Tab" => Shortcut::NextControl,
            "PageUp" => Shortcut::PageUp,
            "PageDown" => Shortcut::PageDown,
            "Backspace" => Shortcut::Undo,
            "F1" => Shortcut::Help,
            "F2" => Shortcut::NewGame,
            _ => return None,
        })
    }

    fn typed_key(self) -> Option<Shortcut> {
        Some(match (self.latin_letter()?, self.command) {
            ('z', true) if self.shift => Shortcut::Redo,
            ('z' | 'u', _) => Shortcut::Undo,
            ('y', _) | ('r', false) => Shortcut::Redo,
            ('n', _) => Shortcut::NewGame,
            ('c', true) => Shortcut::Copy,
            ('v', true) => Shortcut::Paste,
            (_, true) => return None,
            ('?', _) => Shortcut::Help,
            ('b', _) => Shortcut::PreviousGame,
            ('t', _) => Shortcut::Hint,
            ('p', _) => Shortcut::PlayOrPause,
            ('+' | '=', _) => Shortcut::Faster,
            ('-', _) => Shortcut::Slower,
            ('m', _) => Shortcut::Mute,
            (digit @ '0'..='9', _) => Shortcut::Digit(digit as u8 - b'0'),
            (other, _) => Shortcut::Letter(other),
        })
    }

    /// The key's letter; on a layout with no Latin letters, the one that a US keyboard has there.
    fn latin_letter(self) -> Option<char> {
        let letter = match self.letter? {
            latin if latin.is_ascii() => latin,
            _ => self.place.strip_prefix("Key")?.chars().next()?,
        };
        Some(letter.to_ascii_lowercase())
    }
}
