//! Perfect play on 2×4. An early board leads to millions of others, so their values are kept.

use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::rules::{Board, Direction};
use crate::solver::board::{Packed, SPAWNS, Slid, Slider};

const CELLS: usize = 8;
/// The tiles of a dealt game add up to less: at most 512, 256 and so on down to 4.
const SUM_OUT_OF_REACH: u64 = 1024;
/// No single game needs more, and the table that holds this many takes 38 MB.
const MOST_BOARDS_KEPT: usize = 3_600_000;

/// The expected further points from each board that has just been slid, under its least reflection.
type Known = FxHashMap<u32, f32>;

static KNOWN: Mutex<Known> = Mutex::new(Known::with_hasher(FxBuildHasher));

/// The expected further points for each direction that is not blocked.
///
/// None for a set position with tiles that no game on 2×4 can make.
pub(in crate::solver) fn solve(board: &Board) -> Option<[Option<f64>; 4]> {
    let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
    if sum >= SUM_OUT_OF_REACH {
        return None;
    }
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if known.len() > MOST_BOARDS_KEPT {
        known.clear();
    }
    let slides = slides(Packed::shrunk(board, 15));
    Some(Direction::ALL.map(|direction| {
        board.slide(direction)?;
        Some(value(slides[direction as usize], &mut known).into())
    }))
}

/// The board is held as the top half of a 4×4, so a slide down has to be lifted back there.
fn slides(board: Packed) -> [Slid<Packed>; 4] {
    let mut slides = Slider::of(4).slides(board);
    slides[Direction::Down as usize].board.0 >>= 32;
    slides
}

fn value(Slid { board, gained }: Slid<Packed>, known: &mut Known) -> f32 {
    let key = least_reflection(board.0 as u32);
    let further = known.get(&key).copied().unwrap_or_else(|| {
        // From the key and not the board, so that rounding does not depend on what was asked before.
        let further = average_over_spawns(Packed(key.into()), known);
        known.insert(key, further);
        further
    });
    gained + further
}

fn average_over_spawns(board: Packed, known: &mut Known) -> f32 {
    let (mut total, mut cell_count) = (0.0, 0.0);
    for cell in (0..CELLS).filter(|&cell| board.rank(cell) == 0) {
        for (rank, chance) in SPAWNS {
            let next = board.with(cell, rank);
            let moves = slides(next).into_iter().filter(|slid| slid.board != next);
            total += chance * f64::from(moves.map(|slid| value(slid, known)).fold(0.0, f32::max));
        }
        cell_count += 1.0;
    }
    (total / cell_count) as f32
}

fn least_reflection(cells: u32) -> u32 {
    let flipped = |cells: u32| cells.rotate_left(16);
    let turned = (cells >> 4 & 0x0f0f_0f0f | (cells & 0x0f0f_0f0f) << 4).swap_bytes();
    cells.min(flipped(cells)).min(turned).min(flipped(turned))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::two_by_two;

    /// The solver of 2×2 follows the plain rules, and can follow any game that is near its end.
    #[test]
    fn late_boards_have_the_values_that_the_plain_rules_give() {
        for text in ["512 256 128 64/0 2 4 2", "2 128 0 4/256 64 512 0", "0 512 32 2/2 16 128 256"] {
            let board: Board = text.parse().unwrap();
            for (fast, plain) in solve(&board).unwrap().into_iter().zip(two_by_two::solve(&board)) {
                assert_eq!(fast.is_some(), plain.is_some(), "{text}");
                assert!(
                    (fast.unwrap_or(0.0) - plain.unwrap_or(0.0)).abs() < 1e-3,
                    "{text}: {fast:?} {plain:?}"
                );
            }
        }
    }
}
