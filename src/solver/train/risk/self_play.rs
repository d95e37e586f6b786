//! Episodes of greedy play, in which each board learns from those that follow it.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::disorder::{risk_of_disorder, risk_of_twins};
use super::learner::Learner;
use super::plan::RiskPlan;
use super::starts::Starts;
use crate::solver::board::{Packed, PackedMoves, SPAWNS, Slid};
use crate::solver::formation::{FormationBook, InFormation};
use crate::solver::train::curriculum::shuffled;

/// A loss counts less the later it comes: by a factor of e for each this many moves.
const HORIZON: f32 = 200.0;
const LAMBDA: f32 = 0.6;
/// Boards learn in stretches of this many moves, from the last back to the first.
const STRETCH: usize = 16;
/// On a roomy board one spawn is much like another, so only this many cells are tried.
const MOST_CELLS_TRIED: usize = 4;
const MOVES_AFTER_A_SHUFFLE: usize = 12;
const MOVES_AFTER_A_SLIP: usize = 24;
/// More than any stage lasts.
const MOVES_IN_A_STAGE: usize = 512;

/// The best slide after some spawn, or the loss of the game.
#[derive(Clone, Copy)]
struct Reply {
    slid: Option<Slid<Packed>>,
    risk: f32,
    /// Whether that is the network's risk of this very slide, which later moves can correct.
    is_estimate: bool,
}

struct Step {
    board: Packed,
    /// The mean risk of the replies to the spawns tried.
    expected_risk: f32,
    /// The reply to the spawn that came.
    reply: Reply,
}

pub struct SelfPlay<'a> {
    plan: &'static RiskPlan,
    learner: &'a Learner,
    book: Option<&'a FormationBook>,
    packed_moves: PackedMoves,
    random: Random,
    rate: f32,
    moves: u64,
    /// The boards of the last episode.
    trail: Vec<Packed>,
    /// The large tiles of the last board learnt from, and their risk. They seldom change.
    last_disorder: (Packed, f32),
}

impl<'a> SelfPlay<'a> {
    pub fn new(
        plan: &'static RiskPlan,
        learner: &'a Learner,
        book: Option<&'a FormationBook>,
        rate: f32,
        seed: u64,
    ) -> Self {
        let random = Random::seed_from_u64(seed);
        Self {
            plan,
            learner,
            book,
            packed_moves: PackedMoves::of(plan.shape.size()),
            random,
            rate,
            moves: 0,
            trail: Vec::new(),
            last_disorder: (Packed(0), 0.0),
        }
    }

    /// The moves learnt from so far.
    pub const fn moves(&self) -> u64 {
        self.moves
    }

    /// Plays one stage, then a short drill, and then the stage's last quarter again, where it is hardest.
    pub fn learn_a_stage(&mut self, starts: &Starts) {
        let (stage, start) = starts.pick(self.plan, |board| self.learner.risk(board), &mut self.random);
        let plan = self.plan;
        let is_past_the_stage = |board| plan.stage_of(board) > stage && risk_of_twins(plan, board) == 0.0;
        if let Some(end) = self.play(start, MOVES_IN_A_STAGE, is_past_the_stage) {
            starts.keep(end, &mut self.random);
        }
        let late = self.trail[self.trail.len() * 3 / 4];
        self.drill();
        self.play(late, MOVES_IN_A_STAGE, is_past_the_stage);
    }

    /// Plays a whole game without learning from it.
    pub fn score_of_a_game(&mut self) -> f64 {
        let (mut board, mut score) = (Packed(0).with(0, 1), 0.0);
        while let Some(slid) = self.step(board).reply.slid {
            (board, score) = (slid.board, score + f64::from(slid.gained));
        }
        score
    }

    /// Plays on from a disturbed board of the last episode. The search asks about moves that good
    /// play never makes, and people ask about boards that it never meets.
    fn drill(&mut self) {
        let board = *self.trail.choose(&mut self.random).expect("an episode has a board");
        if self.random.random() {
            let shuffled = shuffled(self.packed_moves, board, &mut self.random);
            self.play(shuffled, MOVES_AFTER_A_SHUFFLE, |_| false);
        }
        let [spawned, _] =
            self.packed_moves.spawns(board).choose(&mut self.random).expect("a slide leaves room");
        let slips = self.packed_moves.slides(spawned).into_iter().filter(|slid| slid.board != spawned);
        if let Some(slip) = slips.choose(&mut self.random) {
            self.play(slip.board, MOVES_AFTER_A_SLIP, |_| false);
        }
    }

