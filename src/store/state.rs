//! The one entry that says which game is in play, and the best scores.

use serde::{Deserialize, Serialize};

use super::session::Bests;
use super::{Changes, GameId, Kept, Session, Store, StoreError};
use crate::game::record_format::{FORMAT, read_versioned, to_json};

const STATE: &str = "state.json";

#[derive(Default, Serialize, Deserialize)]
struct State {
    silk2048: u32,
    current: Option<GameId>,
    previous: Option<GameId>,
    best: Bests,
}

impl Store {
    /// Picks up where the player left off. What cannot be read is reported, and left as it is.
    pub fn resume(&self) -> (Session, Option<StoreError>) {
        let (state, mut trouble) = self.recover_state();
        let mut load = |id: Option<GameId>| self.load(id?).map_err(|error| trouble.get_or_insert(error)).ok();
        let session = Session::new(load(state.current), load(state.previous), state.best);
        (session, trouble)
    }

    /// The game in play, if there has been one.
    pub fn current(&self) -> Result<Option<Kept>, StoreError> {
        match self.recover_state() {
            (State { current: Some(id), .. }, _) => self.load(id).map(Some),
            (_, trouble) => trouble.map_or(Ok(None), Err),
        }
    }

    fn recover_state(&self) -> (State, Option<StoreError>) {
        match self.read_json(STATE) {
            Ok(Some(state)) => (state, None),
            missing_or_damaged => (self.state_from_games(), missing_or_damaged.err()),
        }
    }

    /// The state holds nothing that the games do not; it only saves reading them all.
    fn state_from_games(&self) -> State {
        let games = self.list().unwrap_or_default().games;
        let mut best = Bests::default();
        for game in &games {
            best.raise(game.board.size(), game.counted_score);
        }
        let id = |index: usize| games.get(index).map(|game| game.id);
        State { silk2048: FORMAT, current: id(0), previous: id(1), best }
    }

    /// Leaves the game in play alone, or two windows would take turns to claim it for ever.
    pub(super) fn raise_bests(&self, bests: &Bests) -> Result<(), StoreError> {
        let Some(mut state) = self.read_json::<State>(STATE)? else { return Ok(()) };
        let before = state.best.clone();
        state.best.merge(bests);
        if state.best == before { Ok(()) } else { self.write(STATE, to_json(&state).as_bytes()) }
    }

    pub(super) fn write_state(&self, changes: &Changes) -> Result<(), StoreError> {
        let stored = self.read(STATE)?;
        let mut best = changes.bests.clone();
        if let Some(bytes) = &stored {
            match read_versioned::<State>(bytes) {
                // Another window may have set a best score since this one started.
                Ok(state) => best.merge(&state.best),
                Err(_) => self.set_aside(STATE, bytes)?,
            }
        }
        let (current, previous) = (Some(changes.current.id()), changes.previous.as_ref().map(Kept::id));
        let json = to_json(&State { silk2048: FORMAT, current, previous, best }).into_bytes();
        if stored.as_ref() == Some(&json) { Ok(()) } else { self.write(STATE, &json) }
    }
}
