//! How likely an ordinary player is to last some more moves, from as few playouts as will do.

use crate::review::home::Home;
use crate::review::player::{Dice, Grid, LargeGrid, ModelPlayer, SmallGrid};
use crate::rules::{Board, Size};

/// Playouts run between two looks at the error.
const BATCH: u32 = 32;
/// The standard errors allowed. Playouts on large boards are too slow for better.
const ERROR_ON_SMALL_BOARDS: f32 = 0.025;
const ERROR_ON_LARGE_BOARDS: f32 = 0.04;
/// With this many empty cells, a large board is as good as sure to last.
const AMPLE_ROOM: usize = 6;

/// The moves to last: enough for a slip to show, and few enough that a sound board usually lasts them.
pub(in crate::review) const fn horizon(size: Size) -> usize {
    match size.rows() * size.columns() {
        ..=4 => 5,
        5..=9 => 20,
        10..=16 => 60,
        _ => 20,
    }
}

/// The chance of making [`horizon`] more moves, from a board on which it is the player's turn.
pub(in crate::review) fn safety(board: &Board) -> f32 {
    let (upright, moves) = (Home::of_board(board).upright(board), horizon(board.size()));
    match SmallGrid::of(board.size()) {
        Some(grid) => {
            let board = grid.hold(&upright);
            share(ERROR_ON_SMALL_BOARDS, |dice| lasts(&grid, board, moves, usize::MAX, dice))
        }
        None => share(ERROR_ON_LARGE_BOARDS, |dice| lasts(&LargeGrid, upright, moves, AMPLE_ROOM, dice)),
    }
}

/// The chance of making [`horizon`] moves, counting the one that left this upright large board.
pub(super) fn chance_after(slid: Board) -> f32 {
    if LargeGrid.room(slid) > AMPLE_ROOM {
        return 1.0;
    }
    share(ERROR_ON_LARGE_BOARDS, |dice| {
        lasts(&LargeGrid, LargeGrid.spawn(slid, dice), horizon(slid.size()) - 1, AMPLE_ROOM, dice)
    })
}

fn lasts<G: Grid>(grid: &G, mut board: G::Board, moves: usize, ample_room: usize, dice: &mut Dice) -> bool {
    for _ in 0..moves {
        if grid.room(board) >= ample_room {
            break;
        }
        let Some((_, slid)) = ModelPlayer::ORDINARY.choose(grid, board, dice) else { return false };
        board = grid.spawn(slid, dice);
    }
    true
}

/// The share of trials that succeed, to within a standard error.
fn share(error: f32, mut trial: impl FnMut(&mut Dice) -> bool) -> f32 {
    let (mut dice, mut trials, mut successes) = (Dice::new(0), 0, 0);
    while variance(trials, successes) > error * error {
        successes += (0..BATCH).filter(|_| trial(&mut dice)).count() as u32;
        trials += BATCH;
    }
    successes as f32 / trials as f32
}

/// Adds two of each outcome, as Agresti and Coull do, so that a lucky first batch is not trusted.
fn variance(trials: u32, successes: u32) -> f32 {
    let trials = (trials + 4) as f32;
    let chance = (successes + 2) as f32 / trials;
    chance * (1.0 - chance) / trials
}