    /// Plays from a board that has just been slid, and gives the last board unless the game was lost.
    ///
    /// The network is never asked about a board in the book, so it learns nothing there.
    fn play(&mut self, start: Packed, most_moves: usize, is_end: impl Fn(Packed) -> bool) -> Option<Packed> {
        self.trail.clear();
        let (mut steps, mut next) = (Vec::with_capacity(STRETCH), Some(start));
        while let Some(board) = next.filter(|&board| self.trail.len() < most_moves && !is_end(board)) {
            self.trail.push(board);
            if self.book.is_some_and(|book| book.risk(board).is_some()) {
                let spawned = self.spawn(board);
                next = self.reply(spawned).slid.map(|slid| slid.board);
                continue;
            }
            self.moves += 1;
            self.learner.prefetch(board);
            let step = self.step(board);
            next = step.reply.slid.map(|slid| slid.board);
            steps.push(step);
            if steps.len() == STRETCH {
                self.learn_from(&mut steps);
            }
        }
        self.learn_from(&mut steps);
        next
    }

    fn spawn(&mut self, slid: Packed) -> Packed {
        let [(two, _), (four, four_chance)] = SPAWNS;
        let empty = self.packed_moves.empty_cells(slid);
        let cell = empty.nth(self.random.random_range(0..empty.len()));
        slid.with(cell, if self.random.random_bool(four_chance) { four } else { two })
    }

    /// Tries a 2 in each of a few cells and a 4 in one, and goes on with one of them, by its chance.
    fn step(&mut self, board: Packed) -> Step {
        let [(two, two_chance), (four, four_chance)] = SPAWNS;
        let empty = self.packed_moves.empty_cells(board);
        let (first, tried) = (self.random.random_range(0..empty.len()), empty.len().min(MOST_CELLS_TRIED));
        let cell_of_the_four = empty.nth(self.random.random_range(0..empty.len()));
        let after_a_four = self.reply(board.with(cell_of_the_four, four));
        let after_a_two = |nth: usize| self.reply(board.with(empty.nth((first + nth) % empty.len()), two));

        let after_the_first_two = after_a_two(0);
        let total = after_the_first_two.risk + (1..tried).map(|nth| after_a_two(nth).risk).sum::<f32>();
        Step {
            board,
            expected_risk: two_chance as f32 * total / tried as f32 + four_chance as f32 * after_a_four.risk,
            reply: if self.random.random_bool(four_chance) { after_a_four } else { after_the_first_two },
        }
    }

    #[inline]
    fn reply(&self, spawned: Packed) -> Reply {
        let in_formation = self.book.and_then(|_| InFormation::find(spawned));
        let mut best = Reply { slid: None, risk: 1.0, is_estimate: false };
        for slid in self.packed_moves.slides(spawned).into_iter().filter(|slid| slid.board != spawned) {
            let valued = in_formation.map_or(slid.board, |from| from.to_value_for(slid.board));
            let known = self.book.and_then(|book| book.risk(valued));
            let risk = known.unwrap_or_else(|| self.learner.risk(valued));
            if risk <= best.risk {
                best = Reply { slid: Some(slid), risk, is_estimate: known.is_none() && valued == slid.board };
            }
        }
        best
    }

    fn risk_of_disorder(&mut self, board: Packed) -> f32 {
        let large_tiles = board.map(|rank| if rank >= self.plan.shape.stage_rank { rank } else { 0 });
        if self.last_disorder.0 != large_tiles {
            self.last_disorder = (large_tiles, risk_of_disorder(self.plan, large_tiles));
        }
        self.last_disorder.1
    }

    /// Each board's target is the risk expected one move on, corrected by what later moves showed
    /// of the reply that was played. The luck of the spawns then adds almost no noise.
    fn learn_from(&mut self, steps: &mut Vec<Step>) {
        let mut later_target = None;
        for Step { board, expected_risk, reply } in steps.drain(..).rev() {
            let correction =
                later_target.filter(|_| reply.is_estimate).map_or(0.0, |target| target - reply.risk);
            let next_risk = (expected_risk + LAMBDA * correction).clamp(0.0, 1.0);
            let target = next_risk + (self.risk_of_disorder(board) - next_risk) / HORIZON;
            self.learner.learn(board, target, self.rate);
            later_target = Some(target);
        }
    }
}
