//! Moves as text: two bits each, the first in a byte's lowest bits, in URL-safe Base64.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use crate::{Direction, RecordError};

const MOVES_PER_BYTE: usize = 4;

pub(super) fn pack(moves: &[Direction]) -> String {
    let pack_byte = |four: &[Direction]| four.iter().rfold(0, |byte, &way| byte << 2 | way as u8);
    BASE64_URL_SAFE_NO_PAD.encode(moves.chunks(MOVES_PER_BYTE).map(pack_byte).collect::<Vec<_>>())
}

pub(super) fn unpack(text: &[u8], count: usize) -> Result<Vec<Direction>, RecordError> {
    let bytes = BASE64_URL_SAFE_NO_PAD
        .decode(text)
        .ok()
        .filter(|bytes| bytes.len() == count.div_ceil(MOVES_PER_BYTE))
        .ok_or_else(|| RecordError::Malformed("its moves are damaged".into()))?;
    let bits = |index: usize| bytes[index / MOVES_PER_BYTE] >> (index % MOVES_PER_BYTE * 2) & 3;
    Ok((0..count).map(|index| Direction::ALL[usize::from(bits(index))]).collect())
}
