//! The daily challenge: one set position and goal for each date, and what the player made of it.
//!
//! `docs/daily.md` gives the rules, the link's format and the measured difficulty.

mod attempt;
mod challenge;
mod date;
mod link;
mod log;
mod snake;
mod trial;

pub use attempt::{Attempt, Comparison};
pub use challenge::Challenge;
pub use date::Date;
pub use link::{Invitation, InvitationError};
pub use log::{DailyLog, DayStatus};
