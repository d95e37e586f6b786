//! Fetching a game from the store, and putting it in play.

use super::sharing::Sending;
use super::storing::Task;
use super::{Alert, Controller, Notice};
use crate::Record;
use crate::store::{GameId, StoreError, StoredGame};

/// What a game is fetched for.
#[derive(Clone, Copy)]
pub(super) enum GameUse {
    Resume,
    /// The latest game of a backup takes the place of a deal that nobody has played.
    Restored,
    Replay {
        reviewed: bool,
    },
    Send(Sending),
}

impl Controller {
    /// Uses a stored game once it is fetched, or else the one in play at once.
    pub(super) fn fetch_game(&mut self, id: Option<GameId>, game_use: GameUse) {
        match id {
            Some(id) => self.ask_store(Task::Load(id, game_use)),
            None => self.use_game(StoredGame::unsaved(self.record().clone()), game_use),
        }
    }

    pub(super) fn receive_game(
        &mut self,
        id: GameId,
        game_use: GameUse,
        loaded: Result<StoredGame, StoreError>,
    ) {
        let has_id = |game: &&StoredGame| game.id() == id;
        let unsaved = self.games.unsaved().find(has_id).cloned();
        let in_memory = self.games.all().find(has_id).cloned();
        match (unsaved, loaded, in_memory) {
            // Storage may have a later state from another window, but never a later one than is unsaved here.
            (Some(game), _, _) | (None, Ok(game @ StoredGame { damage: None, .. }), _) => {
                self.use_game(game, game_use);
            }
            (None, _, Some(game)) | (None, Ok(game), None) => self.use_game(game, game_use),
            (None, Err(error), None) => self.warn(Alert::Unreadable(error)),
        }
    }

    fn use_game(&mut self, game: StoredGame, game_use: GameUse) {
        match game_use {
            GameUse::Resume => self.resume(game),
            GameUse::Restored if self.record().is_untouched() => self.games.open(game),
            GameUse::Restored => {}
            GameUse::Replay { reviewed } => self.open_replay(game.record, reviewed),
            GameUse::Send(sending) => self.send_game(&game.record, sending),
        }
    }

    /// Puts `arrived` in play, or else the player's own copy of it.
    pub(super) fn open_unless_held(&mut self, arrived: Record) {
        self.ask_store(Task::FindSame(Box::new(arrived)));
    }

    pub(super) fn open_once(&mut self, arrived: Record, stored: Option<StoredGame>) {
        let is_same = |game: &&StoredGame| game.record.is_same_game_as(&arrived);
        let unsaved = self.games.unsaved().find(is_same).cloned();
        let stored = stored.filter(|game| !self.games.is_being_deleted(game.id()));
        let Some(held) = unsaved.or(stored) else { return self.start(arrived) };
        self.resume(held);

        let record = self.record();
        if record.origin() == arrived.origin() && arrived.game.contains(&record.game) {
            self.change_game(|record| record.game = arrived.game);
        }
    }

    fn resume(&mut self, game: StoredGame) {
        let is_in_play = game.id() == self.record().id;
        self.leave_for_other_game();
        self.games.open(game);
        self.arrive_in_other_game();
        if !is_in_play {
            self.tell(Notice::LastGameKept);
        }
    }
}
