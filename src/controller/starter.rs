//! The web starter's way in. It plays and saves by the same code as [`Controller::act`] and
//! [`Controller::take_output`], but names nothing else, so that the rest stays out of its download.
//!
//! Its store answers at once, so no action ever has to wait, and it opens no screen.

use std::mem;

use super::storing::Task;
use super::{BoardChange, Controller, GameAction, Time};
use crate::Direction;
use crate::share::Shared;
use crate::store::{Backup, Request, Store};

/// The part of [`Action`](super::Action) and [`Event`](super::Event) that the starter knows, by the same names.
#[derive(Debug)]
pub enum StarterInput {
    Move(Direction),
    Undo,
    Redo,
    Game(GameAction),
    Opened(Box<Shared>),
    Recovered(Box<Backup>),
    LookedAt,
    LookedAway,
    OtherWindowSaved,
    SavesCrossed,
}

impl Controller {
    pub fn apply_in_starter(&mut self, input: StarterInput, time: Time) {
        self.set_time(time);
        match input {
            StarterInput::Move(direction) => self.play_own_move(direction),
            StarterInput::Undo => self.undo(),
            StarterInput::Redo => self.redo(),
            StarterInput::Game(action) => self.apply_to_game(action),
            StarterInput::Opened(shared) => self.open_shared(Ok(*shared)),
            StarterInput::Recovered(backup) => self.recover(*backup),
            StarterInput::LookedAt => self.catch_up_when_looked_at(),
            StarterInput::LookedAway => self.save_when_looked_away(),
            StarterInput::OtherWindowSaved => self.catch_up_with_other_window(),
            StarterInput::SavesCrossed => self.games.doubt_storage(),
        }
        self.after_change();
    }

    /// Does all that is due with `store`, and gives what has happened to the board since the last call.
    pub fn serve_in_starter(&mut self, store: &Store, time: Time) -> Vec<BoardChange> {
        self.set_time(time);
        while let Some((task, request)) = self.next_request() {
            match (task, request) {
                (_, Request::Save(save)) => self.receive_save_report(store.save(&save)),
                (Task::CatchUp(reach), Request::CatchUp(known)) => {
                    self.catch_up(reach, store.resume_knowing(&known))
                }
                (_, Request::FindSame(arrived)) => {
                    let stored = store.find_same(&arrived);
                    self.open_once(*arrived, stored);
                }
                // Only a screen asks for anything else.
                _ => {}
            }
            self.after_change();
        }
        mem::take(&mut self.output).board_changes
    }
}
