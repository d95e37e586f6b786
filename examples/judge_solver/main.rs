//! Judges the solver by real games and against exact play. See `docs/solver.md`.

mod endgames;
mod exact;
#[path = "../judge_coach/figures.rs"]
mod figures;
mod games;
mod play;
mod stages;

use std::error::Error;
use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use play::Player;
use silk2048::solver::{Level, Solver, Weights};
use silk2048::{Board, Size};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, default_value_t = Level::Strong)]
    level: Level,
    /// The first seed. Those from the default on are used in neither training nor tuning
    #[arg(long, global = true, default_value_t = 1_000_000)]
    seed: u64,
    /// A weights file to judge in place of the built-in ones
    #[arg(long, global = true)]
    weights: Option<PathBuf>,
    #[arg(long, global = true, default_value = "1")]
    threads: NonZeroUsize,
}

#[derive(Subcommand)]
enum Command {
    /// Plays whole games, and compares the chances and values along the way with what play then did
    Games {
        games: u64,
        #[arg(long, default_value_t = Size::default())]
        size: Size,
    },
    /// Plays each stage of 4×4 from the boards that the one before it left, the last one so many times
    Stages { tries: u64 },
    /// Plays for 32768 from a 4×4 board
    From { board: Board, tries: u64 },
    /// Plays each endgame of endgames.txt so many times
    Endgames { tries: u64 },
    /// Solves two formations exactly, and prints endgames.txt
    Exact,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { command, level, seed, weights, threads } = Arguments::parse();
    let weights = match weights {
        Some(path) => Weights::from_bytes(&fs::read(path)?)?,
        None => Weights::built_in(),
    };
    let player = Player { solver: Solver::new(weights), level, threads };
    match command {
        Command::Games { games, size } => games::judge(&player, size, seed..seed + games),
        Command::Stages { tries } => stages::judge(&player, seed, tries),
        Command::From { board, .. } if board.size() != Size::default() => {
            return Err("the board must be 4×4".into());
        }
        Command::From { board, tries } => games::judge_from(&player, &board, seed..seed + tries),
        Command::Endgames { tries } => endgames::judge(&player, seed..seed + tries),
        Command::Exact => endgames::choose(),
    }
    Ok(())
}
