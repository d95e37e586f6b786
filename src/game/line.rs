//! The moves of a game, kept so that copying, saving and seeking cost the same at any length.

use std::sync::Arc;

use crate::rules::{Direction, Position, Spawn};

pub(crate) const PAGE_MOVES: usize = 2048;
/// A perfect game on 4×4 has about 131,000 moves. A game with this many spawns still fits a record file.
pub(crate) const MAX_GIVEN_SPAWNS: usize = 250_000;
const CHECKPOINT_MOVES: usize = 32;

/// One move, with what a game may know about it besides its direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub direction: Direction,
    /// The new tile, if it is not the seed's.
    pub spawn: Option<Spawn>,
    /// The game's clock when the move was first made, in milliseconds.
    pub time: Option<u32>,
}

/// Turns in a row. Spawns and times run from the first turn, and may stop before the last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turns {
    pub moves: Vec<Direction>,
    pub spawns: Vec<Spawn>,
    pub times: Vec<u32>,
}

/// A list of moves in pages that copies of the list share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    /// All but the last are full, and none is empty.
    pages: Vec<Arc<Page>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    pub turns: Turns,
    /// The position before every 32nd move.
    checkpoints: Vec<Position>,
}

impl Turns {
    pub const fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn get(&self, index: usize) -> Option<Turn> {
        let direction = *self.moves.get(index)?;
        Some(Turn { direction, spawn: self.spawns.get(index).copied(), time: self.times.get(index).copied() })
    }

    pub fn iter(&self) -> impl Iterator<Item = Turn> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    fn truncate(&mut self, len: usize) {
        self.moves.truncate(len);
        self.spawns.truncate(len);
        self.times.truncate(len);
    }
}

impl Extend<Turn> for Turns {
    fn extend<I: IntoIterator<Item = Turn>>(&mut self, turns: I) {
        for Turn { direction, spawn, time } in turns {
            self.moves.push(direction);
            self.spawns.extend(spawn);
            self.times.extend(time);
        }
    }
}

impl Line {
    pub fn len(&self) -> usize {
        let len_with = |last: &Arc<Page>| (self.pages.len() - 1) * PAGE_MOVES + last.turns.len();
        self.pages.last().map_or(0, len_with)
    }

    pub fn get(&self, index: usize) -> Option<Turn> {
        self.pages.get(index / PAGE_MOVES)?.turns.get(index % PAGE_MOVES)
    }

    pub fn iter(&self) -> impl Iterator<Item = Turn> {
        self.pages.iter().flat_map(|page| page.turns.iter())
    }

    /// All the turns in one list.
    pub fn turns(&self) -> Turns {
        let mut turns = Turns::default();
        turns.extend(self.iter());
        turns
    }

    pub fn pages(&self) -> &[Arc<Page>] {
        &self.pages
    }

    /// The latest known position at or before `played` moves, with its own count of moves.
    pub fn checkpoint(&self, played: usize) -> Option<(usize, Position)> {
        let index = played.min(self.len().checked_sub(1)?);
        let page = &self.pages[index / PAGE_MOVES];
        let position = page.checkpoints[index % PAGE_MOVES / CHECKPOINT_MOVES];
        Some((index - index % CHECKPOINT_MOVES, position))
    }

    /// Adds a turn. Times never fall, and once a turn has none, neither has any later one.
    pub fn push(&mut self, before: Position, turn: Turn) {
        let len = self.len();
        let last = len.checked_sub(1).and_then(|index| self.get(index));
        debug_assert!(turn.spawn.is_none() || last.is_none_or(|last| last.spawn.is_some()));
        let earlier_time = last.map_or(Some(0), |last| last.time);
        let time = turn.time.zip(earlier_time).map(|(time, earlier)| time.max(earlier));
        if len.is_multiple_of(PAGE_MOVES) {
            self.pages.push(Arc::default());
        }
        let page = Arc::make_mut(&mut self.pages[len / PAGE_MOVES]);
        if len.is_multiple_of(CHECKPOINT_MOVES) {
            page.checkpoints.push(before);
        }
        page.turns.extend([Turn { time, ..turn }]);
    }

    pub fn truncate(&mut self, len: usize) {
        if len >= self.len() {
            return;
        }
        self.pages.truncate(len.div_ceil(PAGE_MOVES));
        if let Some(cut) = self.pages.get_mut(len / PAGE_MOVES).map(Arc::make_mut) {
            cut.turns.truncate(len % PAGE_MOVES);
            cut.checkpoints.truncate(cut.turns.len().div_ceil(CHECKPOINT_MOVES));
        }
    }
}
