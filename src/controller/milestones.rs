//! What a game is heading for, and what is worth marking on the way.

use std::time::Duration;

use super::{BoardChange, Controller};
use crate::{Move, Tile};

/// A milestone stays until the first action after this long, so that fast play cannot outrun it.
const MILESTONE_TIME: Duration = Duration::from_secs(3);
/// Smaller tiles come too often to be worth a line.
const FIRST_MARKED: Tile = Tile::new(7);
/// The first tile that no game deals.
const FIRST_ON_LADDER: Tile = Tile::new(3);
const RUNGS: u8 = 5;
/// Of those, this many are tiles already made, once there are that many.
const RUNGS_MADE: u8 = 3;
/// A new player has understood the game after this many moves that merge.
const MERGES_TO_LEARN: usize = 5;

/// Something that the player's last moves achieved. The win and the end are states of the game itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The game's largest tile so far was made by this move, counted from 1.
    LargestTile { tile: Tile, moves: usize },
    /// The score has passed the best of all earlier games, which was this.
    BestScore { beaten: u64 },
}

#[derive(Default)]
pub(super) struct Milestones {
    /// With the time after which an action ends it.
    latest: Option<(Milestone, Duration)>,
    merging_moves: usize,
}

/// The scores before a move, to tell what it has passed.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    own: u64,
    best: u64,
}

impl Milestones {
    pub fn expire(&mut self, now: Duration) {
        self.latest.take_if(|(_, until)| now >= *until);
    }

    pub const fn follow(&mut self, change: &BoardChange) {
        if !matches!(change, BoardChange::Moved(_) | BoardChange::Blocked(_)) {
            self.latest = None;
        }
    }
}

impl Controller {
    pub fn milestone(&self) -> Option<Milestone> {
        self.milestones.latest.map(|(milestone, _)| milestone)
    }

    /// Whether the player is new, and is still to be told the goal and how to move.
    pub const fn is_new_player(&self) -> bool {
        !self.settings().has_played
    }

    /// The tile that wins the game in play.
    pub fn goal(&self) -> Tile {
        self.challenge().map_or(self.game().board().size().goal(), |challenge| challenge.goal())
    }

    /// The next tile to make.
    pub fn next_tile(&self) -> Tile {
        let largest = self.game().board().largest().map_or(0, Tile::rank);
        Tile::new(largest + 1).max(FIRST_ON_LADDER)
    }

    /// The few tiles around the next one, smallest first. They end at the goal until that is made.
    pub fn tile_ladder(&self) -> impl Iterator<Item = Tile> + use<> {
        let (next, goal) = (self.next_tile().rank(), self.goal().rank());
        let last =
            (next.saturating_sub(RUNGS_MADE).max(FIRST_ON_LADDER.rank()) + RUNGS - 1).min(goal.max(next));
        let first = (last + 1).saturating_sub(RUNGS).max(FIRST_ON_LADDER.rank());
        (first..=last).map(Tile::new)
    }

    /// By how much the game in play has beaten the best of earlier games, while it is still the best.
    pub fn lead_over_earlier_best(&self) -> Option<u64> {
        let details = &self.record().details;
        let lead = details.counted_score.checked_sub(details.beaten_best?)?;
        (lead > 0 && details.counted_score == self.best()).then_some(lead)
    }

    pub(super) fn standing(&self) -> Standing {
        Standing { own: self.record().details.counted_score, best: self.best() }
    }

    /// Comes after a move of the player's own.
    pub(super) fn mark_milestones(&mut self, made: &Move, before: Standing) {
        self.count_toward_learning(made);
        let score = self.record().details.counted_score;
        if before.own < before.best && before.best <= score {
            self.change_game(|record| record.details.beaten_best = Some(before.best));
        }
        let beaten = self.record().details.beaten_best.filter(|beaten| (before.own..score).contains(beaten));
        let tile = made.slide.new_largest().map(|(_, tile)| tile).filter(|&tile| tile >= FIRST_MARKED);
        let milestone = match (beaten, tile) {
            (Some(beaten), _) => Milestone::BestScore { beaten },
            (None, Some(tile)) => Milestone::LargestTile { tile, moves: self.game().moves_played() },
            (None, None) => return,
        };
        self.milestones.latest = Some((milestone, self.time.since_start + MILESTONE_TIME));
    }

    fn count_toward_learning(&mut self, made: &Move) {
        self.milestones.merging_moves += usize::from(made.slide.gained > 0);
        if self.is_new_player() && self.milestones.merging_moves >= MERGES_TO_LEARN {
            self.settings.edit(|settings| settings.has_played = true);
        }
    }
}
