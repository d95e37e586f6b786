//! The older league format: `replay_`, then one character a record, on 4×4.

use unicode_normalization::UnicodeNormalization;

use super::replayer::{NewTile, Replayer};
use super::{BrokenReplay, MAX_REPLAY_MOVES, ReplayFault};
use crate::{Cell, Direction, Record, Size};

const HEADER: &str = "replay_";
const OPENING_RECORDS: usize = 2;
const MOVES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// Code page 850's characters 0x80 to 0xA0, whose values follow those of printable ASCII.
const BEYOND_ASCII: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

pub(super) fn find(text: &str) -> Option<Result<Record, BrokenReplay>> {
    // Elsewhere it is the middle of a word, or a file's name in an address.
    let starts_a_word =
        |at: &usize| !text[..*at].ends_with(|last: char| last.is_alphanumeric() || "/\\-_".contains(last));
    let at = text.match_indices(HEADER).map(|(at, _)| at).find(starts_a_word)?;
    Some(read(&text[at + HEADER.len()..]))
}

fn read(text: &str) -> Result<Record, BrokenReplay> {
    let most_records = OPENING_RECORDS + MAX_REPLAY_MOVES;
    // A space is data, but a line of nothing else was left by an editor.
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let records: Vec<char> = lines.flat_map(str::chars).take(2 * most_records + 1).nfc().collect();
    if records.len() > most_records {
        return Err(ReplayFault::TooManyMoves.into());
    }

    let [first, second, moves @ ..] = &records[..] else { return Err(ReplayFault::CutShort.into()) };
    let mut replayer = Replayer::starting_with(Size::default(), &[decode(*first)?.1, decode(*second)?.1])?;
    for (index, &record) in moves.iter().enumerate() {
        let played = decode(record).and_then(|(direction, tile)| replayer.play(direction, tile, None));
        if let Err(fault) = played {
            // So were spaces at the very end that cannot be moves.
            let is_padding = moves[index..].iter().all(|&rest| rest == ' ');
            return replayer.finish(if is_padding { Ok(()) } else { Err(fault) });
        }
    }
    replayer.finish(Ok(()))
}

fn decode(record: char) -> Result<(Direction, NewTile), ReplayFault> {
    let mut alphabet = (' '..='~').chain(BEYOND_ASCII.chars());
    let bits = alphabet.position(|known| known == record).ok_or(ReplayFault::Character(record))?;
    let cell = Cell { row: bits & 3, column: bits >> 2 & 3 };
    Ok((MOVES[bits >> 5], NewTile { cell, exponent: 1 + (bits >> 4 & 1) as u64 }))
}
