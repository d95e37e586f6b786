//! The safety on show against many more playouts, on the plain rules.

use silk2048::solver::Level;

use crate::players::Player;
use crate::sample::{self, Case, Mean};

const PLAYERS: [(Player, u64); 4] =
    [(Player::Random, 8), (Player::Corner, 8), (Player::Ordinary, 2), (Player::Solver(Level::Fast, 0.1), 2)];
/// Most boards are safe, so each fifth of the scale is sampled by itself.
const BANDS: usize = 5;
const BOARDS_PER_BAND: usize = 30;
const PLAYOUTS: usize = 1500;
const ALLOWED_ERROR: f64 = 10.0;

pub fn check(seed: u64) -> bool {
    println!("| Size | Boards | Bias | Mean error | Worst error |");
    let worst_errors = [2, 3, 4].map(|side| {
        let cases = sample::cases(&PLAYERS, side, seed);
        let band_of = |case: &Case| ((case.review.safety * BANDS as f32) as usize).min(BANDS - 1);
        let in_band = |band| cases.iter().filter(move |case| band_of(case) == band && !case.after.is_stuck());
        let boards = (0..BANDS).flat_map(|band| sample::spread(in_band(band), BOARDS_PER_BAND));
        let errors: Vec<f64> = boards.enumerate().map(|(nth, case)| error(case, nth)).collect();

        let sizes = errors.iter().map(|error| error.abs());
        let (bias, mean) = (Mean::of(errors.iter().copied()), Mean::of(sizes.clone()).value);
        let worst = sizes.fold(0.0, f64::max);
        println!("| {side}×{side} | {} | {bias} | {mean:.1} | {worst:.1} |", errors.len());
        worst
    });
    worst_errors.iter().all(|&worst| worst <= ALLOWED_ERROR)
}

/// In percentage points.
fn error(case: &Case, nth: usize) -> f64 {
    let lasts = |playout| {
        let game = sample::playout_from(case.after, nth, playout);
        Player::Ordinary.play(game, case.horizon).moves_played() == case.horizon
    };
    100.0 * f64::from(case.review.safety) - Mean::percentage((0..PLAYOUTS).map(lasts)).value
}
