//! Accuracy on 4×4 against the strength of the player.

use silk2048::solver::Level;

use crate::players::Player;
use crate::sample::{self, Mean};

/// The weakest first. Stronger players get fewer games, because theirs are longer.
const PLAYERS: [(Player, u64); 5] = [
    (Player::Random, 50),
    (Player::Corner, 50),
    (Player::Solver(Level::Normal, 0.1), 10),
    (Player::Solver(Level::Normal, 0.02), 5),
    (Player::Solver(Level::Normal, 0.0), 2),
];

pub fn check(seed: u64) -> bool {
    println!("| Player | Games | Mean score | Accuracy |");
    let accuracies = PLAYERS.map(|(player, games)| {
        let reviewed = sample::reviewed_games(player, 4, seed, games);
        let (scores, accuracies): (Vec<_>, Vec<_>) =
            reviewed.map(|(game, review)| (game.score() as f64, f64::from(review.accuracy))).unzip();
        let accuracy = Mean::of(accuracies);
        println!("| {player} | {games} | {:.0} | {accuracy} |", Mean::of(scores).value);
        accuracy.value
    });
    accuracies.is_sorted_by(|weaker, stronger| weaker < stronger)
}
