//! Commands that answer standard input line by line.

use std::io::{self, BufRead, Read};

use crate::Outcome;

const MAX_LINE_BYTES: usize = 64 * 1024;

/// Calls `answer` with each line that is not blank, and stops at the first error, naming its line.
pub fn answer_each(mut answer: impl FnMut(&str) -> Outcome) -> Outcome {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    for number in 1.. {
        bytes.clear();
        match input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? {
            0 => break,
            1..=MAX_LINE_BYTES => {}
            _ => return Err(format!("line {number} is longer than {} KiB", MAX_LINE_BYTES / 1024).into()),
        }
        let line = str::from_utf8(&bytes).map_err(|_| format!("line {number} is not UTF-8 text"))?;
        let line = line.trim_start_matches('\u{feff}').trim();
        match (!line.is_empty()).then(|| answer(line)) {
            Some(Err(error)) if error.is::<io::Error>() => return Err(error),
            Some(Err(error)) => return Err(format!("line {number}: {error}").into()),
            _ => {}
        }
    }
    Ok(())
}
