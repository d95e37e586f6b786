//! Measures whether the review tells the truth. `docs/review.md` explains each check.
//!
//! Every check prints its figures, and fails if it misses its target.

mod grades_3x3;
mod grades_4x4;
mod players;
mod ranking;
mod safety;
mod sample;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};

/// Measures whether the review tells the truth
#[derive(Parser)]
struct Args {
    /// The checks to run
    #[arg(required = true)]
    checks: Vec<Check>,
    /// The first game's seed. Tune on seeds far from the default, which gives the published figures
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Check {
    /// 3×3 grades against a full solve
    Exact,
    /// 4×4 grades against playouts
    Playouts,
    /// The chances on show against playouts
    Safety,
    /// Accuracy against the strength of the player
    Ranking,
}

fn main() -> ExitCode {
    let Args { checks, seed } = Args::parse();
    let mut status = ExitCode::SUCCESS;
    for check in checks {
        let is_met = match check {
            Check::Exact => grades_3x3::check(seed),
            Check::Playouts => grades_4x4::check(seed),
            Check::Safety => safety::check(seed),
            Check::Ranking => ranking::check(seed),
        };
        println!("Target {}.\n", if is_met { "met" } else { "MISSED" });
        if !is_met {
            status = ExitCode::FAILURE;
        }
    }
    status
}
