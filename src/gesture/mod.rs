//! Touch and trackpad samples in, directions out.
//!
//! Distances are logical pixels, with x to the right and y down. Nothing here reads a clock.
//! `docs/gestures.md` explains the model.

mod stroke;
mod swipe;
mod trackpad;
pub mod units;
mod vector;

pub use swipe::{Release, Swipe};
pub use trackpad::Trackpad;
