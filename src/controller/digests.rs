//! Each reviewed game's accuracy and habits, for the screens that compare games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::storing::Task;
use super::{Controller, Screen};
use crate::store::{GameId, ReviewDigest, ReviewKey, Summary};

/// A review compares its game with up to this many before it.
const RECENT_GAMES: usize = 10;

#[derive(Default)]
pub(super) struct Digests {
    by_game: BTreeMap<GameId, ReviewDigest>,
    /// Whether a screen shows them. The store's are read each time that one opens.
    are_wanted: bool,
    are_loaded: bool,
    /// Listed games that could not be read as they were listed.
    skipped: Vec<ReviewKey>,
}

impl Digests {
    pub const fn are_loaded(&self) -> bool {
        self.are_loaded
    }

    pub fn lacks(&self, key: ReviewKey) -> bool {
        self.get(key).is_none() && !self.skipped.contains(&key)
    }

    pub fn insert(&mut self, digest: ReviewDigest) {
        self.by_game.insert(digest.key.id, digest);
    }

    pub fn remove(&mut self, id: GameId) {
        self.by_game.remove(&id);
    }

    pub fn skip(&mut self, key: ReviewKey) {
        self.skipped.push(key);
    }

    /// What was worked out here stays, since storage may have refused it.
    pub fn receive(&mut self, stored: Vec<ReviewDigest>) {
        for digest in stored {
            self.by_game.entry(digest.key.id).or_insert(digest);
        }
        self.are_loaded = true;
    }

    fn get(&self, key: ReviewKey) -> Option<&ReviewDigest> {
        self.by_game.get(&key.id).filter(|digest| digest.key == key)
    }
}

impl Controller {
    /// None until the game has been reviewed as it now stands.
    pub fn digest_of(&self, game: &Summary) -> Option<&ReviewDigest> {
        self.reviews.digests.get(ReviewKey::of_listed(game))
    }

    /// How many listed games are still being reviewed for Progress.
    pub fn digests_to_come(&self) -> usize {
        if self.has_review_failed() { 0 } else { self.games_without_digest().count() }
    }

    /// The mean accuracy of the player's last few reviewed games before the one in the replay, on its size.
    pub fn recent_accuracy(&self) -> Option<f32> {
        let record = self.replay()?.record();
        let is_comparable = |digest: &&ReviewDigest| {
            digest.is_own
                && digest.created < record.details.created
                && digest.key.board.size() == record.game().board().size()
        };
        let mut earlier: Vec<_> = self.reviews.digests.by_game.values().filter(is_comparable).collect();
        earlier.sort_by_key(|digest| Reverse(digest.created));
        let recent: Vec<f32> =
            earlier.iter().filter_map(|digest| digest.accuracy).take(RECENT_GAMES).collect();
        let can_compare = record.details.is_own() && !recent.is_empty();
        can_compare.then(|| recent.iter().sum::<f32>() / recent.len() as f32)
    }

    pub(super) fn follow_screens_in_digests(&mut self) {
        let are_wanted = self.open_screens().any(Screen::shows_digests);
        let digests = &mut self.reviews.digests;
        if are_wanted == digests.are_wanted {
            return;
        }
        digests.are_wanted = are_wanted;
        digests.are_loaded = false;
        digests.skipped.clear();
        if are_wanted {
            self.ask_store(Task::LoadDigests);
        }
    }
}
