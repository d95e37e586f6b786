//! Which screen is up, and the way back from it.

use bevy::prelude::*;
use silk2048::store::GameId;

pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Menu,
    Settings,
    Keys,
    Games,
    /// One game from the list.
    Kept(GameId),
    Statistics,
    /// Sends a kept game, or else the one in play.
    Share(Option<GameId>),
    /// Replay, with or without a review.
    Replay,
}

impl Screen {
    pub const fn has_board(self) -> bool {
        matches!(self, Self::Play | Self::Replay)
    }
}

/// The screens over the playing one, the top one last.
#[derive(Resource, Default)]
pub struct Screens(Vec<Screen>);

impl Screens {
    pub fn top(&self) -> Screen {
        self.0.last().copied().unwrap_or(Screen::Play)
    }

    pub fn contains(&self, screen: Screen) -> bool {
        self.0.contains(&screen)
    }

    /// Opens `screen`, or returns to it if it is open further down.
    pub fn show(&mut self, screen: Screen) {
        match self.0.iter().position(|&open| open == screen) {
            Some(depth) => self.0.truncate(depth + 1),
            None if screen == Screen::Play => self.0.clear(),
            None => self.0.push(screen),
        }
    }

    pub fn back(&mut self) {
        if self.0.pop().is_none() {
            self.0.push(Screen::Menu);
        }
    }
}
