//! Fits the coach's network to games by the model player, by temporal differences.

use super::features::{FEATURES, Features, stage_of};
use super::network::{self, FIRST_LAYER, Network, Outlook, WEIGHT_UNIT, add_scaled, dot, firing};
use super::stages;
use crate::review::player::{Dice, Grid, Liking, SmallGrid};
use crate::rules::Size;
use crate::solver::board::Packed;

/// Boards that are played and then learnt in a shuffled order.
const ROUND_BOARDS: usize = 1 << 16;
/// How much of a board's target comes from what really followed, and not from the next board's outlook.
const TRACE: f32 = 0.85;
const FIRST_RATE: f32 = 0.006;
const LAST_RATE: f32 = 0.00005;
/// A rare feature learns faster, by the root of its rarity, up to this.
const MOST_RARITY: f32 = 100.0;

/// A game ends at a random stage up to this one, so that the long late stages do not crowd out the rest.
const LAST_STAGE: usize = 10;
/// A lost game is taken back some way and tried again, which brings more late and more crowded boards.
const TRIES: usize = 4;
const MOVES_TAKEN_BACK: usize = 100;
/// The coach must value moves that the player would never make, so side lines begin with random ones.
const MOVES_PER_SIDE_LINE: usize = 20;
const SIDE_LINE_MOVES: usize = 24;
const MOST_RANDOM_MOVES: usize = 4;

struct Example {
    grid: SmallGrid,
    slid: Packed,
    target: Outlook,
}

/// Trains one network for some sizes. The same sizes and rounds always give the same weights.
pub struct CoachTrainer {
    network: Network,
    grids: Vec<SmallGrid>,
    dice: Dice,
    examples: Vec<Example>,
    /// How many of the examples learnt had each feature.
    times_seen: Vec<u32>,
    examples_learnt: u32,
}

impl CoachTrainer {
    /// Starts from random weights. Sizes above 4×4 are left out.
    pub fn new(sizes: &[Size]) -> Self {
        let (mut network, mut dice) = (Network::zeroed(), Dice::new(0));
        for weight in network.weights() {
            *weight = (dice.below(2001) as f32 - 1000.0) * 0.00015;
        }
        let grids = sizes.iter().copied().filter_map(SmallGrid::of).collect();
        Self { network, grids, dice, examples: Vec::new(), times_seen: vec![0; FEATURES], examples_learnt: 0 }
    }

    /// Plays and learns one round, `progress` of the way through training. Gives the root mean square error.
    pub fn train_round(&mut self, progress: f32) -> f32 {
        while self.examples.len() < ROUND_BOARDS {
            let grid = self.grids[self.dice.below(self.grids.len())];
            self.play_game(&grid);
        }
        let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1.0 - progress) * (1.0 - progress);
        let (count, mut squares) = (self.examples.len(), 0.0);
        while !self.examples.is_empty() {
            let example = self.examples.swap_remove(self.dice.below(self.examples.len()));
            let error = self.learn(&example, rate);
            squares += error * error;
        }
        (squares / count as f32).sqrt()
    }

    /// The contents of the network's file.
    pub fn into_file(mut self) -> Vec<u8> {
        self.network
            .weights()
            .flat_map(|weight| ((*weight / WEIGHT_UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    fn play_game(&mut self, grid: &SmallGrid) {
        let last_stage = self.dice.below(LAST_STAGE + 1).min(self.dice.below(LAST_STAGE + 1)) as u64;
        let first_tile = grid.with_tile(Packed(0), 0, 1);
        let mut game = vec![first_tile];
        for _ in 0..TRIES {
            let start = game[game.len().saturating_sub(1 + self.dice.below(MOVES_TAKEN_BACK))];
            let is_lost;
            (game, is_lost) = self.play_line(grid, start, |_, stage| stage > last_stage);
            for &slid in &game {
                if self.dice.below(MOVES_PER_SIDE_LINE) == 0 {
                    self.play_side_line(grid, slid);
                }
            }
            if !is_lost {
                break;
            }
        }
    }

    fn play_side_line(&mut self, grid: &SmallGrid, mut slid: Packed) {
        let random_moves = 1 + self.dice.below(MOST_RANDOM_MOVES).min(self.dice.below(MOST_RANDOM_MOVES));
        for _ in 0..random_moves {
            let board = grid.spawn(slid, &mut self.dice);
            let Some((_, next)) = grid.random_move(board, &mut self.dice) else { return };
            slid = next;
        }
        self.play_line(grid, slid, |moves, _| moves > SIDE_LINE_MOVES);
    }

    /// Plays on from a slid board and keeps each as an example. Gives the boards, and whether the game was lost.
    fn play_line(
        &mut self,
        grid: &SmallGrid,
        mut slid: Packed,
        is_done: impl Fn(usize, u64) -> bool,
    ) -> (Vec<Packed>, bool) {
        let liking = Liking::ALL[self.dice.below(Liking::ALL.len())];
        let mut line = Vec::new();
        let is_lost = loop {
            let stage = stage_of(grid, slid);
            if !line.is_empty() && is_done(line.len(), stage) {
                break false;
            }
            line.push(slid);
            let board = grid.spawn(slid, &mut self.dice);
            match stages::player(stage, liking).choose(grid, board, &mut self.dice) {
                Some((_, next)) => slid = next,
                None => break true,
            }
        };

        let end = Features::of(grid, slid);
        let mut later_stage = end.stage;
        let mut later = if is_lost { [0.0; 2] } else { self.network.layers(&end).outlook };
        for &slid in line.iter().rev() {
            let features = Features::of(grid, slid);
            let target = network::seen_from(features.stage, later_stage, later);
            self.examples.push(Example { grid: *grid, slid, target });
            let outlook = self.network.layers(&features).outlook;
            later = [0, 1].map(|nth| TRACE * target[nth] + (1.0 - TRACE) * outlook[nth]);
            later_stage = features.stage;
        }
        (line, is_lost)
    }

    /// One step down the slope of the cross-entropy. Gives the error in the first chance.
    fn learn(&mut self, example: &Example, rate: f32) -> f32 {
        let features = Features::of(&example.grid, example.slid);
        let network = &mut self.network;
        let layers = network.layers(&features);
        let errors = [0, 1].map(|nth| example.target[nth] - layers.outlook[nth]);

        let mut second_errors = [0.0; _];
        for (nth, error) in errors.into_iter().enumerate() {
            add_scaled(&mut second_errors, &network.last[nth], error);
            add_scaled(&mut network.last[nth], &layers.second, rate * error);
            network.last_bias[nth] += rate * error;
        }
        for (error, output) in second_errors.iter_mut().zip(layers.second) {
            *error = if output > 0.0 { *error } else { 0.0 };
        }
        add_scaled(&mut network.second_bias, &second_errors, rate);

        let mut first_errors = [0.0; FIRST_LAYER];
        for unit in firing(&layers.first) {
            first_errors[unit] = dot(&network.second[unit], &second_errors);
            add_scaled(&mut network.second[unit], &second_errors, rate * layers.first[unit]);
        }
        self.examples_learnt += 1;
        for feature in features.active() {
            self.times_seen[feature] += 1;
            let rarity = self.examples_learnt as f32 / self.times_seen[feature] as f32;
            add_scaled(
                &mut network.first[feature],
                &first_errors,
                rate * rarity.min(MOST_RARITY).sqrt() / 2.0,
            );
        }
        errors[0]
    }
}
