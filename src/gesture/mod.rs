//! Keys, touches and trackpad samples in; directions and shortcuts out.
//!
//! Distances are logical pixels, with x to the right and y down. Nothing here reads a clock.
//! `docs/gestures.md` explains the model.

mod keys;
mod stroke;
mod swipe;
mod trackpad;
pub mod units;
mod vector;

pub use keys::{KeyPress, Shortcut};
pub use swipe::{Release, Swipe};
pub use trackpad::Trackpad;
