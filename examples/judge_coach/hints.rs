//! How far a player comes that takes every hint.

use std::ops::Range;

use silk2048::review::coach::assess;
use silk2048::{Game, Size};

use crate::figures::Mean;

/// The target is the size's goal tile in most games.
pub fn check(size: Size, seeds: Range<u64>) -> bool {
    let play = |seed| {
        let mut game = Game::new(size, seed);
        while let Some(assessment) = assess(game.board()) {
            game.play(assessment.best);
        }
        game
    };
    let games: Vec<Game> = seeds.map(play).collect();
    let score = Mean::of(games.iter().map(|game| game.score() as f64));
    let won = Mean::percentage(games.iter().map(Game::is_won));
    println!("Taking every hint in {} games: score {score}, and {} in {won}%", games.len(), size.goal());
    won.value > 50.0
}
