//! What every judge needs to let the solver play by the game's own rules.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Mutex;
use std::thread;

use silk2048::solver::{Advice, Level, Solver};
use silk2048::{Board, Game, Position, Tile};

pub const GOAL: u64 = 32768;

pub struct Player {
    pub solver: Solver,
    pub level: Level,
    pub threads: NonZeroUsize,
}

impl Player {
    /// Plays until the game is lost or `is_done`, which sees each board with its advice.
    pub fn play(&self, mut game: Game, mut is_done: impl FnMut(&Game, &Advice) -> bool) -> Game {
        loop {
            let advice = self.solver.advise(game.board(), self.level);
            match advice.best() {
                Some(best) if !is_done(&game, &advice) => game.play(best),
                _ => return game,
            };
        }
    }

    /// The outcomes, in the order of their seeds.
    pub fn try_each<T: Send>(&self, seeds: Range<u64>, outcome: impl Fn(u64) -> T + Sync) -> Vec<T> {
        let (seeds, outcomes) = (Mutex::new(seeds), Mutex::new(Vec::new()));
        let next_seed = || seeds.lock().expect("no try panics").next();
        thread::scope(|scope| {
            for _ in 0..self.threads.get() {
                scope.spawn(|| {
                    while let Some(seed) = next_seed() {
                        let outcome = outcome(seed);
                        outcomes.lock().expect("no try panics").push((seed, outcome));
                    }
                });
            }
        });
        let mut outcomes = outcomes.into_inner().expect("no try panics");
        outcomes.sort_by_key(|&(seed, _)| seed);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }
}

/// A game from a 4×4 board, in one of its eight turns and mirror images. Each eight seeds in a row give them all.
pub fn game_from(board: &Board, seed: u64) -> Game {
    let flip = |place: usize, bit: u64| if seed & bit == 0 { place } else { 3 - place };
    let mut rows = [[0; 4]; 4];
    for (cell, tile) in board.tiles() {
        let (row, column) = if seed & 4 == 0 { (cell.row, cell.column) } else { (cell.column, cell.row) };
        rows[flip(row, 1)][flip(column, 2)] = tile.value();
    }
    let board = Board::from_rows(&rows).expect("the same tiles");
    Game::from_position(Position { board, score: 0 }, seed).expect("a board with tiles")
}

pub fn largest(board: &Board) -> u64 {
    board.largest().map_or(0, Tile::value)
}
