//! The player's games in memory, and the rules by which none of them is lost.

use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Serialize};

use super::{GameId, Kept, Settings};
use crate::{Aids, BoardError, Direction, Game, Move, Origin, Position, Record, Size};

/// A new move that would drop this many undone ones keeps them as a game of their own.
const LONG_UNDO: usize = 5;

/// The game in play, the one it replaced, and the best scores.
#[derive(Debug)]
pub struct Session(Changes);

/// What a save writes. It shares its games' moves, so it is cheap to make at any length.
#[derive(Clone, Debug)]
pub struct Changes {
    pub(super) current: Kept,
    pub(super) previous: Option<Kept>,
    pub(super) bests: Bests,
    /// Games that left the session and may not be saved yet.
    pub(super) shelved: Vec<Kept>,
    /// Deals that were replaced before their first move.
    pub(super) discarded: Vec<Kept>,
    /// Games that the player deleted.
    pub(super) deleted: Vec<Kept>,
    /// The settings, if they have changed.
    pub settings: Option<Settings>,
}

/// A move made in a session.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// What it did to the board.
    pub made: Move,
    /// Whether it left a long undone line behind, which is now the previous game.
    pub branched: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bests(BTreeMap<Size, u64>);

impl Session {
    pub(super) fn new(current: Option<Kept>, previous: Option<Kept>, bests: Bests) -> Self {
        let current = current.unwrap_or_else(|| Kept::new(Record::fresh(Size::default())));
        let mut session = Self(Changes {
            current,
            previous,
            bests,
            shelved: vec![],
            discarded: vec![],
            deleted: vec![],
            settings: None,
        });
        // The last run may have ended between saving the game and saving its best score.
        session.count_score();
        session
    }

    /// The game in play, as it is kept.
    pub const fn current(&self) -> &Kept {
        &self.0.current
    }

    /// The game in play.
    pub const fn game(&self) -> &Game {
        self.0.current.record.game()
    }

    /// The game that [`go_back`](Self::go_back) would bring back.
    pub fn previous(&self) -> Option<&Game> {
        self.0.previous.as_ref().map(|kept| kept.record.game())
    }

    /// The best score on the size in play.
    pub fn best(&self) -> u64 {
        self.best_on(self.game().board().size())
    }

    /// The best score on `size`.
    pub fn best_on(&self, size: Size) -> u64 {
        self.0.bests.0.get(&size).copied().unwrap_or(0)
    }

    /// Makes a move, unless it is blocked.
    pub fn play(&mut self, direction: Direction) -> Option<Played> {
        let game = self.game();
        let branched = game.moves_ahead() >= LONG_UNDO && game.next_move() != Some(direction);
        let abandoned = branched.then(|| self.0.current.record.clone());
        let made = self.change(|record| record.game.play(direction))?;
        if let Some(mut line) = abandoned {
            line.id = GameId::random();
            line.game.seek(usize::MAX);
            self.set_previous(Kept::new(line));
        }
        Some(Played { made, branched })
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Move> {
        self.change(|record| record.game.undo().inspect(|_| record.details.used.undo = true))
    }

    /// Makes the next undone move again.
    pub fn redo(&mut self) -> Option<Move> {
        self.change(|record| record.game.redo())
    }

    /// Notes help that the game in play is about to have.
    pub const fn aids_mut(&mut self) -> &mut Aids {
        self.0.current.record.aids_mut()
    }

    /// Deals a new game, keeping the one in play.
    pub fn deal(&mut self, size: Size) {
        self.start(Record::fresh(size));
    }

    /// Deals the daily challenge for `date`, written as 20261231, which is also its seed.
    pub fn deal_daily(&mut self, date: u64) {
        self.start(Record::new(Game::new(Size::default(), date)).with_origin(Origin::Daily));
    }

    /// Starts a practice game from `position`, with luck of its own.
    pub fn practise(&mut self, position: Position) -> Result<(), BoardError> {
        let game = Game::from_position(position, rand::random())?;
        self.start(Record::new(game).with_origin(Origin::Practice));
        Ok(())
    }

    /// Adds a game to the store without playing it.
    pub fn keep(&mut self, record: Record) {
        self.0.shelved.push(Kept::new(record));
    }

    /// Deletes a stored game. If it is the one in play, a new one is dealt.
    pub fn delete(&mut self, kept: Kept) {
        let id = kept.id();
        if self.0.current.id() == id {
            self.0.current = Kept::new(Record::fresh(self.game().board().size()));
        }
        self.0.previous.take_if(|previous| previous.id() == id);
        self.0.deleted.push(kept);
    }

    /// Switches to a game that is not stored yet, keeping the one in play.
    pub fn start(&mut self, record: Record) {
        self.switch_to(Kept::new(record));
    }

    /// Switches to a game loaded from the store, keeping the one in play.
    pub fn open(&mut self, kept: Kept) {
        let id = kept.id();
        let in_memory = self.0.previous.take_if(|previous| previous.id() == id);
        if id != self.0.current.id() {
            self.switch_to(in_memory.unwrap_or(kept));
        }
    }

    /// Swaps the game in play with the previous one, if there is one.
    pub fn go_back(&mut self) -> bool {
        self.0.previous.take().map(|previous| self.switch_to(previous)).is_some()
    }

    /// Whether the last thing done was to start this game, so that undo should mean going back.
    pub fn can_undo_start(&self) -> bool {
        self.0.previous.is_some() && self.game().line().len() == 0
    }

    /// What to save now.
    pub fn take_changes(&mut self) -> Changes {
        let Changes { shelved, discarded, deleted, .. } = &mut self.0;
        let [shelved, discarded, deleted] = [shelved, discarded, deleted].map(mem::take);
        Changes { shelved, discarded, deleted, ..self.0.clone() }
    }

    pub(super) fn in_memory(&self) -> impl Iterator<Item = &Kept> {
        [&self.0.current].into_iter().chain(&self.0.previous)
    }

    pub(super) const fn bests(&self) -> &Bests {
        &self.0.bests
    }

    pub(super) fn merge_bests(&mut self, bests: &Bests) {
        self.0.bests.merge(bests);
    }

    fn change(&mut self, apply: impl FnOnce(&mut Record) -> Option<Move>) -> Option<Move> {
        let made = apply(&mut self.0.current.record)?;
        self.0.current.record.touch();
        self.count_score();
        Some(made)
    }

    fn count_score(&mut self) {
        let record = &self.0.current.record;
        self.0.bests.raise(record.game.board().size(), record.details.counted_score);
    }

    fn switch_to(&mut self, kept: Kept) {
        let replaced = mem::replace(&mut self.0.current, kept);
        if replaced.record.is_untouched() {
            self.0.discarded.push(replaced);
        } else {
            self.set_previous(replaced);
        }
        self.count_score();
    }

    fn set_previous(&mut self, kept: Kept) {
        self.0.shelved.extend(self.0.previous.replace(kept));
    }
}

impl Changes {
    /// Takes over what is still owed from `earlier` changes that were never written.
    pub(super) fn absorb(&mut self, earlier: Self) {
        self.shelved.splice(..0, earlier.shelved);
        self.discarded.extend(earlier.discarded);
        self.deleted.extend(earlier.deleted);
        self.settings = self.settings.take().or(earlier.settings);
    }
}

impl Bests {
    pub fn raise(&mut self, size: Size, score: u64) {
        let best = self.0.entry(size).or_default();
        *best = score.max(*best);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&size, &score)| self.raise(size, score));
    }
}
