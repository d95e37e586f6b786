//! The coach's model of a person: keeps a corner, builds a chain, looks a little ahead, and slips.
//!
//! It uses whole numbers only, so a seed gives the same game on every platform.

mod large;
mod opinions;
mod rating;
mod small;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub(super) use large::LargeGrid;
pub(super) use opinions::Opinions;
pub use rating::Liking;
pub(super) use small::SmallGrid;

use super::home::Home;
use crate::game::Game;
use crate::rules::{Board, Direction};

/// With this few empty cells a board is crowded, and gets more thought.
const CROWDED: usize = 2;

/// How many new tiles a player thinks through before it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foresight {
    /// It looks only at the board that its slide leaves.
    None,
    /// It also finds its reply to each new tile.
    OneTile,
    /// On a crowded board it looks a second tile ahead.
    TwoWhenCrowded,
}

/// A person-like player of some strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModelPlayer {
    /// What it wants to see on the board.
    pub liking: Liking,
    /// How far it looks.
    pub foresight: Foresight,
    /// How many moves in a thousand it makes at random.
    pub slips_per_thousand: usize,
}

impl ModelPlayer {
    /// Makes 512 in three games of four, and 1024 in one of six.
    pub const ORDINARY: Self =
        Self { liking: Liking::Order, foresight: Foresight::None, slips_per_thousand: 30 };
    /// Makes 2048 in about two games of three.
    pub const PRACTISED: Self =
        Self { liking: Liking::Order, foresight: Foresight::OneTile, slips_per_thousand: 10 };

    /// Plays until the game is over or `is_done`. The `seed` decides its slips, and it never sees the game's.
    pub fn play(self, game: &mut Game, home: Home, seed: u64, mut is_done: impl FnMut(&Game) -> bool) {
        let mut dice = Dice::new(seed);
        while !is_done(game)
            && let Some(direction) = self.direction(game.board(), home, &mut dice)
        {
            game.play(direction);
        }
    }

    fn direction(self, board: &Board, home: Home, dice: &mut Dice) -> Option<Direction> {
        let upright = home.upright(board);
        let way = match SmallGrid::of(board.size()) {
            Some(grid) => self.choose(&grid, grid.hold(&upright), dice)?.0,
            None => self.choose(&LargeGrid, upright, dice)?.0,
        };
        Some(home.directions()[way])
    }

    /// Its move on an upright board, as a place in [`Direction::ALL`] with the board that it leaves.
    pub(super) fn choose<G: Grid>(
        self,
        grid: &G,
        board: G::Board,
        dice: &mut Dice,
    ) -> Option<(usize, G::Board)> {
        if dice.below(1000) < self.slips_per_thousand {
            grid.random_move(board, dice)
        } else {
            self.favourite(grid, board)
        }
    }

    /// Its move when it does not slip.
    pub(super) fn favourite<G: Grid>(self, grid: &G, board: G::Board) -> Option<(usize, G::Board)> {
        grid.legal_moves(board).min_by_key(|&(_, slid)| -self.rate_move(grid, board, slid))
    }

    /// How much it likes the move from `board` to `slid`.
    pub(super) fn rate_move<G: Grid>(self, grid: &G, board: G::Board, slid: G::Board) -> i64 {
        let tiles_ahead = match self.foresight {
            Foresight::None => 0,
            Foresight::TwoWhenCrowded if grid.room(board) <= CROWDED => 2,
            Foresight::OneTile | Foresight::TwoWhenCrowded => 1,
        };
        rate_ahead(grid, self.liking, slid, tiles_ahead)
    }
}

/// The mean rating after the best reply to each of the next few tiles.
fn rate_ahead<G: Grid>(grid: &G, liking: Liking, slid: G::Board, tiles_ahead: usize) -> i64 {
    if tiles_ahead == 0 {
        return grid.rate(slid, liking);
    }
    let room = grid.room(slid);
    // As people do, it forgets that a 4 can come until the board is crowded.
    let ranks_in_ten: &[(u8, i64)] = if room <= CROWDED { &[(1, 9), (2, 1)] } else { &[(1, 10)] };
    let mut total = 0;
    for place in 0..room {
        for &(rank, times) in ranks_in_ten {
            let board = grid.with_tile(slid, place, rank);
            let replies = grid.legal_moves(board).map(|(_, next)| match tiles_ahead {
                1 => grid.rate(next, liking),
                _ => rate_ahead(grid, liking, next, tiles_ahead - 1),
            });
            total +=
                times * replies.max().unwrap_or_else(|| grid.rate(board, liking) - liking.price_of_losing());
        }
    }
    total / (10 * room as i64)
}

/// One way of holding and moving upright boards.
pub(super) trait Grid {
    type Board: Copy + PartialEq;

    fn hold(&self, board: &Board) -> Self::Board;

    /// In the order of [`Direction::ALL`]. A blocked slide gives back the same board.
    fn slides(&self, board: Self::Board) -> [Self::Board; 4];

    /// How many cells are empty.
    fn room(&self, board: Self::Board) -> usize;

    /// Puts a tile in the empty cell that has `place` others before it.
    fn with_tile(&self, board: Self::Board, place: usize, rank: u8) -> Self::Board;

    /// How much a player likes the board.
    fn rate(&self, board: Self::Board, liking: Liking) -> i64;

    #[inline(always)]
    fn legal_moves(&self, board: Self::Board) -> impl Iterator<Item = (usize, Self::Board)> + Clone {
        self.slides(board).into_iter().enumerate().filter(move |&(_, slid)| slid != board)
    }

    fn random_move(&self, board: Self::Board, dice: &mut Dice) -> Option<(usize, Self::Board)> {
        let mut moves = self.legal_moves(board);
        moves.nth(dice.below(moves.clone().count()))
    }

    fn spawn(&self, slid: Self::Board, dice: &mut Dice) -> Self::Board {
        let place = dice.below(self.room(slid));
        self.with_tile(slid, place, if dice.below(10) == 0 { 2 } else { 1 })
    }
}

/// Seeded chance that owes nothing to a game's own spawns.
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Scales raw output by hand, since `rand`'s range sampling may differ between versions.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }
}
