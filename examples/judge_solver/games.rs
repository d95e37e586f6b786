//! Whole games: their scores, where they are lost, and whether the values along the way came true.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Instant;

use silk2048::solver::{Level, Solver};
use silk2048::{Board, Game, Size, Tile};

use crate::figures::Mean;

/// A board is late from this tile on.
const LATE_TILE: u64 = 16384;
/// The upper ends of the bands of values, in thousands of points.
const BANDS: [f64; 4] = [100.0, 200.0, 300.0, f64::INFINITY];

struct Played {
    game: Game,
    /// For each band, the value and the score at the first late board whose value lay in it.
    forecasts: [Option<(f64, u64)>; BANDS.len()],
}

pub fn judge(solver: &Solver, level: Level, seeds: Range<u64>) {
    let start = Instant::now();
    let show_progress = |Played { game, .. }: &Played| eprintln!("Seed {}: {}", game.seed(), game.score());
    let games: Vec<Played> = seeds.map(|seed| play(solver, level, seed)).inspect(show_progress).collect();
    let moves: usize = games.iter().map(|played| played.game.moves_played()).sum();
    println!("{:.3} ms a move", 1000.0 * start.elapsed().as_secs_f64() / moves as f64);
    println!("Mean score {}", Mean::of(games.iter().map(|played| played.game.score() as f64)));
    for tile in [2048, 8192, 16384, 32768] {
        let made = games.iter().map(|played| largest(played.game.board()) >= tile);
        println!("Made {tile} in {}%", Mean::percentage(made));
    }

    let mut losses = BTreeMap::<_, usize>::new();
    for board in games.iter().map(|played| played.game.board()).filter(|&board| largest(board) < 32768) {
        *losses.entry(board.tiles().filter(|(_, tile)| tile.value() >= 512).count()).or_default() += 1;
    }
    println!("Games lost before 32768, by their number of tiles from 512 up: {losses:?}");

    // One board of a game in each band, so that the errors are those of independent samples.
    for (band, end) in BANDS.iter().enumerate() {
        let outcomes = games.iter().filter_map(|played| {
            let (value, score) = played.forecasts[band]?;
            Some((value / 1000.0, (played.game.score() - score) as f64 / 1000.0))
        });
        let (values, scored): (Vec<f64>, Vec<f64>) = outcomes.unzip();
        let (boards, value, scored) = (values.len(), Mean::of(values).value, Mean::of(scored));
        println!("Values below {end} thousand: {boards} boards, valued at {value:.0}, scored {scored}");
    }
}

fn play(solver: &Solver, level: Level, seed: u64) -> Played {
    let mut played = Played { game: Game::new(Size::default(), seed), forecasts: Default::default() };
    loop {
        let advice = solver.advise(played.game.board(), level);
        let Some(best) = advice.best() else { return played };
        if let Some(value) = advice.value(best).filter(|_| largest(played.game.board()) >= LATE_TILE) {
            let band = BANDS.partition_point(|&end| end <= value / 1000.0);
            played.forecasts[band].get_or_insert((value, played.game.score()));
        }
        played.game.play(best);
    }
}

fn largest(board: &Board) -> u64 {
    board.largest().map_or(0, Tile::value)
}
