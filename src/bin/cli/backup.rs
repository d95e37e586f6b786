use std::{fmt, path::PathBuf};

use serde::Serialize;
use silk2048::{share, store::Store};

use crate::{Outcome, report};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it; `import` reads it back
    file: PathBuf,
}

/// How many games were backed up or restored.
#[derive(Serialize)]
pub struct Tally {
    #[serde(skip)]
    pub done: &'static str,
    pub games: usize,
}

pub fn run(args: Args, json: bool) -> Outcome {
    let store = Store::in_data_folder()?;
    let settings = store.settings().inspect_err(report::warn_unreadable).unwrap_or_default();
    let (backup, left_out) = store.back_up(&store.resume().0, settings)?;
    left_out.iter().for_each(report::warn_unreadable);
    share::file::write(&args.file, &backup)?;
    report::print(&Tally { done: "Backed up", games: backup.game_count() }, json)
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}.", self.done, self.games, if self.games == 1 { "game" } else { "games" })
    }
}
