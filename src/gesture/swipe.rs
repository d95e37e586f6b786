//! Swipes and taps of a finger on the screen, or of a dragged mouse.

use super::vector::{heading, reach};
use crate::Direction;

/// How far a pointer must go, on its larger axis, to be a swipe.
const SWIPE_PX: f32 = 28.0;

/// What lifting a pointer amounts to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Release {
    /// A lone pointer that never swiped, with the place where it was pressed.
    Tap([f32; 2]),
    /// A flick so quick that only the lift crossed the threshold.
    Swipe(Direction),
}

/// Turns each press of a lone pointer into at most one swipe or tap.
///
/// ```
/// use silk2048::{Direction, gesture::Swipe};
///
/// let mut swipe = Swipe::default();
/// swipe.press(0, [100.0, 100.0]);
/// assert_eq!(swipe.drag(0, [100.0, 92.0]), None);
/// assert_eq!(swipe.drag(0, [130.0, 92.0]), Some(Direction::Right));
/// assert_eq!(swipe.release(0, [180.0, 92.0]), None);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Swipe {
    pressed: Vec<u64>,
    /// The pointer that may still swipe or tap, and where it was pressed.
    undecided: Option<(u64, [f32; 2])>,
}

impl Swipe {
    /// A pointer goes down. If another is down already, neither will swipe or tap.
    pub fn press(&mut self, id: u64, at: [f32; 2]) {
        // A mouse let go outside the window comes back without having been released.
        self.cancel(id);
        self.undecided = self.pressed.is_empty().then_some((id, at));
        self.pressed.push(id);
    }

    /// A pointer moves. Gives the swipe once, as it crosses the threshold.
    pub fn drag(&mut self, id: u64, at: [f32; 2]) -> Option<Direction> {
        let origin = self.origin(id)?;
        let travel = [at[0] - origin[0], at[1] - origin[1]];
        (reach(travel) >= SWIPE_PX).then(|| {
            self.undecided = None;
            heading(travel)
        })
    }

    /// A pointer lifts. Gives nothing if it has swiped already or shared the screen with another.
    pub fn release(&mut self, id: u64, at: [f32; 2]) -> Option<Release> {
        let release = self.drag(id, at).map(Release::Swipe).or(self.origin(id).map(Release::Tap));
        self.cancel(id);
        release
    }

    /// The system took a pointer away.
    pub fn cancel(&mut self, id: u64) {
        self.pressed.retain(|&pressed| pressed != id);
        self.undecided.take_if(|&mut (undecided, _)| undecided == id);
    }

    fn origin(&self, id: u64) -> Option<[f32; 2]> {
        self.undecided.filter(|&(undecided, _)| undecided == id).map(|(_, origin)| origin)
    }
}
