//! Judges the 4×4 solver by real games and against exact play. See `docs/solver.md`.

mod endgames;
mod exact;
#[path = "../judge_coach/figures.rs"]
mod figures;
mod games;

use clap::Parser;
use silk2048::solver::{Level, Solver, Weights};

/// Seeds from here on were used in neither training nor tuning.
const FIRST_SEED: u64 = 1_000_000;

#[derive(Parser)]
enum Command {
    /// Plays whole games, and compares the values of late boards with what play then scored
    Games { level: Level, games: u64 },
    /// Plays each endgame of endgames.txt so many times
    Endgames { level: Level, tries: u64 },
    /// Solves two formations exactly, and prints endgames.txt
    Exact,
}

fn main() {
    let solver = Solver::new(Weights::built_in());
    match Command::parse() {
        Command::Games { level, games } => games::judge(&solver, level, FIRST_SEED..FIRST_SEED + games),
        Command::Endgames { level, tries } => endgames::judge(&solver, level, tries),
        Command::Exact => endgames::choose(),
    }
}
