//! What the board on screen is being used for, and so what a move means.

use std::time::Duration;

use super::analysis::Analysing;
use super::autoplay::Autoplay;
use super::{Controller, LessonRun, MyGamesAction, Practice, Replay, ReplayAction, Screen};
use crate::{Direction, Game, Position};

/// There is only ever one. A mode other than playing and autoplay belongs to a screen, and ends with it.
pub enum Mode {
    Playing,
    Autoplay(Autoplay),
    Replay(Box<Replay>),
    Practice(Box<Practice>),
    Lesson(Box<LessonRun>),
    Analysis(Box<Analysing>),
}

impl Mode {
    /// Stops what goes on by itself, since another screen is coming over it.
    pub(super) fn pause(&mut self) {
        match self {
            Self::Playing | Self::Practice(_) | Self::Lesson(_) | Self::Analysis(_) => {}
            Self::Autoplay(_) => *self = Self::Playing,
            Self::Replay(replay) => replay.pause(),
        }
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        match self {
            Self::Playing | Self::Practice(_) | Self::Lesson(_) | Self::Analysis(_) => None,
            Self::Autoplay(autoplay) => autoplay.next_wake(),
            Self::Replay(replay) => replay.next_wake(),
        }
    }
}

impl Controller {
    pub const fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The board and score on screen, which need not be those of the game in play.
    pub fn shown_position(&self) -> Position {
        let position_in = |game: &Game| Position { board: *game.board(), score: game.score() };
        match &self.mode {
            Mode::Playing | Mode::Autoplay(_) => {
                self.position_of_shown_day().unwrap_or(position_in(self.game()))
            }
            Mode::Replay(replay) => replay.position(),
            Mode::Practice(practice) => practice.position(),
            Mode::Lesson(run) => run.position(),
            Mode::Analysis(analysing) => analysing.position(),
        }
    }

    pub(super) fn move_in_mode(&mut self, direction: Direction) {
        if !self.screen().has_board() {
            return;
        }
        match (&self.mode, direction) {
            (Mode::Playing | Mode::Autoplay(_), _) => self.play_own_move(direction),
            (Mode::Replay(_), Direction::Left) => self.apply_to_replay(ReplayAction::Step(-1)),
            (Mode::Replay(_), Direction::Right) => self.apply_to_replay(ReplayAction::Step(1)),
            (Mode::Replay(_), Direction::Up | Direction::Down) => {}
            (Mode::Practice(_), _) => self.try_in_practice(direction),
            (Mode::Lesson(_), _) => self.try_in_lesson(direction),
            (Mode::Analysis(_), _) => self.move_in_analysis(direction),
        }
    }

    pub(super) fn undo_in_mode(&mut self) {
        match self.mode {
            _ if self.screen() == Screen::MyGames => self.apply_to_my_games(MyGamesAction::Undelete),
            _ if !self.screen().has_board() => {}
            Mode::Playing | Mode::Autoplay(_) => self.undo(),
            Mode::Replay(_) => self.apply_to_replay(ReplayAction::Step(-1)),
            Mode::Analysis(_) => self.undo_in_analysis(),
            Mode::Practice(_) | Mode::Lesson(_) => {}
        }
    }

    pub(super) fn redo_in_mode(&mut self) {
        match self.mode {
            _ if !self.screen().has_board() => {}
            Mode::Playing | Mode::Autoplay(_) => self.redo(),
            Mode::Replay(_) => self.apply_to_replay(ReplayAction::Step(1)),
            Mode::Analysis(_) => self.redo_in_analysis(),
            Mode::Practice(_) | Mode::Lesson(_) => {}
        }
    }
}
