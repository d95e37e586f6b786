//! Screen vectors, read as directions.

use crate::Direction;

/// How far `travel` goes on its larger axis.
pub(super) fn reach([x, y]: [f32; 2]) -> f32 {
    x.abs().max(y.abs())
}

/// The way `travel` points on its larger axis. An exact diagonal counts as horizontal.
pub(super) fn heading([x, y]: [f32; 2]) -> Direction {
    if x.abs() >= y.abs() {
        if x < 0.0 { Direction::Left } else { Direction::Right }
    } else if y < 0.0 {
        Direction::Up
    } else {
        Direction::Down
    }
}

/// Splits `travel` into its signed part toward `direction` and the size of its part across it.
pub(super) fn along_and_across([x, y]: [f32; 2], direction: Direction) -> (f32, f32) {
    match direction {
        Direction::Left => (-x, y.abs()),
        Direction::Right => (x, y.abs()),
        Direction::Up => (-y, x.abs()),
        Direction::Down => (y, x.abs()),
    }
}
