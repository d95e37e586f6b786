//! Swipes and taps of a finger on the screen, or of a dragged mouse.

use std::time::Duration;

use super::vector::{heading, reach};
use crate::Direction;

/// How far a pointer must go, on its larger axis, to be a swipe.
const SWIPE_PX: f32 = 28.0;
/// A pointer that has strayed further than this was not meant as a tap, even if it is no swipe either.
const TAP_PX: f32 = 12.0;
/// Fingers that land this close in time are a pinch. One that has been down for longer is resting.
const PINCH_WINDOW: Duration = Duration::from_millis(200);

/// What lifting a pointer amounts to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Release {
    /// A pointer that stayed where it was pressed, with that place.
    Tap([f32; 2]),
    /// A flick so quick that only the lift crossed the threshold.
    Swipe(Direction),
}

/// Turns each press of a pointer into at most one swipe or tap.
///
/// ```
/// use std::time::Duration;
/// use silk2048::{Direction, gesture::Swipe};
///
/// let mut swipe = Swipe::default();
/// swipe.press(0, [100.0, 100.0], Duration::ZERO);
/// assert_eq!(swipe.drag(0, [100.0, 92.0]), None);
/// assert_eq!(swipe.drag(0, [130.0, 92.0]), Some(Direction::Right));
/// assert_eq!(swipe.release(0, [180.0, 92.0]), None);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Swipe {
    /// The pointers that are down and have not swiped, each with the time that it landed.
    landed: Vec<(u64, Duration)>,
    undecided: Option<Undecided>,
}

/// The pointer that may still swipe.
#[derive(Clone, Copy, Debug)]
struct Undecided {
    id: u64,
    origin: [f32; 2],
    may_tap: bool,
}

impl Swipe {
    /// A pointer goes down. It takes over from a resting one, but two that land together do nothing.
    pub fn press(&mut self, id: u64, at: [f32; 2], time: Duration) {
        // A mouse let go outside the window comes back without having been released.
        self.cancel(id);
        let is_pinch = self.landed.iter().any(|&(_, landed)| time < landed + PINCH_WINDOW);
        self.undecided = (!is_pinch).then_some(Undecided { id, origin: at, may_tap: true });
        self.landed.push((id, time));
    }

    /// A pointer moves. Gives the swipe once, as it crosses the threshold.
    pub fn drag(&mut self, id: u64, at: [f32; 2]) -> Option<Direction> {
        let pointer = self.undecided.as_mut().filter(|pointer| pointer.id == id)?;
        let travel = [at[0] - pointer.origin[0], at[1] - pointer.origin[1]];
        pointer.may_tap &= reach(travel) <= TAP_PX;
        (reach(travel) >= SWIPE_PX).then(|| {
            self.cancel(id);
            heading(travel)
        })
    }

    /// A pointer lifts. Gives nothing if it has swiped already, has strayed, or was part of a pinch.
    pub fn release(&mut self, id: u64, at: [f32; 2]) -> Option<Release> {
        let swipe = self.drag(id, at).map(Release::Swipe);
        let tap = self.tap_place(id).map(Release::Tap);
        self.cancel(id);
        swipe.or(tap)
    }

    /// The system took a pointer away.
    pub fn cancel(&mut self, id: u64) {
        self.landed.retain(|&(landed, _)| landed != id);
        self.undecided.take_if(|pointer| pointer.id == id);
    }

    /// Where the pointer would tap, if it were lifted now.
    pub fn tap_place(&self, id: u64) -> Option<[f32; 2]> {
        self.undecided.filter(|pointer| pointer.id == id && pointer.may_tap).map(|pointer| pointer.origin)
    }
}
