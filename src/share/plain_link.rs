//! The links that the game itself writes, read without the forgiving reader, which is too large for the web starter.

use super::{Shared, code};
use crate::daily::Invitation;
use crate::{Board, Opening, Position, Record};

/// What a link's fragment opens, just as [`Shared`]'s own `parse` has it. None if it takes that to tell.
pub fn read_plain_fragment(fragment: &str) -> Option<Shared> {
    let flags = fragment.strip_prefix('#')?;
    if let Some(written_code) = flags.strip_prefix("game=") {
        return code::find(written_code)?.ok().map(Shared::Played);
    }
    if flags.starts_with("daily=") {
        return Invitation::find(fragment)?.ok().map(Shared::Challenge);
    }
    let mut opening = Opening::default();
    for flag in flags.split('&') {
        match flag.split_once('=')? {
            ("size", size) => opening.size = Some(size.parse().ok()?),
            ("seed", seed) => opening.seed = Some(seed.parse().ok()?),
            ("board", board) => opening.board = Some(Position { board: read_board(board)?, score: 0 }),
            _ => return None,
        }
    }
    Some(Shared::Start(Record::new(opening.deal().ok()?)))
}

/// Reads `2,0/4,8`.
fn read_board(text: &str) -> Option<Board> {
    let read_row = |row: &str| row.split(',').map(|cell| cell.parse().ok()).collect::<Option<Vec<u64>>>();
    let rows: Vec<_> = text.split('/').map(read_row).collect::<Option<_>>()?;
    Board::from_rows(&rows).ok()
}
