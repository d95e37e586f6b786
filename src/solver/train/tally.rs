use std::iter::Sum;

/// The whole games that ended during some training.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    games: u64,
    points: f64,
}

impl Tally {
    pub fn add(&mut self, score: f64) {
        self.games += 1;
        self.points += score;
    }

    /// Their mean score, if any ended.
    pub fn mean_score(&self) -> Option<f64> {
        (self.games > 0).then(|| self.points / self.games as f64)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self { games: a.games + b.games, points: a.points + b.points })
    }
}
