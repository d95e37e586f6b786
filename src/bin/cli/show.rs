use std::path::PathBuf;

use silk2048::store::{Store, record_file};

use crate::Outcome;
use crate::report::{self, State};

#[derive(clap::Args)]
pub struct Args {
    /// A record, as written by `--save`
    file: Option<PathBuf>,
}

pub fn run(args: Args, json: bool) -> Outcome {
    let record = match args.file {
        Some(path) => record_file::read(&path)?,
        None => {
            let current = Store::in_data_folder()?.current()?;
            current.ok_or("there is no game yet: start one with `silk2048-cli play`")?.record().clone()
        }
    };
    report::print(&State::of(record.game()), json)
}
