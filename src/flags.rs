//! The command-line flags that the game and the console have in common.

use crate::{Opening, Position, Size};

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
    board: Option<Position>,
}

impl From<OpeningFlags> for Opening {
    fn from(OpeningFlags { size, seed, board }: OpeningFlags) -> Self {
        Self { size, seed, board }
    }
}
