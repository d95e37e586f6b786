//! Expectimax, deepened a move at a time under a budget of evaluations.

mod memo;
mod model;

use memo::Memo;
use model::Oversized;
pub(super) use model::{Model, Moves};

use super::board::{Packed, SPAWNS, Slid, Wide};
use crate::rules::Board;

/// A choice at the root is final, so a move stays in it until it trails by this many doubts.
const ROOT_DOUBTS: f32 = 2.5;
/// Near the end of a game a search stays small at any depth.
const DEEPEST: u8 = 24;
/// Few enough to stay in the processor's nearer caches.
const GLANCES_KEPT: usize = 4096;
/// Holding a board in full makes an evaluation about this many times as slow.
const COST_OF_OVERSIZED: usize = 8;
const BLOCKED: f32 = f32::MIN;

/// Searches a board of up to 4×4 with a model that knows ranks up to `ceiling`.
pub(super) fn search_packed<M: Model<Board = Packed>>(
    model: &M,
    ceiling: u8,
    board: &Board,
    budget: usize,
) -> [Option<f64>; 4] {
    let wide = Wide::new(board);
    let fitting = if wide.top_rank() <= ceiling {
        Some(wide)
    } else {
        // Shrunk tiles would merge for too few points.
        wide.shrunk_faithfully(ceiling, DEEPEST).filter(|_| !M::IN_POINTS)
    };
    match fitting {
        Some(fitting) => search(model, fitting.packed(), budget),
        None => search(&Oversized { model, size: board.size(), ceiling }, wide, budget / COST_OF_OVERSIZED),
    }
}

/// The value of each direction that is not blocked, for about `budget` evaluations at most.
pub(super) fn search<M: Model>(model: &M, root: M::Board, budget: usize) -> [Option<f64>; 4] {
    let slides = model.moves().slides(root);
    let (memo, glanced) =
        (Memo::with_capacity(budget / 8), Memo::with_capacity(GLANCES_KEPT.min(budget / 4)));
    let mut search = Search { model, memo, glanced, evaluations: 0 };
    let mut values = search.glances(root, &slides);

    let (mut earlier_cost, mut cost) = (1, search.evaluations.max(1));
    for depth in 1..=DEEPEST {
        let leader = highest(values);
        let cutoff = if depth == 1 { BLOCKED } else { leader - ROOT_DOUBTS * model.doubt(leader) };
        let contenders = values.map(|value| value > cutoff);
        let is_settled = depth > 1 && contenders.iter().filter(|&&contends| contends).count() < 2;
        // The square needs 64 bits, which a `usize` lacks in a browser.
        let expected_cost = (cost as u64).pow(2) / earlier_cost as u64;
        if is_settled || search.evaluations as u64 + expected_cost > budget as u64 {
            break;
        }
        let spent = search.evaluations;
        for way in (0..4).filter(|&way| contenders[way]) {
            values[way] = search.value(&slides[way], depth);
        }
        (earlier_cost, cost) = (cost, (search.evaluations - spent).max(1));
    }

    std::array::from_fn(|way| (slides[way].board != root).then_some(values[way].into()))
}

#[inline]
fn highest(values: [f32; 4]) -> f32 {
    values.into_iter().fold(BLOCKED, |highest, value| if value > highest { value } else { highest })
}

struct Search<'a, M> {
    model: &'a M,
    memo: Memo,
    /// Spawns along a line mostly slide into the same board, so many evaluations are repeats.
    glanced: Memo,
    evaluations: usize,
}

impl<M: Model> Search<'_, M> {
    /// The value of a slide, its own points included, looking `depth` moves further.
    #[inline]
    fn value(&mut self, slid: &Slid<M::Board>, depth: u8) -> f32 {
        let points = if M::IN_POINTS { slid.gained } else { 0.0 };
        let key = self.model.moves().key(slid.board);
        if depth == 0 {
            self.evaluations += 1;
            return points
                + self.glanced.get(key, 0).unwrap_or_else(|| {
                    let value =
                        self.model.known(slid.board).unwrap_or_else(|| self.model.evaluate(slid.board));
                    self.glanced.set(key, 0, value);
                    value
                });
        }
        let further = self.memo.get(key, depth).unwrap_or_else(|| {
            let value = self
                .model
                .known(slid.board)
                .unwrap_or_else(|| self.average_over_spawns(slid.board, depth - 1));
            self.memo.set(key, depth, value);
            value
        });
        points + further
    }

    #[inline]
    fn glances(&mut self, board: M::Board, slides: &[Slid<M::Board>; 4]) -> [f32; 4] {
        let mut glances = [BLOCKED; 4];
        for (glance, slid) in glances.iter_mut().zip(slides).filter(|(_, slid)| slid.board != board) {
            *glance = self.value(slid, 0);
        }
        glances
    }

    fn average_over_spawns(&mut self, board: M::Board, depth: u8) -> f32 {
        let [two_chance, four_chance] = SPAWNS.map(|(_, chance)| chance as f32);
        let (mut total, mut cells) = (0.0, 0.0);
        for [with_two, with_four] in self.model.moves().spawns(board) {
            total += two_chance * self.best_move(with_two, depth);
            // A 4 is rare, so it gets a shorter look.
            total += four_chance * self.best_move(with_four, depth.saturating_sub(1));
            cells += 1.0;
        }
        total / cells
    }

    /// Glances at every move, and looks further only into those that might be the best.
    fn best_move(&mut self, board: M::Board, depth: u8) -> f32 {
        let slides = self.model.moves().slides(board);
        let glances = self.glances(board, &slides);
        let leader = highest(glances);
        if leader == BLOCKED {
            return self.model.lost(board);
        }
        if depth == 0 {
            return leader;
        }
        let cutoff = leader - self.model.doubt(leader);
        let contenders = slides.iter().zip(glances).filter(|&(_, glance)| glance >= cutoff);
        contenders.map(|(slid, _)| self.value(slid, depth)).fold(BLOCKED, f32::max)
    }
}
