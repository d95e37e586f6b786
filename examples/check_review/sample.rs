//! Reviewed games to measure, and means with their errors.

use std::fmt;

use silk2048::review::{MoveReview, Review, Reviewer};
use silk2048::solver::Weights;
use silk2048::{Board, Game, Position, Size};

use crate::players::Player;

/// One reviewed move, with the boards around it.
pub struct Case {
    pub before: Position,
    /// With the spawn.
    pub after: Board,
    pub review: MoveReview,
    pub horizon: usize,
}

/// Whole games on consecutive seeds, each with its review.
pub fn reviewed_games(
    player: Player,
    side: usize,
    seed: u64,
    games: u64,
) -> impl Iterator<Item = (Game, Review)> {
    let size = Size::new(side).expect("a board size");
    (seed..seed + games).map(move |seed| {
        let game = player.play(Game::new(size, seed), usize::MAX);
        let review = Reviewer::new(&game, Weights::built_in()).finish();
        (game, review)
    })
}

/// Every move that each player makes in its number of games.
pub fn cases(players: &[(Player, u64)], side: usize, seed: u64) -> Vec<Case> {
    let mut cases = Vec::new();
    let games = players.iter().flat_map(|&(player, games)| reviewed_games(player, side, seed, games));
    for (mut game, Review { moves, horizon, .. }) in games {
        game.seek(0);
        for review in moves {
            let before = Position { board: *game.board(), score: game.score() };
            game.redo();
            cases.push(Case { before, after: *game.board(), review, horizon });
        }
    }
    cases
}

/// Up to `count` of the cases, evenly spread over them.
pub fn spread<'a>(cases: impl Iterator<Item = &'a Case>, count: usize) -> Vec<&'a Case> {
    let all: Vec<_> = cases.collect();
    let count = count.min(all.len());
    (0..count).map(|nth| all[nth * all.len() / count]).collect()
}

/// A game that starts from `board`, on a seed that no reviewed game has.
pub fn playout_from(board: Board, case: usize, playout: usize) -> Game {
    let seed = !((case as u64) << 32 | playout as u64);
    Game::from_position(Position { board, score: 0 }, seed).expect("a board with tiles")
}

#[derive(Clone, Copy)]
pub struct Mean {
    pub value: f64,
    pub standard_error: f64,
}

impl Mean {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.into_iter().collect();
        let count = values.len() as f64;
        let value = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|one| (one - value).powi(2)).sum::<f64>() / (count - 1.0);
        Self { value, standard_error: (variance / count).sqrt() }
    }

    pub fn percentage(outcomes: impl IntoIterator<Item = bool>) -> Self {
        Self::of(outcomes.into_iter().map(|outcome| 100.0 * f64::from(outcome)))
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} ± {:.1}", self.value, self.standard_error)
    }
}
