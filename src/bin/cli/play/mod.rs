mod interactive;
mod terminal;

use std::path::PathBuf;

use silk2048::flags::OpeningFlags;
use silk2048::{Direction, Opening, Record, share};

use crate::Outcome;
use crate::report::{self, State};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    opening: OpeningFlags,
    /// Play these moves in a new game, skipping blocked ones, and exit; your own games are left alone
    #[arg(long, value_name = "LURD")]
    moves: Option<String>,
    /// Write the game's record here at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(args: Args, json: bool) -> Outcome {
    let opening = Opening::from(args.opening);
    let record = match args.moves {
        Some(moves) => play_list(opening, &moves)?,
        None => interactive::play(opening.requested()?)?,
    };
    if let Some(path) = args.save {
        share::file::write(&path, &record)?;
    }
    report::print(&State::of(record.game()), json)
}

fn play_list(opening: Opening, moves: &str) -> Outcome<Record> {
    let mut game = opening.deal()?;
    for direction in Direction::parse_list(moves).map_err(|error| format!("--moves: {error}"))? {
        game.play(direction);
    }
    Ok(Record::new(game))
}
