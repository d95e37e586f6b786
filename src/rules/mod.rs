//! The rules of 2048: boards, slides, spawns and their written forms.

mod board;
mod direction;
mod line;
mod notation;
mod position;
mod size;
mod slide;
mod spawn;
mod tile;

pub use board::{Board, Cell};
pub use direction::{Direction, DirectionError};
pub(crate) use notation::excerpt;
pub use notation::{BoardError, WrittenBoard};
pub use position::{Move, Position};
pub use size::{Size, SizeError};
pub use slide::{Path, Slide};
pub(crate) use spawn::Spawn;
pub(crate) use spawn::below;
pub use tile::Tile;
