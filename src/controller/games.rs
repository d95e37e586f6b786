//! The games in memory, and the rules by which none of them is lost.
//!
//! A game leaves memory only once storage has it, the player deletes it, or nobody has played it.

use std::mem;

use crate::store::{Bests, Deletion, GameId, InPlay, Placed, Save, SaveReport, StoreError, StoredGame};
use crate::{Origin, Record};

/// A game with fewer moves than this is taken for a false start, if a longer one came before it.
const FALSE_START_MOVES: usize = 10;

pub(super) struct Games {
    current: HeldGame,
    /// Where "Go back" leads.
    previous: Option<HeldGame>,
    /// Whether the current game was started in place of the previous one.
    replaced_previous: bool,
    /// Games that are out of play, until storage has them.
    set_aside: Vec<HeldGame>,
    deletions: Vec<Deletion>,
    /// How many of those are in the save under way.
    deletions_sent: usize,
    bests: Bests,
    /// Covers which games are in play, and the best scores.
    in_play_debt: Debt,
    /// Many changes in a millisecond run ahead of the clock, and the next game must still be dated later.
    last_change: u64,
}

struct HeldGame {
    stored: StoredGame,
    is_owed: bool,
    /// Its place in the save under way.
    sent_as: Option<usize>,
}

/// Both can hold at once, after a change during a save.
#[derive(Default)]
struct Debt {
    is_owed: bool,
    is_sent: bool,
}

impl HeldGame {
    const fn owed(stored: StoredGame) -> Self {
        Self { stored, is_owed: true, sent_as: None }
    }

    const fn saved(stored: StoredGame) -> Self {
        Self { stored, is_owed: false, sent_as: None }
    }

    const fn id(&self) -> GameId {
        self.stored.id()
    }

    const fn is_saved(&self) -> bool {
        !self.is_owed && self.sent_as.is_none()
    }

    fn length(&self) -> usize {
        self.stored.record.game.line().len()
    }

    fn note_placed(&mut self, Placed { id, stamp, .. }: Placed) {
        self.stored.record.id = id;
        self.stored.stamp = stamp;
        if stamp.is_some() {
            self.stored.damage = None;
        }
    }
}

impl Games {
    pub fn new(first_deal: Record, bests: Bests) -> Self {
        Self {
            current: HeldGame::owed(StoredGame::unsaved(first_deal)),
            previous: None,
            replaced_previous: false,
            set_aside: Vec::new(),
            deletions: Vec::new(),
            deletions_sent: 0,
            bests,
            in_play_debt: Debt { is_owed: true, is_sent: false },
            last_change: 0,
        }
    }

    /// Takes over what storage says is in play. Only for when no game worth keeping is unsaved.
    pub fn resume(
        &mut self,
        current: Option<StoredGame>,
        previous: Option<StoredGame>,
        replaced_previous: bool,
    ) {
        if let Some(current) = current {
            self.refresh_current(current);
            self.in_play_debt.is_owed = false;
        }
        self.previous = previous.filter(|previous| previous.id() != self.current.id()).map(HeldGame::saved);
        self.replaced_previous = replaced_previous;
    }

    pub fn refresh_current(&mut self, stored: StoredGame) {
        self.current = HeldGame::saved(stored);
        // The last run may have ended between saving the game and saving its best score.
        self.count_score();
    }

    pub const fn current(&self) -> &Record {
        &self.current.stored.record
    }

    /// Why the game in play stops short of what was stored, if it does.
    pub const fn damage(&self) -> Option<&StoreError> {
        self.current.stored.damage.as_ref()
    }

    pub fn previous(&self) -> Option<&Record> {
        self.previous.as_ref().map(|held| &held.stored.record)
    }

    pub fn is_previous_saved(&self) -> bool {
        self.previous.as_ref().is_some_and(HeldGame::is_saved)
    }

    pub const fn bests(&self) -> &Bests {
        &self.bests
    }

    /// Whether one more undo would take back the start of this game.
    pub fn can_undo_start(&self) -> bool {
        let record = self.current();
        // Practice must not lead into the game that it came from, where the next move would do harm.
        self.previous.is_some()
            && record.origin() != Origin::Practice
            && record.game.moves_played() == 0
            && (self.replaced_previous || self.current.length() == 0)
    }

