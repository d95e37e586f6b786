//! Solves 2×4, 3×3 and the formations of 4×4, and writes the solver's books into their weights files. See `docs/solver.md`.

use std::{error::Error, fs, path::Path, thread};

use silk2048::solver::train::with_new_book;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights");

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

fn main() -> Outcome {
    let solves = ["2x4.bin", "3x3.bin", "4x4.bin"].map(|name| thread::spawn(|| replace_the_book(name)));
    solves.into_iter().try_for_each(|solve| solve.join().expect("a solve does not panic"))
}

fn replace_the_book(name: &str) -> Outcome {
    let path = Path::new(WEIGHTS).join(name);
    Ok(fs::write(&path, with_new_book(&fs::read(&path)?)?)?)
}
