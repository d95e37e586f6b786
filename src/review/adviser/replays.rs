//! A second opinion on a few moves, from playing on after them many times.

use super::features::stage_of;
use super::network::{Network, Outlook, seen_from};
use super::{stages, tuning};
use crate::review::home::Home;
use crate::review::player::{Dice, Grid, Liking, ModelPlayer, SmallGrid};
use crate::rules::{Board, Direction};
use crate::solver::board::Packed;

/// For each [`Liking`], the share of its prospects that a model player loses by the second move against the first.
///
/// The player is one that passes the stages before that of the game's `last_board`. None above 4×4.
pub(in crate::review) fn replayed_losses(
    board: &Board,
    moves: [Direction; 2],
    last_board: &Board,
) -> Option<[f32; 2]> {
    let grid = SmallGrid::of(board.size())?;
    let home = Home::of_board(board);
    let stage = stage_of(&grid, grid.hold(board));
    let level = stage_of(&grid, grid.hold(last_board)).saturating_sub(1);
    let [better, played] =
        moves.map(|direction| Some(grid.hold(&home.upright(&board.slide(direction)?.board))));
    let slides = [better?, played?];

    Some(Liking::ALL.map(|liking| {
        let player = stages::player(level, liking);
        let [better, played] = slides.map(|slid| {
            let outlooks =
                (0..tuning("N", 96.0) as u64).flat_map(|seed| replay(&grid, player, stage, slid, seed));
            outlooks.sum::<f32>()
        });
        if better > 0.0 { 1.0 - played / better } else { 0.0 }
    }))
}

fn replay(grid: &SmallGrid, player: ModelPlayer, stage: u64, mut slid: Packed, seed: u64) -> Outlook {
    let mut dice = Dice::new(seed);
    for _ in 0..tuning("H", 30.0) as usize {
        let board = grid.spawn(slid, &mut dice);
        match player.choose(grid, board, &mut dice) {
            Some((_, next)) => slid = next,
            None => return seen_from(stage, stage_of(grid, board), [0.0; 2]),
        }
    }
    Network::built_in(grid.size).outlook(grid, stage, slid)
}
