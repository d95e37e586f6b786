//! Positions that the player wants to come back to.

use std::cmp::Reverse;

use super::{Controller, Notice};
use crate::store::Bookmark;
use crate::{Board, Position};

/// They are all listed on one screen.
pub const MAX_BOOKMARKS: usize = 100;

impl Controller {
    /// Newest first.
    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let mut bookmarks: Vec<_> = self.progress().bookmarks.values().copied().collect();
        bookmarks.sort_by_key(|bookmark| Reverse(bookmark.created));
        bookmarks
    }

    /// Whether the board on screen has a bookmark.
    pub fn is_bookmarked(&self) -> bool {
        self.progress().bookmarks.contains_key(&self.shown_position().board.to_string())
    }

    pub(super) fn toggle_bookmark(&mut self, Position { board, score }: Position) {
        if self.is_bookmarked() {
            self.progress.edit(|progress| _ = progress.bookmarks.remove(&board.to_string()));
        } else if self.progress().bookmarks.len() >= MAX_BOOKMARKS {
            self.tell(Notice::BookmarksFull);
        } else {
            let bookmark = Bookmark { board, score, created: self.time.since_1970 };
            self.progress.edit(|progress| _ = progress.bookmarks.insert(board.to_string(), bookmark));
        }
    }

    pub(super) fn open_bookmark(&mut self, board: Board) {
        let score = self.progress().bookmarks.get(&board.to_string()).map_or(0, |bookmark| bookmark.score);
        self.analyse(Position { board, score });
    }
}
