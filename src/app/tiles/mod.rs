//! Tile entities, reconciled against the grid after every change.
//!
//! A tile is two entities, since each takes one tween: the outer slides and its face scales.
//! The grid says which tiles exist. A move's diff only says where each comes from.

mod backdrop;
mod draw;
mod flourish;
pub mod geometry;
mod lineage;
pub mod pop;
pub mod slide;
mod spawn;

use bevy::prelude::*;
use silk2048::{Cell, Tile};

pub use backdrop::heading;

use super::Stage;
use super::play::BoardChange;

pub fn plugin(app: &mut App) {
    let reconcile = spawn::reconcile.run_if(on_message::<BoardChange>.or_eager(run_once));
    app.add_plugins((geometry::plugin, backdrop::plugin)).add_systems(
        Update,
        (
            reconcile.in_set(Stage::Spawn),
            (slide::start_slides, backdrop::nudge).in_set(Stage::Slide),
            (pop::start_pops, flourish::celebrate).in_set(Stage::Pop),
            (draw::place_tiles, draw::paint_faces).in_set(Stage::Present),
        ),
    );
}

/// A tile that the grid has. One on its way out has none.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct GridTile(pub Tile);

/// The cell that a tile is in, or is heading for.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Home(pub Cell);

/// The entities inside a tile.
#[derive(Component, Clone, Copy)]
pub struct Parts {
    pub face: Entity,
    pub label: Entity,
}

/// A cell's place in cell units.
pub fn point(cell: Cell) -> Vec2 {
    vec2(cell.column as f32, cell.row as f32)
}
