//! What every screen is made of. Each widget is a method of [`Ui`](super::Ui).
//!
//! Those that give a [`View`](super::View) are finished. The others give a builder, which becomes a
//! view wherever one is wanted, or with `.into()`.

mod bars;
mod buttons;
mod cards;
mod chart;
mod rows;
mod text;
mod tiles;

pub use bars::Bar;
pub use buttons::Button;
pub use chart::Chart;
pub use rows::Row;

const CARD_RADIUS: f32 = 14.0;
const CARD_PADDING: f32 = 14.0;
const CONTROL_RADIUS: f32 = 12.0;
