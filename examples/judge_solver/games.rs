//! Games played to their end: their scores, where they are lost, and whether the solver's forecasts came true.

use std::collections::BTreeMap;
use std::ops::Range;

use silk2048::{Board, Game, Size};

use crate::figures::Mean;
use crate::play::{GOAL, Player, game_from, largest};
use crate::stages::stage_of;

/// A board is late from this tile on.
const LATE_TILE: u64 = 16384;
/// The upper ends of the bands of values, in thousands of points.
const VALUE_BANDS: [f64; 4] = [100.0, 250.0, 400.0, f64::INFINITY];
/// The same for chances, in percent.
const CHANCE_BANDS: [f64; 6] = [20.0, 50.0, 70.0, 90.0, 98.0, f64::INFINITY];

/// A game gives one forecast in each band, its first, so that the errors are those of independent samples.
struct Played {
    game: Game,
    /// The value of a late board, and the score at the time.
    values: [Option<(f64, u64)>; VALUE_BANDS.len()],
    /// A chance, and the tile that it was for.
    chances: [Option<(f64, u64)>; CHANCE_BANDS.len()],
}

pub fn judge(player: &Player, size: Size, seeds: Range<u64>) {
    let games = player.try_each(seeds, |seed| play(player, Game::new(size, seed)));
    let ends: Vec<Board> = games.iter().map(|played| *played.game.board()).collect();
    println!("Mean score {}", Mean::of(games.iter().map(|played| played.game.score() as f64)));
    let top = ends.iter().map(largest).max().unwrap_or(0);
    for tile in [top / 8, top / 4, top / 2, top] {
        println!("Made {tile} in {}%", Mean::percentage(ends.iter().map(|end| largest(end) >= tile)));
    }

    for (band, end) in CHANCE_BANDS.iter().enumerate() {
        let outcomes = games.iter().filter_map(|Played { game, chances, .. }| {
            chances[band].map(|(chance, tile)| (chance, largest(game.board()) >= tile))
        });
        let (chances, made): (Vec<f64>, Vec<bool>) = outcomes.unzip();
        let (boards, chance, made) = (chances.len(), Mean::of(chances).value, Mean::percentage(made));
        println!("Chances below {end}%: {boards} boards, given {chance:.1}%, made {made}%");
    }
    if size != Size::default() {
        return;
    }
    for (band, end) in VALUE_BANDS.iter().enumerate() {
        let outcomes = games.iter().filter_map(|Played { game, values, .. }| {
            values[band].map(|(value, score)| (value, (game.score() - score) as f64 / 1000.0))
        });
        let (values, scored): (Vec<f64>, Vec<f64>) = outcomes.unzip();
        let (boards, value, scored) = (values.len(), Mean::of(values).value, Mean::of(scored));
        println!("Values below {end} thousand: {boards} boards, valued at {value:.0}, scored {scored}");
    }
    show_losses(&ends);
}

/// Plays from a board, in all its turns and mirror images, until the goal is made.
pub fn judge_from(player: &Player, board: &Board, seeds: Range<u64>) {
    let is_done = |game: &Game, _: &_| largest(game.board()) >= GOAL;
    let ends = player.try_each(seeds, |seed| *player.play(game_from(board, seed), is_done).board());
    println!("Made {GOAL} in {}%", Mean::percentage(ends.iter().map(|end| largest(end) >= GOAL)));
    show_losses(&ends);
}

fn show_losses(ends: &[Board]) {
    let mut losses = BTreeMap::<u32, usize>::new();
    for end in ends.iter().filter(|&end| largest(end) < GOAL) {
        *losses.entry(stage_of(end).count_ones()).or_default() += 1;
    }
    println!("Games lost before {GOAL}, by the large tiles of their stage: {losses:?}");
}

fn play(player: &Player, game: Game) -> Played {
    let (mut values, mut chances) = ([None; VALUE_BANDS.len()], [None; CHANCE_BANDS.len()]);
    let game = player.play(game, |game, advice| {
        let best = advice.best().expect("the game goes on");
        if let Some(value) = advice.value(best).filter(|_| largest(game.board()) >= LATE_TILE) {
            let value = value / 1000.0;
            values[VALUE_BANDS.partition_point(|&end| end <= value)].get_or_insert((value, game.score()));
        }
        if let Some((chance, tile)) = advice.chance(best).zip(advice.next_tile()) {
            let chance = 100.0 * chance;
            chances[CHANCE_BANDS.partition_point(|&end| end <= chance)].get_or_insert((chance, tile.value()));
        }
        false
    });
    eprintln!(
        "Seed {}: {} in {} moves, ending on {}",
        game.seed(),
        game.score(),
        game.moves_played(),
        game.board()
    );
    Played { game, values, chances }
}
