//! Endgames with exact chances: how the set is chosen, and how the solver does on it.

use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use silk2048::{Board, Game};

use crate::exact::{Grid, Openings, Table};
use crate::figures::Mean;
use crate::play::{GOAL, Player, game_from, largest};

/// What [`choose`] printed: a formation, an exact chance in percent and a board on each line.
const ENDGAMES: &str = include_str!("endgames.txt");

/// Each formation's two upper rows, with 0 for a free cell.
const FORMATIONS: [(&str, [[u8; 4]; 2], Openings); 2] = [
    ("block", [[14, 13, 10, 0], [12, 11, 9, 0]], [(0, 3), (1, 3)]),
    ("snake", [[14, 13, 12, 11], [0, 0, 9, 10]], [(1, 0), (1, 1)]),
];
/// The sums of the small tiles at which endgames are drawn.
const SUMS: [usize; 3] = [444, 420, 398];
const DRAWN_AT_EACH_SUM: usize = 3;
const LOWEST_CHANCE: f32 = 0.7;
/// The free cells of one endgame that is always in the set: a tidy one, such as good play meets.
const TIDY: [[u8; 4]; 2] = [[8, 7, 2, 1], [1, 1, 1, 1]];
/// A try that is this many moves old has long passed the sum of 32768, and counts as failed.
const MOST_MOVES: usize = 250;

/// Draws endgames at random from those that have a 256 and a 128, and that perfect play mostly wins.
pub fn choose() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4096);
    for (name, upper_rows, openings) in FORMATIONS {
        let mut table = Table::new(openings);
        for sum in SUMS {
            table.solve_down_to(sum);
            let has = |grid: &Grid, rank| grid.as_flattened().contains(&rank);
            let fit = table
                .boards()
                .filter(|(grid, chance)| *chance >= LOWEST_CHANCE && has(grid, 8) && has(grid, 7));
            let tidy = table.boards().find(|(grid, _)| {
                grid[2..] == TIDY && openings.iter().all(|&(row, column)| grid[row][column] == 0)
            });
            for (mut grid, chance) in fit.sample(&mut random, DRAWN_AT_EACH_SUM).into_iter().chain(tidy) {
                for (rank, &wall) in grid.as_flattened_mut().iter_mut().zip(upper_rows.as_flattened()) {
                    *rank = if wall > 0 { wall } else { *rank };
                }
                let rows = grid.map(|row| row.map(|rank| value(rank).to_string()).join(" "));
                println!("{name} {:.1} {}", 100.0 * chance, rows.join("/"));
            }
        }
    }
}

/// Plays each endgame in all eight of its turns and mirror images, by the game's own rules.
pub fn judge(player: &Player, seeds: Range<u64>) {
    for (formation, ..) in FORMATIONS {
        let lines = ENDGAMES.lines().filter_map(|line| line.strip_prefix(formation)?.trim().split_once(' '));
        let mut outcomes = Vec::new();
        for (exact, text) in lines {
            let (exact, board): (f64, Board) =
                (exact.parse().expect("a chance"), text.parse().expect("a board"));
            let is_done = |game: &Game, _: &_| game.moves_played() >= MOST_MOVES || has_32768(game.board());
            let ends =
                player.try_each(seeds.clone(), |seed| *player.play(game_from(&board, seed), is_done).board());
            let made_512 = Mean::percentage(ends.iter().map(has_second_512));
            let made_32768 = Mean::percentage(ends.iter().map(has_32768));
            println!("{formation}  exact {exact:.1}%  solver {made_512}%  on to 32768 {made_32768}%  {text}");
            outcomes.extend(ends.into_iter().map(|end| (exact, end)));
        }
        let [at_512, at_32768] = [has_second_512, has_32768].map(|is_won| {
            Mean::of(outcomes.iter().map(|(exact, end)| exact - 100.0 * f64::from(is_won(end))))
        });
        println!("In the {formation} it is {at_512} points behind, and {at_32768} if only a 32768 counts.");
    }
}

/// The exact table's own goal.
fn has_second_512(board: &Board) -> bool {
    board.tiles().map(|(_, tile)| tile.value()).filter(|&value| value >= 512).sum::<u64>() >= 32768
}

fn has_32768(board: &Board) -> bool {
    largest(board) >= GOAL
}

const fn value(rank: u8) -> u64 {
    1 << rank & !1
}
