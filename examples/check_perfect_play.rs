//! Solves 2×2 and 3×3 in full, and compares the results with the published ones. See `docs/solver.md`.

use std::process::ExitCode;

use silk2048::Size;
use silk2048::solver::train::perfect::{Solution, TARGET_TILES};

fn main() -> ExitCode {
    let [two, three] = [2, 3].map(|side| Solution::of(Size::new(side).expect("a board size")));
    let chances = three.target_chances.map(|chance| format!("{chance:.6}")).join(", ");
    let figures = [
        ("2×2 expected score", format!("{:.6}", two.expected_score), "66.964149"),
        ("3×3 expected score", format!("{:.6}", three.expected_score), "5468.486797"),
        ("3×3 positions", three.positions.to_string(), "48713519"),
        (&format!("3×3 chances of {TARGET_TILES:?}"), chances, "0.995710, 0.736774, 0.011338"),
    ];
    for (name, solved, published) in &figures {
        println!("{name}: {solved} (published: {published})");
    }
    let agree = figures.iter().all(|(_, solved, published)| solved == published);
    if agree { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
