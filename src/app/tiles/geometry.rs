//! Sizes on the board, in whole physical pixels so that every gap is equal and every edge sharp.

use bevy::prelude::*;
use silk2048::look::tile_label;
use silk2048::{Size, Tile};

use crate::app::Stage;
use crate::app::layout::Layout;
use crate::app::replay::Shown;

/// Makes the gap 2.8% of a 4×4 board.
const GAP_PER_TILE: f32 = 0.13;
const RADIUS_PER_TILE: f32 = 0.11;
/// In logical pixels. Below this, a long number gives way to its short form.
const SMALLEST_READABLE: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Geometry>()
        .add_systems(Update, follow_layout.after(Stage::Derive).before(Stage::Spawn));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Geometry {
    pub size: Size,
    pub board: Rect,
    pub tile: f32,
    /// From one cell to the next.
    pub pitch: f32,
    /// From the board's edge to the first cell.
    pub border: f32,
    scale: f32,
}

impl Geometry {
    pub fn new(layout: &Layout, size: Size) -> Self {
        let (cells, side) = (size.side() as f32, layout.snap(layout.board.width()));
        let gap = layout.snap(side * GAP_PER_TILE / (cells + (cells + 1.0) * GAP_PER_TILE));
        let tile = layout.snap((side - (cells + 1.0) * gap) / cells);
        let border = layout.snap((side - cells * (tile + gap) + gap) / 2.0);
        let corner = layout.board.min.map(|length| layout.snap(length));
        let board = Rect::from_corners(corner, corner + 2.0 * border + cells * (tile + gap) - gap);
        Self { size, board, tile, pitch: tile + gap, border, scale: layout.scale }
    }

    pub fn radius(&self) -> f32 {
        self.tile * RADIUS_PER_TILE
    }

    /// A node that covers the cell at `point`, for a child of the board.
    pub fn cell_node(&self, point: Vec2) -> Node {
        let corner = self.border + point * self.pitch;
        Node {
            position_type: PositionType::Absolute,
            left: px(corner.x),
            top: px(corner.y),
            width: px(self.tile),
            height: px(self.tile),
            border_radius: BorderRadius::all(px(self.radius())),
            ..default()
        }
    }

    /// A tile's text and a font size at which it fits.
    pub fn label(&self, tile: Tile) -> (String, f32) {
        let sized = |text: String| {
            // In ems. Inter's bold digits are at most 0.68 wide, and the widest suffix is M.
            let width: f32 = text.chars().map(|glyph| if glyph.is_ascii_digit() { 0.66 } else { 0.93 }).sum();
            let share = (0.82 / width).min(if text.len() > 2 { 0.37 } else { 0.47 });
            (text, stepped(self.tile * share))
        };
        let long = sized(tile_label(tile, 6));
        if long.1 * self.scale >= SMALLEST_READABLE { long } else { sized(tile_label(tile, 4)) }
    }
}

/// Rounds down to one of twelve sizes an octave, since each size needs a glyph atlas.
fn stepped(size: f32) -> f32 {
    ((size.max(1.0).log2() * 12.0).floor() / 12.0).exp2()
}

fn follow_layout(layout: Res<Layout>, shown: Shown, mut geometry: ResMut<Geometry>) {
    geometry.set_if_neq(Geometry::new(&layout, shown.game().board().size()));
}
