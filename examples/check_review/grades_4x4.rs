//! 4×4 grades against playouts from the move played and from the move suggested.

use silk2048::Direction;
use silk2048::review::Grade;
use silk2048::solver::Level;

use crate::players::Player;
use crate::sample::{self, Case, Mean};

const PLAYERS: [(Player, u64); 4] = [
    (Player::Random, 20),
    (Player::Corner, 20),
    (Player::Ordinary, 6),
    (Player::Solver(Level::Fast, 0.1), 10),
];
/// The second plays in a way that the review never simulates.
const JUDGES: [Player; 2] = [Player::Ordinary, Player::Solver(Level::Fast, 0.05)];
const MOVES_PER_GRADE: usize = 80;
const PLAYOUTS: usize = 100;
/// Well past the review's own horizon, so that putting a loss off earns nothing.
const MOVES_TO_LAST: usize = 150;
/// Blunders do clearly worse if they last this many points less often, even after two standard errors.
const CLEAR_GAP: f64 = 10.0;

pub fn check(seed: u64) -> bool {
    let cases = sample::cases(&PLAYERS, 4, seed);
    let mut is_met = true;
    for judge in JUDGES {
        println!("Playouts that last {MOVES_TO_LAST} moves, in %, by: {judge}");
        println!("| Grade | Moves | Suggested | Played | Gap | Moves that did worse, % |");
        for grade in Grade::ALL.into_iter().skip(1) {
            let graded =
                sample::spread(cases.iter().filter(|case| case.review.grade == grade), MOVES_PER_GRADE);
            let compare = |(nth, case): (usize, &&Case)| {
                [case.review.best, case.review.played].map(|first| lasting(judge, case, nth, first))
            };
            let pairs: Vec<_> = graded.iter().enumerate().map(compare).collect();
            let [best, played] = [0, 1].map(|which| Mean::of(pairs.iter().map(|pair| pair[which])).value);
            let gap = Mean::of(pairs.iter().map(|[best, played]| best - played));
            let worse = Mean::percentage(pairs.iter().map(|[best, played]| played < best)).value;
            println!("| {grade} | {} | {best:.1} | {played:.1} | {gap} | {worse:.0} |", pairs.len());
            is_met &= grade != Grade::Blunder || gap.value - 2.0 * gap.standard_error >= CLEAR_GAP;
        }
    }
    is_met
}

fn lasting(judge: Player, case: &Case, nth: usize, first: Direction) -> f64 {
    let lasts = |playout| {
        let mut game = sample::playout_from(case.before.board, nth, playout);
        game.play(first);
        judge.play(game, MOVES_TO_LAST).moves_played() == MOVES_TO_LAST
    };
    Mean::percentage((0..PLAYOUTS).map(lasts)).value
}
