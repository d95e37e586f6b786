//! Perfect play, on the boards that have few enough positions.

pub(super) mod two_by_four;
pub(super) mod two_by_two;