    /// Every game in memory, the one in play first.
    pub fn all(&self) -> impl Iterator<Item = &StoredGame> {
        self.held().map(|held| &held.stored)
    }

    /// The games that storage lacks some of, the one in play first.
    pub fn unsaved(&self) -> impl Iterator<Item = &StoredGame> {
        self.held().filter(|held| !held.is_saved()).map(|held| &held.stored)
    }

    /// Whether storage lacks nothing.
    pub fn is_all_saved(&self) -> bool {
        !self.is_owed() && !self.in_play_debt.is_sent && self.unsaved().next().is_none()
    }

    pub fn is_being_deleted(&self, id: GameId) -> bool {
        self.deletions.iter().any(|deletion| deletion.id == id)
    }

    /// Changes the game in play.
    pub fn change<T>(&mut self, now: u64, apply: impl FnOnce(&mut Record) -> T) -> T {
        self.last_change = now.max(self.last_change + 1);
        let outcome = self.current.stored.record.change(self.last_change, apply);
        self.owe_current();
        outcome
    }

    /// Puts a new game in play, and keeps the way back to the one it replaces.
    pub fn start(&mut self, record: Record) {
        let is_repeated = self.current.length() == 0 && self.current().game.start() == record.game.start();
        let replaced = self.replace_current(HeldGame::owed(StoredGame::unsaved(record)));
        if is_repeated && replaced.stored.record.origin() == self.current().origin() {
            self.discard(&replaced);
        } else {
            self.keep_replaced(replaced);
        }
        self.replaced_previous = true;
    }

    /// Puts in play a game that was there before. What is unsaved of it here wins over `stored`.
    pub fn open(&mut self, stored: StoredGame) {
        let id = stored.id();
        if self.current.id() == id {
            if self.current.is_saved() {
                self.current = HeldGame::saved(stored);
            }
            return self.owe_coming_into_play();
        }
        let unsaved = self.take(id).filter(|held| !held.is_saved());
        let replaced = self.replace_current(unsaved.unwrap_or_else(|| HeldGame::saved(stored)));
        self.keep_replaced(replaced);
        self.replaced_previous = false;
    }

    /// Swaps the game in play with the previous one, and says whether there was one.
    pub fn go_back(&mut self) -> bool {
        let Some(previous) = self.previous.take() else { return false };
        let replaced = self.replace_current(previous);
        self.keep_replaced(replaced);
        self.replaced_previous = false;
        true
    }

    /// Keeps a line that the game in play is leaving, as the previous game.
    pub fn keep_line(&mut self, line: Record) {
        self.set_previous(HeldGame::owed(StoredGame::unsaved(line)));
        self.replaced_previous = false;
    }

    /// Puts in play a game that an earlier run could not save, over the older state of it that it did save.
    pub fn recover(&mut self, game: StoredGame) {
        self.previous.take_if(|previous| previous.id() == game.id() && previous.is_saved());
        let replaced = self.replace_current(HeldGame::owed(game));
        if replaced.id() != self.current.id() || !replaced.is_saved() {
            self.keep_replaced(replaced);
        }
    }

    /// Deletes a game. If it is the one in play, `next_deal` takes its place.
    pub fn delete(&mut self, deletion: Deletion, next_deal: Record) {
        if self.current.id() == deletion.id {
            self.replace_current(HeldGame::owed(StoredGame::unsaved(next_deal)));
        }
        self.take(deletion.id);
        self.deletions.push(deletion);
    }

    /// Takes in best scores that storage has.
    pub fn learn_bests(&mut self, bests: &Bests) {
        self.bests.merge(bests);
    }

    /// Takes in best scores that storage may lack.
    pub fn add_bests(&mut self, bests: &Bests) {
        self.bests.merge(bests);
        self.in_play_debt.is_owed = true;
    }

    /// Has the game in play saved again, with no trust in what was last seen of it in storage.
    pub fn doubt_storage(&mut self) {
        self.current.stored.stamp = None;
        self.owe_current();
    }

    pub fn is_owed(&self) -> bool {
        self.in_play_debt.is_owed || !self.deletions.is_empty() || self.held().any(|held| held.is_owed)
    }

