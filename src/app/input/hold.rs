//! Repeats a held key or button, at the same pace on every system.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use silk2048::controller::{Action, Screen};
use silk2048::gesture::Shortcut;

use super::Command;
use crate::app::board::{BoardChanges, BoardResource};
use crate::app::style::NextFrame;

pub const PAUSE: Duration = Duration::from_millis(380);
/// Long enough for a slide to land and be seen.
pub const INTERVAL: Duration = Duration::from_millis(160);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Key(String),
    Button(GamepadButton),
    Stick,
}

/// The latest press, while it lasts.
#[derive(Resource, Default)]
pub struct HeldKey(Option<Hold>);

struct Hold {
    source: Source,
    shortcut: Shortcut,
    /// The screen it began on, to which it belongs.
    screen: Screen,
    due: Duration,
}

/// Sends the shortcuts of keys and buttons, and holds those that repeat.
#[derive(SystemParam)]
pub struct Presses<'w> {
    held: ResMut<'w, HeldKey>,
    commands: MessageWriter<'w, Command>,
    time: Res<'w, Time<Real>>,
    board: Res<'w, BoardResource>,
}

impl Presses<'_> {
    /// A press that means nothing still takes the game back from autoplay.
    pub fn press(&mut self, source: Source, shortcut: Option<Shortcut>) {
        self.commands.write(shortcut.map_or(Command::Act(Action::Interrupt), Command::Shortcut));
        let (screen, due) = (self.board.screen(), self.time.elapsed() + PAUSE);
        let repeats =
            |shortcut: &Shortcut| matches!(shortcut, Shortcut::Push(_) | Shortcut::Undo | Shortcut::Redo);
        self.held.0 = shortcut.filter(repeats).map(|shortcut| Hold { source, shortcut, screen, due });
    }

    pub fn release(&mut self, source: &Source) {
        self.held.0.take_if(|hold| hold.source == *source);
    }
}

impl HeldKey {
    pub fn let_go(&mut self) {
        self.0 = None;
    }
}

pub fn repeat(mut presses: Presses, mut next_frame: ResMut<NextFrame>) {
    let now = presses.time.elapsed();
    let Some(hold) = &mut presses.held.0 else { return };
    next_frame.request();
    if now >= hold.due {
        hold.due = now + INTERVAL;
        presses.commands.write(Command::Shortcut(hold.shortcut));
    }
}

/// A held key does not carry on into another screen, or past the win, the loss or the start of the game.
pub fn let_go_at_an_end(mut held: ResMut<HeldKey>, board: Res<BoardResource>, changes: Res<BoardChanges>) {
    held.0.take_if(|hold| {
        let has_met_an_end = match hold.shortcut {
            Shortcut::Push(_) => changes.has_win() || board.game().is_over(),
            _ => board.game().moves_played() == 0,
        };
        hold.screen != board.screen() || (hold.screen == Screen::Play && has_met_an_end)
    });
}
