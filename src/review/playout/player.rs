//! The ordinary player: likes room, pairs and order, and never looks ahead.

/// Only ratios matter. They were tuned for the length of a 4×4 game.
const EMPTY_CELL: i32 = 10;
const PAIR: i32 = 20;

/// How much the player likes a row or column of ranks. It picks the slide whose lines sum highest.
pub(super) fn rate_line(ranks: &[u8]) -> i32 {
    let (mut rating, mut last_tile) = (0, 0);
    for &rank in ranks {
        if rank == 0 {
            rating += EMPTY_CELL;
        } else {
            rating += if rank == last_tile { PAIR } else { 0 };
            last_tile = rank;
        }
    }
    let steps = ranks.windows(2).map(|pair| i32::from(pair[1]).pow(2) - i32::from(pair[0]).pow(2));
    let (rise, fall) = steps.fold((0, 0), |(rise, fall), step| (rise + step.max(0), fall - step.min(0)));
    rating - rise.min(fall)
}
