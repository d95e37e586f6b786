//! The few moves worth a second look: the worst choices, and the worst luck.

use serde::{Deserialize, Serialize};

use super::safety::{Safety, Tolerance};
use super::{Grade, MoveReview, Reason, reason};

const MOST_MOMENTS: usize = 5;
/// The player can learn from choices only, so luck must not crowd them out.
const MOST_UNLUCKY_MOMENTS: usize = 2;
/// Moments closer than this are one episode.
const MOVES_APART: usize = 4;
/// The fall in safety that makes a spawn unlucky. It is far above the playouts' noise.
const UNLUCKY_FALL: f32 = 0.2;

/// A move that shaped the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeyMoment {
    /// Its place in [`Review::moves`](super::Review::moves). Seek the game there to try it again.
    pub index: usize,
    /// None for a poor move whose fault does not show on the board.
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    moment: KeyMoment,
    cost: f32,
}

impl Candidate {
    /// A poor move is blamed on the player whatever spawned, and only a sound one on luck.
    pub fn of(
        reviewed: &MoveReview,
        index: usize,
        spawned: u64,
        before: &mut Safety,
        after: &mut Safety,
    ) -> Option<Self> {
        let (reason, cost) = if reviewed.grade >= Grade::Inaccuracy {
            (reason::fault(before.board(), reviewed.played, reviewed.best), reviewed.loss)
        } else {
            let (reason, cost) = bad_luck(reviewed, spawned, before, after)?;
            (Some(reason), cost)
        };
        Some(Self { moment: KeyMoment { index, reason }, cost })
    }

    fn is_bad_luck(&self) -> bool {
        self.moment.reason.is_some_and(Reason::is_bad_luck)
    }
}

fn bad_luck(
    reviewed: &MoveReview,
    tile: u64,
    before: &mut Safety,
    after: &mut Safety,
) -> Option<(Reason, f32)> {
    if after.board().is_stuck() {
        let chance = reason::chance_of_loss(&before.board().slide(reviewed.played)?.board);
        return (chance <= 0.5).then_some((Reason::UnluckyLoss { chance }, 1.0 - chance));
    }
    // Most moves end here, without a playout of their own.
    if before.now(Tolerance::USUAL) - reviewed.safety < UNLUCKY_FALL {
        return None;
    }
    let fall = before.after(reviewed.played, Tolerance::TIGHT) - after.now(Tolerance::TIGHT);
    (fall >= UNLUCKY_FALL).then_some((Reason::UnluckySpawn { tile }, fall))
}

/// The costliest candidates, in the order of play.
pub(super) fn choose(mut candidates: Vec<Candidate>) -> Vec<KeyMoment> {
    // A mistake outranks the bad luck that it invited.
    let is_mistake =
        |candidate: &Candidate| !candidate.is_bad_luck() && Grade::of(candidate.cost) >= Grade::Mistake;
    candidates.sort_by(|a, b| is_mistake(b).cmp(&is_mistake(a)).then(b.cost.total_cmp(&a.cost)));

    let mut chosen: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        let is_apart =
            chosen.iter().all(|other| other.moment.index.abs_diff(candidate.moment.index) >= MOVES_APART);
        let unlucky = chosen.iter().chain([&candidate]).filter(|other| other.is_bad_luck()).count();
        if chosen.len() < MOST_MOMENTS && is_apart && unlucky <= MOST_UNLUCKY_MOMENTS {
            chosen.push(candidate);
        }
    }
    chosen.sort_by_key(|candidate| candidate.moment.index);
    chosen.iter().map(|candidate| candidate.moment).collect()
}
