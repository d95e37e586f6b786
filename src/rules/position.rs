use super::spawn::{Spawn, spawn};
use super::{Board, Cell, Direction, Size, Slide, Tile};

const OPENING_TILES: u64 = 2;

/// A board and the score reached with it. Parses from any written form of a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The tiles.
    pub board: Board,
    /// The points so far.
    pub score: u64,
}

/// All that one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The way the tiles were pushed.
    pub direction: Direction,
    /// What slid where, what merged, and the points gained.
    pub slide: Slide,
    /// The tile that then appeared.
    pub spawned: (Cell, Tile),
    /// Whether this move put the board's first goal tile on it.
    pub wins: bool,
}

impl Position {
    /// The two tiles that `seed` deals.
    pub(crate) fn opening(size: Size, seed: u64) -> Self {
        let mut board = Board::empty(size);
        for nth in 0..OPENING_TILES {
            spawn(&mut board, seed, nth);
        }
        Self { board, score: 0 }
    }

    /// Makes the move that follows `played` earlier ones. A blocked move changes nothing.
    pub(crate) fn advance(&mut self, direction: Direction, seed: u64, played: usize) -> Option<Move> {
        self.advance_with(direction, |board| Some(spawn(board, seed, OPENING_TILES + played as u64)))
    }

    /// Makes a move whose new tile is given. It changes nothing if it is blocked, or the tile has no room.
    pub(crate) fn advance_given(&mut self, direction: Direction, given: Spawn) -> Option<Move> {
        self.advance_with(direction, |board| given.place(board))
    }

    fn advance_with(
        &mut self,
        direction: Direction,
        spawn: impl FnOnce(&mut Board) -> Option<(Cell, Tile)>,
    ) -> Option<Move> {
        let slide = self.board.slide(direction)?;
        let could_win = slide.gained >= self.board.size().goal().value();
        let wins = could_win && slide.board.is_won() && !self.board.is_won();
        let mut board = slide.board;
        let spawned = spawn(&mut board)?;
        *self = Self { board, score: self.score + slide.gained };
        Some(Move { direction, slide, spawned, wins })
    }
}
