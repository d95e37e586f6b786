//! Which screen is up, and the way back from it.

use std::mem;

use super::{Controller, Mode};
use crate::store::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Menu,
    NewGame,
    Settings,
    HowToPlay,
    Keys,
    /// One day's challenge, and the month to choose another from.
    Daily,
    Calendar,
    MyGames,
    /// One game from that list, which may be unreadable.
    Game(GameId),
    Statistics,
    /// The records of every size, which also chooses the size for the statistics.
    Records,
    /// Sends a stored game, or else the one in play.
    Share(Option<GameId>),
    Import,
    Analysis,
    Bookmarks,
    /// Codes, files and backups, with the same choice of game.
    Transfer(Option<GameId>),
    /// These three show one [`Replay`](super::Replay): its review's summary, a key moment, and any move.
    Review,
    Moment,
    Replay,
    /// Leads to the lessons and to the practice that is due.
    Learn,
    Lesson,
    Practice,
    /// The player is closing the window, and saving fails.
    Unsaved,
}

impl Screen {
    /// Whether the board is what this screen is about, so that moves reach it.
    pub const fn has_board(self) -> bool {
        matches!(self, Self::Play | Self::Analysis | Self::Replay | Self::Lesson | Self::Practice)
    }

    /// Whether it needs the list of all stored games.
    pub(super) const fn lists_games(self) -> bool {
        matches!(self, Self::MyGames | Self::Game(_) | Self::Statistics | Self::Records)
    }

    /// Whether it needs the digests of the stored reviews.
    pub(super) const fn shows_digests(self) -> bool {
        self.lists_games() || matches!(self, Self::Review)
    }

    /// Whether it makes no sense without a mode or a cause of its own, so that asking cannot open it.
    const fn is_opened_by_controller(self) -> bool {
        matches!(
            self,
            Self::Daily
                | Self::Calendar
                | Self::Review
                | Self::Moment
                | Self::Replay
                | Self::Lesson
                | Self::Practice
                | Self::Analysis
                | Self::Unsaved
        )
    }
}

/// The screens over the playing one, the top one last.
#[derive(Default)]
pub(super) struct Screens(Vec<OpenScreen>);

struct OpenScreen {
    screen: Screen,
    /// The mode to return to, if this screen brought a mode of its own.
    suspended: Option<Mode>,
}

impl Controller {
    /// The screen on top.
    pub fn screen(&self) -> Screen {
        self.open_screens().next_back().unwrap_or(Screen::Play)
    }

    /// The screens over the playing one, the top one last.
    pub fn open_screens(&self) -> impl DoubleEndedIterator<Item = Screen> + ExactSizeIterator {
        self.screens.0.iter().map(|open| open.screen)
    }

    pub(super) fn is_open(&self, screen: Screen) -> bool {
        self.open_screens().any(|open| open == screen)
    }

    pub(super) fn show(&mut self, screen: Screen) {
        if screen == Screen::Play || self.is_open(screen) {
            while self.screen() != screen {
                self.close_top_screen();
            }
        } else if !screen.is_opened_by_controller() {
            self.open(screen);
        }
    }

    /// Opens `screen` on top, in place of any earlier opening of it.
    pub(super) fn open(&mut self, screen: Screen) {
        self.close(screen);
        self.mode.pause();
        self.screens.0.push(OpenScreen { screen, suspended: None });
    }

    /// Opens `screen` in a mode that lasts until the screen is closed.
    pub(super) fn open_in_mode(&mut self, screen: Screen, mode: Mode) {
        self.close(screen);
        self.mode.pause();
        let suspended = mem::replace(&mut self.mode, mode);
        self.screens.0.push(OpenScreen { screen, suspended: Some(suspended) });
    }

    /// Closes `screen`, if it is open, and all above it.
    pub(super) fn close(&mut self, screen: Screen) {
        while self.is_open(screen) {
            self.close_top_screen();
        }
    }

    pub(super) fn go_back_a_screen(&mut self) {
        if self.screen() != Screen::Play {
            self.close_top_screen();
        } else if !self.decline_aid() {
            self.open(Screen::Menu);
        }
    }

    fn close_top_screen(&mut self) {
        self.mode.pause();
        if let Some(suspended) = self.screens.0.pop().and_then(|closed| closed.suspended) {
            self.mode = suspended;
        }
    }
}
