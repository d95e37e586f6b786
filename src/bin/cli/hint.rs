use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};
use silk2048::flags::EXPONENTS_NOTE;
use silk2048::solver::{Advice, Level, Solver, Weights};
use silk2048::{Direction, Position, WrittenBoard};

use crate::{Outcome, lines, report};

#[derive(clap::Args)]
pub struct Args {
    /// Such as "2 0 0 2/4 4 4 4/0 0 0 0/0 0 0 0"; without it, each input line is answered at once
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
    /// How hard to think: fast, normal or strong
    #[arg(long, default_value_t)]
    level: Level,
}

pub fn run(args: Args, json: bool) -> Outcome {
    let answer = |text: &str| {
        let WrittenBoard { position: Position { board, .. }, as_exponents } = text.parse()?;
        if as_exponents {
            eprintln!("{EXPONENTS_NOTE}");
        }
        report::print(&Hint(Solver::new(Weights::built_in()).advise(&board, args.level)), json)
    };
    args.board.as_deref().map_or_else(|| lines::answer_each(answer), answer)
}

struct Hint(Advice);

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let values = Direction::ALL.map(|direction| (direction.to_string(), self.0.value(direction).into()));
        let mut hint = serializer.serialize_struct("Hint", 4)?;
        hint.serialize_field("best", &self.0.best())?;
        hint.serialize_field("runner_up", &self.0.runner_up())?;
        hint.serialize_field("values", &serde_json::Map::from_iter(values))?;
        hint.serialize_field("in_points", &self.0.in_points())?;
        hint.end()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.best(), self.0.runner_up()) {
            (None, _) => write!(f, "no moves left"),
            (Some(best), None) => write!(f, "{best}"),
            (Some(best), Some(runner_up)) => write!(f, "{best} ({runner_up} is nearly as good)"),
        }
    }
}
