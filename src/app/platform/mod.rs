//! The world outside the game. Each platform, or a test, carries out the controller's effects in its
//! own way, and reports what came of them.
//!
//! A platform reads `Outgoing`, `Feedback` and [`Alarm`] messages in `PostUpdate`, and writes `Incoming` ones.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub(super) mod engine;
pub(super) mod picture;
#[cfg(target_arch = "wasm32")]
mod web;

use std::time::Duration;

use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

use super::FrameStep;
use super::board::BoardResource;

/// Every time zone has its midnight on a quarter of an hour, and the screen must follow the date.
const QUARTER_HOUR_MILLIS: u64 = 15 * 60 * 1000;

pub fn plugin(app: &mut App) {
    app.add_message::<Alarm>().add_systems(Update, set_alarm.after(FrameStep::Apply));
}

/// Asks for a frame after this long, in the place of any earlier alarm.
///
/// The event loop's own wait will not do, since Bevy runs a frame whenever that changes.
#[derive(Message, Clone, Copy, Debug)]
pub struct Alarm(pub Duration);

fn set_alarm(board: Res<BoardResource>, time: Res<Time<Real>>, mut alarms: MessageWriter<Alarm>) {
    let new_date = Duration::from_millis(QUARTER_HOUR_MILLIS - board.time().since_1970 % QUARTER_HOUR_MILLIS);
    let due = board.next_wake().map(|due| due.saturating_sub(time.elapsed()));
    alarms.write(Alarm(due.map_or(new_date, |due| due.min(new_date))));
}