    /// All that is owed. It is not taken for saved until [`Self::receive_report`] says so.
    pub fn send(&mut self) -> Save {
        let mut games = Vec::new();
        for held in self.held_in_saving_order().filter(|held| held.is_owed) {
            held.is_owed = false;
            held.sent_as = Some(games.len());
            games.push(held.stored.clone());
        }
        self.in_play_debt.is_sent = mem::take(&mut self.in_play_debt.is_owed);
        self.deletions_sent = self.deletions.len();
        let in_play = InPlay {
            current: Some(self.current.id()),
            previous: self.previous.as_ref().map(HeldGame::id),
            replaced_previous: self.replaced_previous,
        };
        Save {
            deletions: self.deletions.clone(),
            games,
            in_play: self.in_play_debt.is_sent.then_some(in_play),
            bests: self.bests.clone(),
            ..Save::default()
        }
    }

    /// Owes again whatever the save did not reach.
    pub fn receive_report(&mut self, report: &SaveReport) {
        for held in self.held_in_saving_order() {
            let Some(index) = held.sent_as.take() else { continue };
            match report.placed.get(index) {
                Some(&(_, placed)) => held.note_placed(placed),
                None => held.is_owed = true,
            }
        }
        let was_in_play_sent = mem::take(&mut self.in_play_debt.is_sent);
        let deletions_sent = mem::take(&mut self.deletions_sent);
        if report.failure.is_some() {
            self.in_play_debt.is_owed |= was_in_play_sent;
        } else {
            self.deletions.drain(..deletions_sent);
        }
        self.bests.merge(&report.bests);
        self.set_aside.retain(|held| !held.is_saved());
        // The game in play may have been stored as a continuation of the previous one.
        self.previous.take_if(|previous| previous.id() == self.current.id() && previous.is_saved());
    }

    /// Whether the last save found that another window had already played further in this game.
    pub const fn is_behind_storage(&self) -> bool {
        self.current.is_saved() && self.current.stored.stamp.is_none()
    }

    fn held(&self) -> impl Iterator<Item = &HeldGame> {
        [&self.current].into_iter().chain(&self.previous).chain(self.set_aside.iter().rev())
    }

    /// The game in play comes last, since it may overwrite a line that an earlier one keeps.
    fn held_in_saving_order(&mut self) -> impl Iterator<Item = &mut HeldGame> {
        self.set_aside.iter_mut().chain(&mut self.previous).chain([&mut self.current])
    }

    /// Takes a game that is not in play out of memory.
    fn take(&mut self, id: GameId) -> Option<HeldGame> {
        let set_aside = self.set_aside.extract_if(.., |held| held.id() == id).last();
        self.previous.take_if(|held| held.id() == id).or(set_aside)
    }

    fn replace_current(&mut self, held: HeldGame) -> HeldGame {
        let replaced = mem::replace(&mut self.current, held);
        self.owe_coming_into_play();
        replaced
    }

    fn keep_replaced(&mut self, replaced: HeldGame) {
        let is_false_start = replaced.length() < FALSE_START_MOVES
            && !replaced.stored.record.game.is_over()
            && self.previous.as_ref().is_some_and(|previous| previous.length() > replaced.length());
        if replaced.stored.record.is_untouched() {
            self.discard(&replaced);
        } else if is_false_start {
            self.put_aside(replaced);
        } else {
            self.set_previous(replaced);
        }
    }

    fn set_previous(&mut self, held: HeldGame) {
        if let Some(displaced) = self.previous.replace(held) {
            self.put_aside(displaced);
        }
    }

    fn put_aside(&mut self, held: HeldGame) {
        if !held.is_saved() {
            self.set_aside.push(held);
        }
    }

    fn discard(&mut self, unplayed: &HeldGame) {
        self.deletions.push(Deletion::unplayed(unplayed.id()));
    }

    fn owe_current(&mut self) {
        self.current.is_owed = true;
        self.owe_coming_into_play();
    }

    /// The game is saved too, in case its entries have gone. What is left of a damaged one is not
    /// worth a copy until it is played on.
    fn owe_coming_into_play(&mut self) {
        self.current.is_owed |= self.damage().is_none();
        self.in_play_debt.is_owed = true;
        self.count_score();
    }

    fn count_score(&mut self) {
        let record = &self.current.stored.record;
        self.bests.count(record.game.board().size(), &record.details);
    }
}
