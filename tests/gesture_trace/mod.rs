//! Scroll traces, and the ways that hands and platforms vary them.

use std::time::Duration;

use silk2048::{Direction, gesture::Trackpad};

/// Moments of a frame at which a gesture may start.
const PHASES: u32 = 16;

/// A time in milliseconds, and the fingers' travel in logical pixels.
pub type Sample = (f64, [f32; 2]);

#[derive(Clone, Debug)]
pub struct Trace(pub Vec<Sample>);

impl Trace {
    /// Each move that a fresh recogniser makes, with its time.
    pub fn timed_moves(&self) -> Vec<(f64, Direction)> {
        let mut trackpad = Trackpad::default();
        let fired = |&(ms, travel): &Sample| Some((ms, trackpad.scroll(duration(ms), travel)?));
        self.0.iter().filter_map(fired).collect()
    }

    /// The moves as letters, such as `RDLU`.
    pub fn moves(&self) -> String {
        self.timed_moves().iter().map(|(_, direction)| direction.letter()).collect()
    }

    pub fn end_ms(&self) -> f64 {
        self.0.last().expect("a trace has samples").0
    }

    pub fn map(&self, change: impl Fn([f32; 2]) -> [f32; 2]) -> Self {
        Self(self.0.iter().map(|&(ms, travel)| (ms, change(travel))).collect())
    }

    pub fn scaled(&self, factor: f32) -> Self {
        self.map(|travel| travel.map(|part| part * factor))
    }

    /// A trace that goes right, made to go `direction`.
    pub fn toward(&self, direction: Direction) -> Self {
        self.map(|[x, y]| match direction {
            Direction::Right => [x, y],
            Direction::Down => [-y, x],
            Direction::Left => [-x, -y],
            Direction::Up => [y, -x],
        })
    }

    /// The trace up to `ms`, when fingers land and stop its momentum.
    pub fn until(&self, ms: f64) -> Self {
        Self(self.0.iter().copied().take_while(|sample| sample.0 <= ms).collect())
    }

    /// This trace, a silence, and `next`.
    pub fn then(&self, silence_ms: f64, next: &Self) -> Self {
        let shift = self.end_ms() + silence_ms - next.0[0].0;
        let shifted = next.0.iter().map(|&(ms, travel)| (ms + shift, travel));
        Self(self.0.iter().copied().chain(shifted).collect())
    }

    /// Summed into frames that read their input at the given times.
    pub fn summed(&self, frame_times: impl IntoIterator<Item = f64>) -> Self {
        let mut events = self.0.iter().peekable();
        let frames = frame_times.into_iter().map_while(|now| {
            events.peek()?;
            let due = std::iter::from_fn(|| events.next_if(|event| event.0 <= now));
            Some((now, due.fold([0.0; 2], |[x, y], (_, [dx, dy])| [x + dx, y + dy])))
        });
        Self(frames.collect())
    }

    /// Summed into steady frames, once for each phase.
    pub fn at_rate(&self, hz: f64) -> impl Iterator<Item = Self> {
        (0..PHASES).map(move |phase| {
            let offset = f64::from(phase) / f64::from(PHASES);
            self.summed((0..).map(|frame| (f64::from(frame) + offset) * 1000.0 / hz))
        })
    }

    /// With its own timing, and at every phase of the given frame rates.
    pub fn deliveries(&self, rates: &[f64]) -> impl Iterator<Item = Self> {
        std::iter::once(self.clone()).chain(rates.iter().flat_map(|&hz| self.at_rate(hz)))
    }

    /// Summed into 60 Hz frames of which one in ten is dropped and the rest are up to 4 ms late.
    pub fn on_rough_frames(&self, seed: u64) -> Self {
        let mut state = seed;
        // Knuth's linear congruential generator: the same frames on every machine and version.
        let mut random = move || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 40) as f64 / f64::from(1 << 24)
        };
        let offset = random();
        self.summed((0..).filter_map(|frame| {
            let ms = (f64::from(frame) + offset) * 1000.0 / 60.0 + 4.0 * random();
            (random() >= 0.1).then_some(ms)
        }))
    }

    /// Summed into 60 Hz frames that stop for a while.
    pub fn stalled(&self, from_ms: f64, for_ms: f64) -> Self {
        let frames = (0..).map(|frame| f64::from(frame) * 1000.0 / 60.0);
        self.summed(frames.filter(|&ms| ms <= from_ms || ms >= from_ms + for_ms))
    }
}

pub fn duration(ms: f64) -> Duration {
    Duration::from_secs_f64(ms / 1000.0)
}
