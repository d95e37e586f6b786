//! Moves at two bits each, the first in a byte's lowest bits.

use crate::Direction;

const MOVES_PER_BYTE: usize = 4;

pub(crate) fn pack(moves: &[Direction]) -> Vec<u8> {
    let pack_byte = |four: &[Direction]| four.iter().rfold(0, |byte, &way| byte << 2 | way as u8);
    moves.chunks(MOVES_PER_BYTE).map(pack_byte).collect()
}

pub(crate) const fn packed_len(count: usize) -> usize {
    count.div_ceil(MOVES_PER_BYTE)
}

/// Gives none unless `bytes` is the right length for `count` moves.
pub(crate) fn unpack(bytes: &[u8], count: usize) -> Option<Vec<Direction>> {
    let bits = |index: usize| bytes[index / MOVES_PER_BYTE] >> (index % MOVES_PER_BYTE * 2) & 3;
    (bytes.len() == packed_len(count))
        .then(|| (0..count).map(|index| Direction::ALL[usize::from(bits(index))]).collect())
}
