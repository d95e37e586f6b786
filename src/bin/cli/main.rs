//! The console program.

mod grid;
mod lines;
mod play;
mod report;
mod show;
mod slide;

use std::error::Error;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// How a command ended. Errors are for people, so all that is needed of one is its message.
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// 2048 in the console, for people and for programs
#[derive(Parser)]
#[command(name = "silk2048-cli", version)]
struct Cli {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play, resuming the current game unless a new one is asked for
    Play(play::Args),
    /// Print the position of a record, or of the current game
    Show(show::Args),
    /// Answer each input line `DIRECTION BOARD` with that move, without a spawn
    Slide,
}

fn main() -> ExitCode {
    let Cli { json, command } = Cli::parse();
    let outcome = match command {
        Command::Play(args) => play::run(args, json),
        Command::Show(args) => show::run(args, json),
        Command::Slide => slide::run(json),
    };
    match outcome {
        Err(error) if !reader_has_left(&*error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// As in `silk2048-cli slide | head -1`, which is no failure.
fn reader_has_left(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
