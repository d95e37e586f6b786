use std::path::PathBuf;

use silk2048::store::{Resumed, Store};
use silk2048::{Record, share};

use crate::Outcome;
use crate::report::{self, State};

/// A game named by its file, or else the player's current one.
#[derive(clap::Args)]
pub struct Args {
    /// A record, as written by `--save`; without it, your current game
    file: Option<PathBuf>,
}

impl Args {
    pub fn record(&self) -> Outcome<Record> {
        if let Some(path) = &self.file {
            return Ok(share::file::read_record(path)?);
        }
        let Resumed { current, unreadable, .. } = Store::in_data_folder()?.resume();
        match (current, unreadable.into_iter().next()) {
            (Some(game), _) => {
                game.damage.iter().for_each(|error| report::warn_damaged(game.record.game(), error));
                Ok(game.record)
            }
            (None, Some(error)) => Err(error.into()),
            (None, None) => Err("there is no game yet: start one with `silk2048-cli play`".into()),
        }
    }
}

pub fn run(args: Args, json: bool) -> Outcome {
    report::print(&State::of(args.record()?.game()), json)
}
