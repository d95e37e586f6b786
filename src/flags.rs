//! The command-line flags that the game and the console have in common.

use crate::{Opening, Size, WrittenBoard};

/// Says that a board's numbers were not taken at face value.
pub const EXPONENTS_NOTE: &str =
    "note: the numbers cannot be tiles, so they were read as exponents: 1 is a 2, and 11 is a 2048";

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct OpeningFlags {
    /// Start a new game on an N×N board, from 2 to 8, or on 2x4 or 3x4
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// Start a new game with this seed; the same seed and moves give the same game
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Start from this board, such as "2 0 0 2/4 4 4 4/0 0 0 0/0 0 0 0"
    #[arg(long, allow_hyphen_values = true)]
    board: Option<WrittenBoard>,
}

impl From<OpeningFlags> for Opening {
    fn from(OpeningFlags { size, seed, board }: OpeningFlags) -> Self {
        if board.is_some_and(|board| board.as_exponents) {
            eprintln!("{EXPONENTS_NOTE}");
        }
        Self { size, seed, board: board.map(|board| board.position) }
    }
}
