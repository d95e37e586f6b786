//! Swipes in a stream of scroll samples, from a trackpad or a mouse wheel.

use std::time::Duration;

use super::{
    stroke::Stroke,
    vector::{heading, reach},
};
use crate::Direction;

/// Travel in a new direction is a swipe after this far.
const SWIPE_PX: f32 = 28.0;
/// Or after this far if it is speeding up, which leftover momentum never does.
pub(super) const QUICK_SWIPE_PX: f32 = 14.0;
/// Resting fingers creep slower than this, in pixels a millisecond, and add up to nothing.
const CREEP_SPEED: f32 = 0.06;
/// A longer silence ends a gesture. The notches of one roll of a wheel come closer together.
const SILENCE_MS: f32 = 250.0;
/// Unless the program stalled, for this long at most, and now gets several samples' worth at once.
const STALL_MS: f32 = 1000.0;
const STALL_SAMPLES: f32 = 3.0;
/// Momentum that is down to samples smaller than this has too little left to pile up in a stall.
const SPENT_PX: f32 = 3.0;

/// Turns each two-finger swipe, with all its momentum, into one move.
///
/// ```
/// use std::time::Duration;
/// use silk2048::{Direction, gesture::Trackpad};
///
/// let mut trackpad = Trackpad::default();
/// let moves: Vec<_> = (0..)
///     .zip([2.0, 20.0, 60.0, 50.0, 40.0, 30.0])
///     .filter_map(|(frame, x)| trackpad.scroll(Duration::from_millis(16 * frame), [x, 0.0]))
///     .collect();
/// assert_eq!(moves, [Direction::Right]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Trackpad {
    /// The time and reach of the latest sample.
    latest: Option<(Duration, f32)>,
    stroke: Option<Stroke>,
    /// Travel that belongs to no stroke yet.
    pending: [f32; 2],
}

impl Trackpad {
    /// Takes the fingers' `travel`, in one event or one frame, and gives the move that it completes.
    ///
    /// `time` is when the event happened or the frame read its input, counted from any fixed moment.
    pub fn scroll(&mut self, time: Duration, travel: [f32; 2]) -> Option<Direction> {
        let size = reach(travel);
        if size == 0.0 || !travel.iter().all(|part| part.is_finite()) {
            return None;
        }
        let (elapsed_ms, previous_size) = self.step(time, size);

        let direction = if let Some(stroke) = &mut self.stroke
            && let Some(progress) = stroke.progress(travel)
        {
            self.pending = [0.0; 2];
            stroke.is_overtaken_by(progress, elapsed_ms).then(|| stroke.direction())?
        } else {
            self.gather(travel, elapsed_ms);
            let threshold = if size > previous_size { QUICK_SWIPE_PX } else { SWIPE_PX };
            (reach(self.pending) >= threshold).then(|| heading(self.pending))?
        };
        self.begin_stroke(direction);
        Some(direction)
    }

    /// Takes a sample meant for something else, in place of [`scroll`](Self::scroll).
    ///
    /// The swipe that it belongs to makes no move later, and nor does its momentum.
    pub fn ignore(&mut self, time: Duration, travel: [f32; 2]) {
        self.scroll(time, travel);
        if reach(self.pending) > 0.0 {
            self.begin_stroke(heading(self.pending));
        }
    }

    /// Moves on to a new sample. Gives the wait for it and the size of the one before in its gesture.
    fn step(&mut self, time: Duration, size: f32) -> (f32, f32) {
        let (then, previous_size) = self.latest.replace((time, size)).unwrap_or((time, 0.0));
        let elapsed_ms = time.saturating_sub(then).as_secs_f32() * 1000.0;
        let piled_up = previous_size >= SPENT_PX && size > STALL_SAMPLES * previous_size;
        let stalled = piled_up && elapsed_ms < STALL_MS;
        if elapsed_ms > SILENCE_MS && !stalled {
            self.stroke = None;
            self.pending = [0.0; 2];
            return (elapsed_ms, 0.0);
        }
        (elapsed_ms, previous_size)
    }

    fn gather(&mut self, travel: [f32; 2], elapsed_ms: f32) {
        let creep = CREEP_SPEED * elapsed_ms;
        for (pending, part) in self.pending.iter_mut().zip(travel) {
            *pending += part - pending.clamp(-creep, creep);
        }
    }

    fn begin_stroke(&mut self, direction: Direction) {
        self.stroke = Some(Stroke::new(direction));
        self.pending = [0.0; 2];
    }
}
