use std::path::Path;

use silk2048::controller::{Alert, Event, Notice};
use silk2048::share::{self, ShareError};

use crate::Outcome;
use crate::backup::Tally;
use crate::player::Player;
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
    let mut player = Player::resume()?;
    player.unreadable().iter().for_each(report::warn_unreadable);
    player.receive(Event::Opened(Ok(shared)));

    let controller = player.controller();
    if let Some(Alert::PartlyRestored { written, left, error }) = controller.alert() {
        return Err(format!("{written} of the games were restored, and {left} were not: {error}").into());
    }
    if let Some(error) = controller.save_failure() {
        return Err(error.clone().into());
    }
    match controller.notice() {
        Some(Notice::Restored(games)) => report::print(&Tally { done: "Restored", games }, json),
        _ => report::print(&State::of(controller.game()), json),
    }
}
