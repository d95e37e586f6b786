//! A report as text to store. It is only a cache: whatever does not open is worked out again.

use super::GameReport;
use crate::checksum::crc32;
use crate::game::Game;

impl GameReport {
    /// Goes up whenever the form changes, or the coach would say something else of the same game.
    pub const VERSION: u32 = 3;

    /// One line of JSON, after the version and a checksum that also covers the game.
    pub fn to_cache(&self, game: &Game) -> String {
        let json = serde_json::to_string(self).expect("a report has no map to fail on");
        format!("{} {json}", heading(game, &json))
    }

    /// None if the text is damaged, from another version, or about other moves than those that led to the board.
    pub fn from_cache(text: &str, game: &Game) -> Option<Self> {
        let (stored_heading, json) = text.split_once(' ')?;
        (stored_heading == heading(game, json)).then(|| serde_json::from_str(json).ok())?
    }
}

fn heading(game: &Game, json: &str) -> String {
    let moves: String = game.moves().take(game.moves_played()).map(|direction| direction.letter()).collect();
    let covered = format!("{} {} {moves} {} {json}", game.start().board, game.seed(), game.board());
    format!("{}:{:08x}", GameReport::VERSION, crc32(covered.as_bytes()))
}

/// Twelve bytes a move, in base 64. As JSON objects they would take ten times the room.
pub(super) mod packed_moves {
    use base64::Engine;
    use base64::engine::general_purpose::STANDARD;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::review::adviser::{Assessment, Target};
    use crate::review::report::AssessedMove;
    use crate::rules::Direction;

    const BLOCKED: u16 = u16::MAX;

    /// The four chances, the graph's chance, and a word with the two directions and the target.
    type Packed = [[u8; 2]; 6];

    pub fn serialize<S: Serializer>(moves: &[AssessedMove], serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<u8> = moves.iter().flat_map(pack).flatten().collect();
        serializer.serialize_str(&STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<AssessedMove>, D::Error> {
        let bytes = STANDARD.decode(String::deserialize(deserializer)?).map_err(D::Error::custom)?;
        Ok(bytes.as_chunks().0.as_chunks().0.iter().map(unpack).collect())
    }

    fn pack(made: &AssessedMove) -> Packed {
        let Assessment { target, best, parts } = made.assessment;
        let (kind, amount) = match target {
            Target::Tile(tile) => (0, tile.ilog2() as u16),
            Target::AnotherTile(tile) => (1, tile.ilog2() as u16),
            Target::Moves(moves) => (2, moves as u16),
        };
        let rest = made.played as u16 | (best as u16) << 2 | kind << 4 | amount << 6;
        let [left, right, up, down] = parts.map(|parts| parts.unwrap_or(BLOCKED));
        [left, right, up, down, made.graph_parts, rest].map(u16::to_le_bytes)
    }

    fn unpack(packed: &Packed) -> AssessedMove {
        let [left, right, up, down, graph_parts, rest] = packed.map(u16::from_le_bytes);
        let direction = |bits: u16| Direction::ALL[usize::from(bits & 3)];
        let amount = rest >> 6 & 63;
        let target = match rest >> 4 & 3 {
            0 => Target::Tile(1 << amount),
            1 => Target::AnotherTile(1 << amount),
            _ => Target::Moves(amount.into()),
        };
        let parts = [left, right, up, down].map(|parts| (parts != BLOCKED).then_some(parts));
        let assessment = Assessment { target, best: direction(rest >> 2), parts };
        AssessedMove { played: direction(rest), assessment, graph_parts }
    }
}
