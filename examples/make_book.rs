//! Solves 2×4, 3×3 and the formations of 4×4, and writes the solver's books into their weights files. See `docs/solver.md`.

use std::{error::Error, fs, path::Path};

use silk2048::solver::train::with_new_book;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights");

fn main() -> Result<(), Box<dyn Error>> {
    for name in ["2x4.bin", "3x3.bin", "4x4.bin"] {
        let path = Path::new(WEIGHTS).join(name);
        fs::write(&path, with_new_book(&fs::read(&path)?)?)?;
    }
    Ok(())
}
