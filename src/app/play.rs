//! The board in play, and how a change to it is made known.

use bevy::prelude::*;
use silk2048::store::Session;
use silk2048::{Direction, Move};

use super::action::{Action, PlayAction};
use super::notice::Notices;
use super::screen::{Screen, Screens};
use super::words::Phrase;

/// The board resource. It changes in [`Stage::Apply`](super::Stage) and nowhere else.
#[derive(Resource)]
pub struct Play {
    pub session: Session,
    /// Counts changes of position, so that an answer about an earlier one can be told apart.
    pub revision: u64,
    /// From the winning move until the next change.
    pub celebrating: bool,
}

/// What happened to the board on screen.
#[derive(Message, Clone, Copy, Debug)]
pub enum BoardChange {
    Moved(Move),
    Undone(Move),
    Blocked(Direction),
    /// Another position in the same game, too far off to animate.
    Jumped,
    /// Another game.
    Replaced,
}

impl Play {
    pub const fn new(session: Session) -> Self {
        Self { session, revision: 0, celebrating: false }
    }

    /// Notes a change that was made to the session, and passes it on.
    pub const fn changed(&mut self, change: BoardChange) -> BoardChange {
        self.revision += 1;
        self.celebrating = matches!(change, BoardChange::Moved(made) if made.wins);
        change
    }
}

/// What it takes to change the game in play and show the result.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Table<'w> {
    pub play: ResMut<'w, Play>,
    pub notices: ResMut<'w, Notices>,
    pub screens: ResMut<'w, Screens>,
    pub time: Res<'w, Time<Real>>,
    changes: MessageWriter<'w, BoardChange>,
}

impl Table<'_> {
    pub fn report(&mut self, change: BoardChange) {
        self.changes.write(self.play.changed(change));
    }

    /// Passes on a change to the board on screen that left the game in play as it was.
    pub fn redraw(&mut self, change: BoardChange) {
        self.changes.write(change);
    }

    /// Makes a move, unless it is blocked, and leaves reporting it to the caller.
    pub fn make(&mut self, direction: Direction) -> Option<Move> {
        let played = self.play.session.play(direction)?;
        if played.branched {
            self.offer_way_back("undone-moves-kept");
        }
        Some(played.made)
    }

    /// Puts another game in play, and offers the way back to the one it replaces.
    pub fn switch(&mut self, to_another: impl FnOnce(&mut Session)) {
        to_another(&mut self.play.session);
        self.report(BoardChange::Replaced);
        self.screens.show(Screen::Play);
        self.notices.notice = None;
        if self.play.session.previous().is_some() {
            self.offer_way_back("last-game-kept");
        }
    }

    fn offer_way_back(&mut self, message: &'static str) {
        self.notices.tell(
            Phrase::new(message),
            Some(("go-back", Action::Play(PlayAction::GoBack))),
            &self.time,
        );
    }
}
