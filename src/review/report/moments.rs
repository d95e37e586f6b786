//! The few moves worth a second look.

use std::iter;

use serde::{Deserialize, Serialize};

use super::AssessedMove;
use crate::game::Game;
use crate::review::adviser::{assess, replayed_losses, tuning};
use crate::review::analysis::{Analysis, Verdict};
use crate::review::home::Home;
use crate::review::step::Step;
use crate::review::{Grade, Reason};
use crate::rules::Direction;

const FEWEST_MOMENTS: usize = 3;
const MOST_MOMENTS: usize = 5;
/// Moments closer than this are one episode.
const MOVES_APART: usize = 5;
/// Long enough to see what a move leads to, and short enough to follow.
const LINE_MOVES: usize = 4;

/// A costly move on a board that was not yet lost. It holds all that is needed to show or practise it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// Its place in the game's moves, which is also the count of moves before it.
    pub index: usize,
    /// The board before the move.
    pub analysis: Analysis,
    /// The move that was made.
    pub played: Direction,
    /// That move and the next few, as they happened.
    pub played_line: Vec<Step>,
    /// The best move and the coach's next few, with the tiles that the game would have dealt.
    pub better_line: Vec<Step>,
}

impl Moment {
    /// What the coach says of the move that was made.
    pub fn verdict(&self) -> Verdict {
        self.analysis.judge(self.played).expect("the move played was legal")
    }
}

/// A move that could be a key moment.
#[derive(Clone, Debug)]
pub(super) struct CostlyMove {
    index: usize,
    analysis: Analysis,
    played: Direction,
    pub reason: Option<Reason>,
    loss: f32,
    stage: usize,
    is_at_home: bool,
}

impl CostlyMove {
    /// `game` is at the board that the move was made on.
    pub fn of(game: &Game, made: &AssessedMove, stage: usize) -> Option<Self> {
        if made.grade() < Grade::Inaccuracy || made.assessment.best_chance() < tuning("LOST", 0.15) {
            return None;
        }
        let usual = Home::of_game(game);
        let analysis = Analysis::new(*game.board(), made.assessment, Some(usual));
        Some(Self {
            index: game.moves_played(),
            analysis,
            played: made.played,
            reason: analysis.judge(made.played)?.fault.map(|fault| fault.fact),
            loss: made.loss(),
            stage,
            is_at_home: usual == Home::of_board(game.board()),
        })
    }

    /// What the move is likely to have cost this player, who came as far as `last_stage`.
    pub fn cost(&self, last_stage: usize) -> f32 {
        // Earlier stages are assessed for weaker players than this one proved to be.
        let for_level = 1.0 / (1.0 + tuning("LEVEL", 0.3) * (last_stage - self.stage) as f32);
        // The advice assumes the home that the board shows, which this player may not play for.
        let for_home = if self.is_at_home { 1.0 } else { tuning("AWAY", 0.7) };
        self.loss * for_level * for_home
    }

    fn worth(&self, last_stage: usize) -> f32 {
        self.cost(last_stage) * if self.reason.is_some() { 1.0 } else { 0.5 }
    }

    fn into_moment(self, game: &Game) -> Moment {
        let mut replay = game.clone();
        replay.seek(self.index);
        let mut better = replay.clone();
        let happened = iter::from_fn(|| replay.redo()).take(LINE_MOVES.min(game.moves_played() - self.index));
        let advised = iter::from_fn(|| better.play(assess(better.board())?.best)).take(LINE_MOVES);
        Moment {
            index: self.index,
            analysis: self.analysis,
            played: self.played,
            played_line: happened.map(|made| Step::of(&made)).collect(),
            better_line: advised.map(|made| Step::of(&made)).collect(),
        }
    }
}

/// The moves with most to teach, in the order of play.
pub(super) fn choose(game: &Game, mut candidates: Vec<CostlyMove>, last_stage: usize) -> Vec<Moment> {
    candidates.sort_by(|a, b| b.worth(last_stage).total_cmp(&a.worth(last_stage)));
    let mut episodes: Vec<CostlyMove> = Vec::new();
    for candidate in candidates {
        let is_apart = episodes.iter().all(|other| other.index.abs_diff(candidate.index) >= MOVES_APART);
        if is_apart && episodes.len() < tuning("K", 10.0) as usize {
            episodes.push(candidate);
        }
    }
    let try_out = |candidate: CostlyMove| {
        let moves = [candidate.analysis.assessment.best, candidate.played];
        let losses = replayed_losses(&candidate.analysis.board, moves, game.board()).unwrap_or([1.0; 2]);
        if tuning("DUMP", 0.0) > 0.0 {
            eprintln!(
                "C {} {} {} {} {} {} {} {}",
                game.seed(),
                candidate.index,
                candidate.loss,
                candidate.analysis.assessment.best_chance(),
                last_stage - candidate.stage,
                candidate.is_at_home,
                losses[0],
                losses[1]
            );
        }
        (losses.into_iter().fold(candidate.worth(last_stage), f32::min), candidate)
    };
    let mut tried: Vec<(f32, CostlyMove)> = episodes.into_iter().map(try_out).collect();
    tried.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_wanted = |place: usize, worth: f32| match place {
        ..FEWEST_MOMENTS => worth >= tuning("LEAST", 0.05),
        FEWEST_MOMENTS..MOST_MOMENTS => worth >= tuning("EXTRA", 0.25),
        _ => false,
    } || tuning("ALL", 0.0) > 0.0;
    let wanted = tried.into_iter().enumerate().filter(|(place, (worth, _))| is_wanted(*place, *worth));
    let mut chosen: Vec<CostlyMove> = wanted.map(|(_, (_, candidate))| candidate).collect();
    chosen.sort_by_key(|candidate| candidate.index);
    chosen.into_iter().map(|candidate| candidate.into_moment(game)).collect()
}
