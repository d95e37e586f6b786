use std::path::Path;

use silk2048::share::{self, ShareError, Shared};
use silk2048::store::Store;

use crate::Outcome;
use crate::backup::Tally;
use crate::report::{self, State};

#[derive(clap::Args)]
pub struct Args {
    /// A record or backup file, or else a share code, a link or a board
    #[arg(allow_hyphen_values = true)]
    source: String,
}

pub fn run(Args { source }: Args, json: bool) -> Outcome {
    let shared = if Path::new(&source).exists() {
        share::file::read(source.as_ref())?
    } else {
        source.parse().map_err(|cause: ShareError| format!("no file has that name, and {cause}"))?
    };
    let store = Store::in_data_folder()?;
    let (mut session, unreadable) = store.resume();
    unreadable.iter().for_each(report::warn_unreadable);
    if let Shared::Backup(backup) = shared {
        let settings = Some(backup.settings.clone());
        let games = store.restore(backup, &mut session);
        let mut changes = session.take_changes();
        changes.settings = settings;
        store.save(&changes)?;
        return report::print(&Tally { done: "Restored", games }, json);
    }
    session.start(shared.into_own_game()?);
    store.save(&session.take_changes())?;
    report::print(&State::of(session.game()), json)
}
