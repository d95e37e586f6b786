//! One trackpad swipe with its momentum, and how to tell when another follows it the same way.
//!
//! Momentum only ever slows down. So a swipe is over once its speed has fallen to a lull, and
//! travel that far outruns that lull can only come from the fingers again.

use super::vector::along_and_across;
use crate::Direction;

/// Travel has left a stroke when it goes this many times further across it than along it.
/// Above 1, so that a diagonal swipe does not flicker between two directions.
const TURN_RATIO: f32 = 2.0;
/// A lull is slower than this share of the peak speed.
const LULL_SHARE: f32 = 0.7;
/// A swipe outruns its lull sooner than this. A drag that gathers speed more slowly is still one drag.
const LULL_MEMORY_MS: f32 = 180.0;
/// Speed can dip for two reports after the peak, as lifting fingers hand over to momentum.
const HANDOVER_MS: f32 = 36.0;
/// Frames that catch two events, then none, make steady travel look this much faster than its lull.
const JITTER_RATIO: f32 = 3.0;
/// The surplus that makes a new swipe is this far, plus the lull's own travel over [`SURPLUS_MS`].
const SURPLUS_PX: f32 = 28.0;
const SURPLUS_MS: f32 = 130.0;
/// Samples closer than this were delivered in a bunch: their spacing says nothing about speed.
const SHORTEST_SAMPLE_MS: f32 = 8.0;
/// Nor does a longer wait, such as a wheel makes between notches.
const LONGEST_SAMPLE_MS: f32 = 80.0;

/// A swipe that has made its move. Speeds are in pixels a millisecond.
#[derive(Clone, Debug)]
pub(super) struct Stroke {
    direction: Direction,
    peak_speed: f32,
    peak_age_ms: f32,
    lull: Option<Lull>,
}

impl Stroke {
    pub(super) fn new(direction: Direction) -> Self {
        Self { direction, peak_speed: 0.0, peak_age_ms: 0.0, lull: None }
    }

    pub(super) fn direction(&self) -> Direction {
        self.direction
    }

    /// How far `travel` carries the stroke on, unless it turns away from it.
    pub(super) fn progress(&self, travel: [f32; 2]) -> Option<f32> {
        let (along, across) = along_and_across(travel, self.direction);
        (along * TURN_RATIO >= across).then_some(along)
    }

    /// Follows the stroke for one sample, and says whether a new swipe has taken over from it.
    pub(super) fn is_overtaken_by(&mut self, progress_px: f32, elapsed_ms: f32) -> bool {
        let sample_ms = elapsed_ms.max(SHORTEST_SAMPLE_MS);
        if let Some(lull) = &mut self.lull {
            if lull.is_outrun_by(progress_px, sample_ms) {
                return true;
            }
            lull.age_ms += elapsed_ms;
        }
        self.lull.take_if(|lull| lull.age_ms > LULL_MEMORY_MS);

        let speed = progress_px / sample_ms.min(LONGEST_SAMPLE_MS);
        self.peak_age_ms += elapsed_ms;
        if speed > self.peak_speed {
            self.peak_speed = speed;
            self.peak_age_ms = 0.0;
        }
        let has_slowed = speed < LULL_SHARE * self.peak_speed && self.peak_age_ms > HANDOVER_MS;
        if has_slowed && self.lull.as_ref().is_none_or(|lull| speed <= lull.speed) {
            self.lull = Some(Lull { speed, age_ms: 0.0, surplus_px: 0.0 });
        }
        false
    }
}

/// The slowest recent sample of a stroke that has slowed down.
#[derive(Clone, Debug)]
struct Lull {
    speed: f32,
    age_ms: f32,
    /// Travel since then beyond what its speed and jitter account for.
    surplus_px: f32,
}

impl Lull {
    fn is_outrun_by(&mut self, progress_px: f32, sample_ms: f32) -> bool {
        self.surplus_px = (self.surplus_px + progress_px - JITTER_RATIO * self.speed * sample_ms).max(0.0);
        self.surplus_px > SURPLUS_PX + self.speed * SURPLUS_MS
    }
}
