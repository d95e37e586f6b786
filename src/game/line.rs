//! The moves of a game, kept so that copying, saving and seeking cost the same at any length.

use std::sync::Arc;

use crate::rules::{Direction, Position};

pub(crate) const PAGE_MOVES: usize = 2048;
const CHECKPOINT_MOVES: usize = 32;

/// A list of moves in pages that copies of the list share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    /// All but the last are full, and none is empty.
    pages: Vec<Arc<Page>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    pub moves: Vec<Direction>,
    /// The position before every 32nd move.
    checkpoints: Vec<Position>,
}

impl Line {
    pub fn len(&self) -> usize {
        let len_with = |last: &Arc<Page>| (self.pages.len() - 1) * PAGE_MOVES + last.moves.len();
        self.pages.last().map_or(0, len_with)
    }

    pub fn get(&self, index: usize) -> Option<Direction> {
        let page = self.pages.get(index / PAGE_MOVES)?;
        page.moves.get(index % PAGE_MOVES).copied()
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

    pub fn push(&mut self, before: Position, direction: Direction) {
        let len = self.len();
        if len.is_multiple_of(PAGE_MOVES) {
            self.pages.push(Arc::default());
        }
        let page = Arc::make_mut(&mut self.pages[len / PAGE_MOVES]);
        if len.is_multiple_of(CHECKPOINT_MOVES) {
            page.checkpoints.push(before);
        }
        page.moves.push(direction);
    }

    pub fn truncate(&mut self, len: usize) {
        if len >= self.len() {
            return;
        }
        self.pages.truncate(len.div_ceil(PAGE_MOVES));
        if let Some(cut) = self.pages.get_mut(len / PAGE_MOVES).map(Arc::make_mut) {
            cut.moves.truncate(len % PAGE_MOVES);
            cut.checkpoints.truncate(cut.moves.len().div_ceil(CHECKPOINT_MOVES));
        }
    }
}
