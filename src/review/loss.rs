//! What each direction gives away, by two opinions.
//!
//! The solver sees far but recovers from almost anything, so it understates what a slip costs a
//! person. The ordinary player feels that cost, but is noisy and can misread a good move.

use super::Grade;
use super::safety::{Safety, Tolerance};
use crate::rules::{Board, Direction};
use crate::solver::Advice;

/// The most that playouts may multiply the solver's loss by.
const AMPLIFICATION: f32 = 20.0;
/// From this tile on, a 4×4 loss that only the solver sees also shows in long playouts.
const TRUSTED_FROM: f32 = 1024.0;
/// The hand-made evaluator's price for losing the game.
const RATING_AT_STAKE: f64 = 1_600_000.0;

/// The loss from 0 to 1 of each direction that is not blocked.
pub(super) fn by_direction(
    advice: &Advice,
    bookless: Option<&Advice>,
    played: Direction,
    safety: &mut Safety,
) -> [Option<f32>; 4] {
    let board = *safety.board();
    Direction::ALL.map(|direction| {
        let best = advice.best()?;
        // The book expects more than the network does, so merely leaving it would look like a loss.
        let opinions = bookless.into_iter().chain([advice]);
        let share = opinions.filter_map(|advice| solver_loss(&board, advice, direction)).reduce(f32::min)?;
        let (floor, ceiling) = (trust(&board) * share, AMPLIFICATION * share);
        if board.size().side() != 4 || Grade::of(ceiling) <= Grade::Good {
            return Some(floor);
        }
        // The safety that the ordinary player loses, as far as the solver agrees.
        let mut loss_at = |tolerance| {
            (safety.after(best, tolerance) - safety.after(direction, tolerance)).clamp(floor, ceiling)
        };
        if direction != played {
            return Some(loss_at(Tolerance::LOOSE));
        }
        let loss = loss_at(Tolerance::USUAL);
        Some(if Grade::of(loss) >= Grade::Mistake { loss_at(Tolerance::TIGHT) } else { loss })
    })
}

/// How much of the solver's loss counts with no playout to back it. While little is at stake, the
/// differences between its values are mostly noise.
fn trust(board: &Board) -> f32 {
    match board.size().side() {
        2 | 3 => 1.0,
        4 => board.largest().map_or(0.0, |tile| (tile.value() as f32 / TRUSTED_FROM).min(1.0)),
        side => {
            let filled = board.tiles().count() as f32 / (side * side) as f32;
            filled * filled
        }
    }
}

/// The share of the final score that the solver expects to lose.
fn solver_loss(board: &Board, advice: &Advice, direction: Direction) -> Option<f32> {
    let (top, value) = (advice.value(advice.best()?)?, advice.value(direction)?);
    let at_stake = if advice.in_points() { points_in_tiles(board) + top } else { RATING_AT_STAKE };
    Some(((top - value) / at_stake.max(1.0)).min(1.0) as f32)
}

/// The score of building these tiles from twos. Unlike the real one, it is there on a set position too.
fn points_in_tiles(board: &Board) -> f64 {
    board.tiles().map(|(_, tile)| tile.value() as f64 * f64::from(tile.rank() - 1)).sum()
}
