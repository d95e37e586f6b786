use std::fmt;

use serde::Serialize;
use silk2048::Game;
use silk2048::look::grouped;
use silk2048::review::{Grade, KeyMoment, MoveReview, Reason, Review, Reviewer};
use silk2048::solver::Weights;

use crate::{Outcome, grid, progress, report, show};

const GRAPH_COLUMNS: usize = 64;
const GRAPH_BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: show::Args,
    /// List every move, and not only the key moments
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    review: Review,
    #[serde(skip)]
    game: &'a Game,
    #[serde(skip)]
    lists_every_move: bool,
}

pub fn run(args: Args, json: bool) -> Outcome {
    let record = args.game.record()?;
    let game = record.game();
    let mut reviewer = Reviewer::new(game, Weights::built_in());
    let bar = progress::bar(game.moves_played() as u64, "moves");
    while !reviewer.is_done() {
        reviewer.advance();
        bar.set_position((reviewer.progress() * game.moves_played() as f32) as u64);
    }
    bar.finish_and_clear();
    report::print(&Report { review: reviewer.finish(), game, lists_every_move: args.all }, json)
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Review { accuracy, approximate, horizon, moves, key_moments, .. } = &self.review;
        if moves.is_empty() {
            return write!(f, "The game has no moves to review.");
        }
        // Rounded down, so that 100% means what it says.
        writeln!(f, "Accuracy {}%", accuracy.floor())?;
        if *approximate {
            writeln!(f, "This review is approximate: {} boards have no network.", self.game.board().size())?;
        }
        let count = |grade| moves.iter().filter(|reviewed| reviewed.grade == grade).count() as u64;
        writeln!(f, "{}", Grade::ALL.map(|grade| format!("{grade} {}", grouped(count(grade)))).join(", "))?;
        write!(f, "\nSafety: an ordinary player's chance of lasting {horizon} more moves\n{}", graph(moves))?;

        for &KeyMoment { index, reason, .. } in key_moments {
            let mut game = self.game.clone();
            game.seek(index);
            write!(f, "\n\n{}", verdict(index, &moves[index]))?;
            if let Some(reason) = reason {
                write!(f, "\n{}", sentence(reason))?;
            }
            write!(f, "\n{}", grid::plain(game.board()))?;
        }
        if self.lists_every_move {
            writeln!(f)?;
            for (index, reviewed) in moves.iter().enumerate() {
                write!(f, "\n{}", verdict(index, reviewed))?;
            }
        }
        Ok(())
    }
}

/// Each column shows the lowest safety of its moves, so that no scare is averaged away.
fn graph(moves: &[MoveReview]) -> String {
    let column = |moves: &[MoveReview]| {
        let lowest = moves.iter().map(|reviewed| reviewed.safety).fold(1.0, f32::min);
        GRAPH_BARS[(lowest * (GRAPH_BARS.len() - 1) as f32).round() as usize]
    };
    moves.chunks(moves.len().div_ceil(GRAPH_COLUMNS)).map(column).collect()
}

fn verdict(index: usize, reviewed: &MoveReview) -> String {
    let MoveReview { played, best, grade, loss, .. } = *reviewed;
    let judgement = match grade {
        _ if reviewed.is_forced() => "forced.".to_owned(),
        Grade::Best => "best.".to_owned(),
        Grade::Good => format!("good. The best was {best}."),
        _ => format!("{grade}, giving away {}. The best was {best}.", percent(loss)),
    };
    format!("Move {}, {played}: {judgement}", grouped(index as u64 + 1))
}

fn sentence(reason: Reason) -> String {
    match reason {
        Reason::RiskedLoss { chance: 1.0 } => "It lost the game, whatever tile came next.".to_owned(),
        Reason::RiskedLoss { chance } => format!("It had a {} chance of losing at once.", percent(chance)),
        Reason::LeftCorner { tile } => format!("It pulled your {tile} out of its corner."),
        Reason::MissedMerge { tile } => format!("It missed the chance to merge two {tile}s."),
        Reason::LessRoom { cells } => format!("It left {cells} fewer cells empty than the best move."),
        Reason::UnluckySpawn { tile } => format!("Bad luck: the new {tile} made the board much less safe."),
        Reason::UnluckyLoss { chance } => {
            format!(
                "Bad luck: there was only a {} chance that the new tile would end the game.",
                percent(chance)
            )
        }
        _ => "It changed the course of the game.".to_owned(),
    }
}

fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}
