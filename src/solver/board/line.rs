//! The slide of one row, held as a byte for each rank.

/// Slides toward the lowest byte, and returns the new row with the points gained.
pub(crate) fn slide(row: u64) -> (u64, f32) {
    let (mut slid, mut gained) = (0, 0);
    let (mut filled, mut mergeable) = (0, 0);
    for rank in row.to_le_bytes().into_iter().filter(|&rank| rank > 0) {
        if rank == mergeable {
            slid += 1 << (8 * (filled - 1));
            gained += 2_u64 << rank;
            mergeable = 0;
        } else {
            slid |= u64::from(rank) << (8 * filled);
            filled += 1;
            mergeable = rank;
        }
    }
    (slid, gained as f32)
}

/// Slides toward the last of the row's `side` bytes.
pub(crate) fn slide_back(row: u64, side: usize) -> (u64, f32) {
    let reverse = |row: u64| row.swap_bytes() >> (64 - 8 * side);
    let (slid, gained) = slide(reverse(row));
    (reverse(slid), gained)
}
