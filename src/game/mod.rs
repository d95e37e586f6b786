//! Games over time: history, and the record that is kept of each.

mod history;
pub(crate) mod line;

pub use history::Game;
