//! Repeats a held key or button, at the same pace on every system.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::{Action, PlayAction};
use crate::app::pace::Awake;
use crate::app::play::Play;
use crate::app::screen::{Screen, Screens};

pub const PAUSE: Duration = Duration::from_millis(380);
/// Long enough for a slide to land and be seen.
pub const INTERVAL: Duration = Duration::from_millis(160);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
}

/// The latest press, while it lasts.
#[derive(Resource, Default)]
pub struct Held(Option<Hold>);

struct Hold {
    source: Source,
    action: Action,
    /// The screen it began on, to which it belongs.
    screen: Screen,
    due: Duration,
}

/// Sends the actions of keys and buttons, and holds those that repeat.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Presses<'w> {
    held: ResMut<'w, Held>,
    actions: MessageWriter<'w, Action>,
    time: Res<'w, Time<Real>>,
    screens: Res<'w, Screens>,
}

impl Presses<'_> {
    pub fn screen(&self) -> Screen {
        self.screens.top()
    }

    pub fn press(&mut self, source: Source, action: Action) {
        self.actions.write(action);
        let repeats = matches!(action, Action::Push(_) | Action::Play(PlayAction::Undo | PlayAction::Redo));
        let due = self.time.elapsed() + PAUSE;
        self.held.0 = repeats.then_some(Hold { source, action, screen: self.screen(), due });
    }

    pub fn release(&mut self, source: Source) {
        self.held.0.take_if(|hold| hold.source == source);
    }
}

impl Held {
    pub fn let_go(&mut self) {
        self.0 = None;
    }
}

pub fn repeat(mut presses: Presses, play: Res<Play>, mut awake: ResMut<Awake>) {
    let (now, screen) = (presses.time.elapsed(), presses.screen());
    let Some(hold) = &mut presses.held.0 else { return };
    awake.stay();
    if now < hold.due {
        return;
    }
    // A press begun before the win, the loss or the start of the game does not carry on past it.
    let has_met_an_end = match hold.action {
        Action::Push(_) => screen == Screen::Play && (play.celebrating || play.session.game().is_over()),
        _ => play.session.can_undo_start(),
    };
    if has_met_an_end || hold.screen != screen {
        presses.held.let_go();
    } else {
        hold.due = now + INTERVAL;
        presses.actions.write(hold.action);
    }
}
