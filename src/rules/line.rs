//! The one rule of motion. Every direction on every board maps onto it.

use super::size::MAX_SIDE;

#[derive(Default)]
pub(super) struct SlidLine {
    /// The ranks afterwards, padded with zeros.
    pub ranks: [u8; MAX_SIDE],
    /// For each place that held a tile, where that tile went.
    pub targets: [usize; MAX_SIDE],
    pub gained: u64,
}

/// Slides a line of ranks (0 is empty) toward its start, merging each tile at most once.
pub(super) fn slide_line(line: &[u8]) -> SlidLine {
    let mut slid = SlidLine::default();
    let mut filled = 0;
    let mut mergeable = None;
    for (place, &rank) in line.iter().enumerate().filter(|&(_, &rank)| rank > 0) {
        if mergeable == Some(rank) {
            slid.ranks[filled - 1] += 1;
            slid.gained += 2 << rank;
            mergeable = None;
        } else {
            slid.ranks[filled] = rank;
            filled += 1;
            mergeable = Some(rank);
        }
        slid.targets[place] = filled - 1;
    }
    slid
}
