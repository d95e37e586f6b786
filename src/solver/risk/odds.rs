//! From sums of weights to a risk.

use crate::solver::network::power_of_two;

/// What the sums for small and for large tiles start from, before any weight is added.
const PRIOR_SUMS: [f32; 2] = [2.0, 4.0];

/// The odds of losing to a jam of small tiles, and of losing to large tiles out of order.
///
/// A board must survive both. With one sum for the two, tidy small tiles would seem to make up for
/// a broken order, and no weight could say how little they matter once the order is lost.
#[derive(Clone, Copy)]
pub struct Odds([f32; 2]);

impl Odds {
    /// Each whole step of a sum halves its odds.
    #[inline]
    pub fn from_sums([small, large]: [f32; 2]) -> Self {
        Self([power_of_two(-PRIOR_SUMS[0] - small), power_of_two(-PRIOR_SUMS[1] - large)])
    }

    /// The chance of losing to either.
    #[inline]
    pub fn risk(self) -> f32 {
        let [small, large] = self.0;
        let either = small + large + small * large;
        either / (1.0 + either)
    }

    /// How much each sum has to do with the risk, from 0 to 1.
    #[inline]
    pub fn shares(self) -> [f32; 2] {
        let risk = self.risk();
        self.0.map(|odds| odds / (1.0 + odds) / risk)
    }
}
