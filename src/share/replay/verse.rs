//! 2048verse: `ROWSxCOLUMNS-TAG_`, then three base-128 digits a record.

use unicode_normalization::UnicodeNormalization;

use super::replayer::{NewTile, Replayer};
use super::{BrokenReplay, MAX_REPLAY_MOVES, ReplayFault};
use crate::{Cell, Direction, Record, Size};

const DIGITS_A_RECORD: usize = 3;
const OPENING_RECORDS: usize = 2;
const LONGEST_TAG: usize = 32;
const MOVES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// For each bucket of a move's time, its least milliseconds and those that each count adds.
const TIME_BUCKETS: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16384, 192),
    (65536, 768),
    (266_734, 3072),
    (1_053_166, 12288),
];
const UNKNOWN_TIME: (usize, u32) = (7, 255);

/// One record's 21 bits.
#[derive(Clone, Copy)]
struct Bits(u32);

pub(super) fn find(text: &str) -> Option<Result<Record, BrokenReplay>> {
    let (size, digits) =
        text.match_indices('x').find_map(|(at, _)| header(text.get(at.checked_sub(1)?..)?))?;
    Some(read(size, digits))
}

/// The size that `text` starts with, and what follows the header.
fn header(text: &str) -> Option<(&str, &str)> {
    let [b'0'..=b'9', b'x', b'0'..=b'9', b'-', after @ ..] = text.as_bytes() else { return None };
    let is_in_tag = |byte: &&u8| byte.is_ascii_graphic() && **byte != b'_';
    let tag_length = after.iter().take(LONGEST_TAG).take_while(is_in_tag).count();
    let (size, rest) = text.split_at("4x4".len());
    Some((size, rest["-".len() + tag_length..].strip_prefix('_')?))
}

fn read(size: &str, digits: &str) -> Result<Record, BrokenReplay> {
    let size: Size = size.parse().map_err(|_| ReplayFault::Size(size.into()))?;
    // A mail program may have wrapped and quoted it.
    let digits = digits.trim_end().trim_end_matches(['"', '\'', '`']).chars();
    let digits = digits.filter(|&digit| !digit.is_whitespace() && digit != '>');
    let most_digits = (OPENING_RECORDS + MAX_REPLAY_MOVES) * DIGITS_A_RECORD;
    let digits: Vec<char> = digits.take(2 * most_digits + 1).nfc().collect();
    if digits.len() > most_digits {
        return Err(ReplayFault::TooManyMoves.into());
    }

    let mut records = digits.chunks(DIGITS_A_RECORD).map(Bits::read);
    let mut opening_tile = || records.next().unwrap_or(Err(ReplayFault::CutShort)).map(Bits::new_tile);
    let mut replayer = Replayer::starting_with(size, &[opening_tile()?, opening_tile()?])?;

    let is_timed = records.clone().flatten().any(|record| record.milliseconds().is_some());
    let mut clock = 0_u32;
    let reading = records.try_for_each(|record| {
        let record = record?;
        clock = clock.saturating_add(record.milliseconds().unwrap_or(0));
        replayer.play(record.direction(), record.new_tile(), is_timed.then_some(clock))
    });
    replayer.finish(reading)
}

impl Bits {
    fn read(digits: &[char]) -> Result<Self, ReplayFault> {
        let mut bits = 0;
        for &digit in digits {
            bits = bits << 7 | value_of(digit).ok_or(ReplayFault::Character(digit))?;
        }
        if digits.len() == DIGITS_A_RECORD { Ok(Self(bits)) } else { Err(ReplayFault::CutShort) }
    }

    const fn field(self, lowest: u32, count: u32) -> usize {
        (self.0 >> lowest & ((1 << count) - 1)) as usize
    }

    const fn direction(self) -> Direction {
        MOVES[self.field(0, 2)]
    }

    const fn new_tile(self) -> NewTile {
        let cell = Cell { row: self.field(7, 3), column: self.field(4, 3) };
        NewTile { cell, exponent: self.field(2, 2) as u64 + 1 }
    }

    fn milliseconds(self) -> Option<u32> {
        let (bucket, count) = (self.field(10, 3), self.field(13, 8) as u32);
        let (base, step) = TIME_BUCKETS[bucket];
        ((bucket, count) != UNKNOWN_TIME).then_some(base + count * step)
    }
}

fn value_of(digit: char) -> Option<u32> {
    let (first, first_value) = match digit {
        '0'..='9' => ('0', 0),
        'a'..='z' => ('a', 10),
        'A'..='Z' => ('A', 36),
        'À'..='ÿ' => ('À', 62),
        '¤' => ('¤', 126),
        '¾' => ('¾', 127),
        _ => return None,
    };
    Some(first_value + u32::from(digit) - u32::from(first))
}
