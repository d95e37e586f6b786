//! Sizes on the board, in whole physical pixels so that every gap is equal and every edge sharp.

use super::{Area, Layout, tile_label};
use crate::{Cell, Direction, Size, Tile};

/// Makes the gap 2.8% of a 4×4 board.
const GAP_PER_TILE: f32 = 0.13;
const RADIUS_PER_TILE: f32 = 0.11;
/// The share of a tile's width that its number may take.
const LABEL_SHARE: f32 = 0.82;
/// In logical pixels. Below this, a long number gives way to its short form.
const SMALLEST_READABLE: f32 = 9.0;

/// Where a board and its cells are drawn, in UI pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardGeometry {
    /// Its rows and columns.
    pub size: Size,
    /// Its place in the window.
    pub area: Area,
    /// The side of a tile.
    pub tile: f32,
    /// From one cell to the next.
    pub pitch: f32,
    /// From the board's edge to the first cell.
    pub border: f32,
    scale: f32,
}

impl BoardGeometry {
    /// The largest board of this size that fits in `room`, in the middle of it.
    pub fn fitted(size: Size, room: Area, layout: &Layout) -> Self {
        let (rows, columns) = (size.rows() as f32, size.columns() as f32);
        let in_tiles = |cells: f32| cells + (cells + 1.0) * GAP_PER_TILE;
        let exact_tile = (room.width / in_tiles(columns)).min(room.height / in_tiles(rows));
        let exact_width = layout.snap(exact_tile * in_tiles(columns));

        let gap = layout.snap(exact_tile * GAP_PER_TILE).max(layout.pixel);
        let tile = layout.snap((exact_width - (columns + 1.0) * gap) / columns - layout.pixel / 4.0);
        let span = |cells: f32| cells * (tile + gap) - gap;
        // The border takes up what rounding left over, so the board lines up with the cards.
        let border = layout.snap((exact_width - span(columns)) / 2.0);
        let area = Area::around(room.centre(), span(columns) + 2.0 * border, span(rows) + 2.0 * border);
        let area = Area { left: layout.snap(area.left), top: layout.snap(area.top), ..area };
        Self { size, area, tile, pitch: tile + gap, border, scale: layout.scale }
    }

    /// The radius of a tile's corners.
    pub fn tile_radius(&self) -> f32 {
        self.tile * RADIUS_PER_TILE
    }

    /// The radius of the board's corners.
    pub fn board_radius(&self) -> f32 {
        self.tile_radius() + self.border * 0.6
    }

    /// A cell's place, from the board's top left corner.
    pub fn cell(&self, Cell { row, column }: Cell) -> Area {
        let start = |index: usize| self.border + index as f32 * self.pitch;
        Area { left: start(column), top: start(row), width: self.tile, height: self.tile }
    }

    /// The place of an arrow on the edge that tiles would go toward, from the board's top left corner.
    /// It reaches no further in than the margin that every number leaves.
    pub fn arrow(&self, direction: Direction) -> Area {
        let Area { width, height, .. } = self.area;
        let outside = (width * 0.022).clamp(11.0, 14.0);
        let inside = outside.min(self.border + self.tile * (1.0 - LABEL_SHARE) / 2.0 - 1.0);
        let (thickness, length) = (outside + inside, 4.4 * outside);
        let out = (outside - inside) / 2.0;
        match direction {
            Direction::Left => Area::around([-out, height / 2.0], thickness, length),
            Direction::Right => Area::around([width + out, height / 2.0], thickness, length),
            Direction::Up => Area::around([width / 2.0, -out], length, thickness),
            Direction::Down => Area::around([width / 2.0, height + out], length, thickness),
        }
    }

    /// A tile's text and a font size at which it fits.
    pub fn label(&self, tile: Tile) -> (String, f32) {
        let long = tile_label(tile, 6);
        let is_readable = Self::font_size(&long, self.tile) * self.scale >= SMALLEST_READABLE;
        let text = if is_readable { long } else { tile_label(tile, 4) };
        let size = Self::font_size(&text, self.tile);
        (text, size)
    }

    /// The size at which a tile's text fits a tile with this side.
    pub fn font_size(text: &str, side: f32) -> f32 {
        // Inter's bold digits are at most 0.68 em wide, and the widest suffix is M.
        let ems: f32 = text.chars().map(|glyph| if glyph.is_ascii_digit() { 0.66 } else { 0.93 }).sum();
        let largest_share = if text.len() > 2 { 0.37 } else { 0.47 };
        let exact = side * (LABEL_SHARE / ems).min(largest_share);
        // One of twelve sizes an octave, since each size needs a glyph atlas.
        ((exact.max(1.0).log2() * 12.0).floor() / 12.0).exp2()
    }
}
