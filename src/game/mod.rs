//! Games over time: their history, the record kept of each, and how one is opened.

mod history;
pub(crate) mod id;
pub(crate) mod line;
pub(crate) mod opening;
pub(crate) mod packing;
pub(crate) mod record;
pub(crate) mod record_format;
pub(crate) mod splits;

pub use history::Game;
pub use record::{Aids, Origin, Record};
pub use record_format::RecordError;
