//! The share of games that each stage loses. A stage makes one 512, and its number in binary shows its large tiles.
//!
//! Each stage starts from the boards on which the one before it ended, and is tried more often the more large tiles it
//! has. That shows a change in the hard stages with far less play than whole games need.

use std::collections::BTreeMap;

use silk2048::{Board, Game, Size};

use crate::figures::Mean;
use crate::play::{GOAL, Player, game_from, largest};

const STAGE_TILE: u64 = 512;
/// A stage begins this late, when the merges that ended the last one are done.
const SUM_OF_LEFTOVERS: u64 = 64;
const LAST_STAGE: u64 = GOAL / STAGE_TILE - 1;
/// By a stage's number of large tiles.
const SHARES_OF_TRIES: [f64; 7] = [0.03, 0.03, 0.03, 0.05, 0.15, 0.6, 1.0];

/// `tries` is for the last stage.
pub fn judge(player: &Player, first_seed: u64, tries: u64) {
    let (mut seed, mut starts) = (first_seed, vec![*Game::new(Size::default(), first_seed).board()]);
    let mut losses_by_large_tiles = BTreeMap::<u32, Vec<Mean>>::new();
    for stage in 0..=LAST_STAGE {
        let large_tiles = stage.count_ones();
        let tries = (tries as f64 * SHARES_OF_TRIES[large_tiles as usize]).max(2.0) as u64;
        let mut ends = player.try_each(seed..seed + tries, |seed| {
            let game = game_from(&starts[seed as usize % starts.len()], seed);
            let game = player.play(game, |game, _| stage_of(game.board()) > stage);
            if game.is_over() {
                eprintln!("Seed {seed}: from {} to {}", game.start().board, game.board());
            }
            *game.board()
        });
        let loss = Mean::percentage(ends.iter().map(Board::is_stuck));
        losses_by_large_tiles.entry(large_tiles).or_default().push(loss);
        if large_tiles >= 5 {
            let squares = Mean::percentage(starts.iter().map(has_a_square)).value;
            println!(
                "Stage {stage:06b}: {squares:.0}% of starts have a square, and {loss}% of {tries} are lost"
            );
        }
        ends.retain(|end| !end.is_stuck());
        assert!(!ends.is_empty(), "every try of stage {stage:06b} was lost");
        (seed, starts) = (seed + tries, ends);
    }
    for (large_tiles, losses) in &losses_by_large_tiles {
        println!("The {} stages with {large_tiles} large tiles: {}% survive", losses.len(), survival(losses));
    }
    println!(
        "All stages: {}% survive",
        survival(&losses_by_large_tiles.into_values().flatten().collect::<Vec<_>>())
    );
}

/// The last stage lasts until the goal is made.
pub fn stage_of(board: &Board) -> u64 {
    let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
    let stage = sum.saturating_sub(SUM_OF_LEFTOVERS) / STAGE_TILE;
    if largest(board) < GOAL { stage.min(LAST_STAGE) } else { stage.max(LAST_STAGE + 1) }
}

/// Whether the four cells of some corner hold large tiles.
fn has_a_square(board: &Board) -> bool {
    let rows = board.rows();
    let is_large =
        |row: usize, column: usize| rows[row][column..column + 2].iter().all(|&tile| tile >= STAGE_TILE);
    [(0, 0), (0, 2), (2, 0), (2, 2)]
        .into_iter()
        .any(|(row, column)| is_large(row, column) && is_large(row + 1, column))
}

/// Of all these stages in turn, in percent.
fn survival(losses: &[Mean]) -> Mean {
    let value = 100.0 * losses.iter().map(|loss| 1.0 - loss.value / 100.0).product::<f64>();
    let relative_variance: f64 =
        losses.iter().map(|loss| (loss.standard_error / (100.0 - loss.value)).powi(2)).sum();
    Mean { value, standard_error: value * relative_variance.sqrt() }
}
