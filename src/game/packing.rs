//! Turns in little room. `docs/saving.md` gives the bytes.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use super::line::Turns;
use crate::Direction;
use crate::rules::Spawn;

const MOVES_PER_BYTE: usize = 4;

/// Moves at two bits each, the first in a byte's lowest bits.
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

pub(crate) fn pack_spawns(spawns: &[Spawn]) -> Vec<u8> {
    spawns.iter().map(|spawn| spawn.byte()).collect()
}

pub(crate) fn unpack_spawns(bytes: &[u8]) -> Option<Vec<Spawn>> {
    bytes.iter().copied().map(Spawn::from_byte).collect()
}

/// The time that each move took, from the clock's reading at each.
pub(crate) fn durations(times: &[u32]) -> Vec<u32> {
    let earlier = [&0].into_iter().chain(times);
    times.iter().zip(earlier).map(|(time, earlier)| time - earlier).collect()
}

pub(crate) fn times_from(durations: &[u32]) -> Vec<u32> {
    let mut clock = 0_u32;
    let pass = |&duration: &u32| {
        clock = clock.saturating_add(duration);
        clock
    };
    durations.iter().map(pass).collect()
}

/// The stored form: the moves, and only if there are any, `.` and the spawns and `.` and the times.
pub(crate) fn to_text(turns: &Turns) -> String {
    let moves = BASE64_URL_SAFE_NO_PAD.encode(pack(&turns.moves));
    if turns.spawns.is_empty() && turns.times.is_empty() {
        return moves;
    }
    let spawns = BASE64_URL_SAFE_NO_PAD.encode(pack_spawns(&turns.spawns));
    let durations: Vec<_> = durations(&turns.times).iter().map(u32::to_string).collect();
    format!("{moves}.{spawns}.{}", durations.join(","))
}

/// Gives none unless `text` is the stored form of `count` turns.
pub(crate) fn from_text(text: &str, count: usize) -> Option<Turns> {
    let mut parts = text.splitn(3, '.');
    let mut next_bytes = || BASE64_URL_SAFE_NO_PAD.decode(parts.next().unwrap_or_default()).ok();
    let moves = unpack(&next_bytes()?, count)?;
    let spawns = unpack_spawns(&next_bytes()?)?;
    let durations = parts.next().unwrap_or_default().split_terminator(',');
    let durations: Vec<_> = durations.map(|duration| duration.parse().ok()).collect::<Option<_>>()?;
    Some(Turns { moves, spawns, times: times_from(&durations) })
}
