//! The picture of a post: its words around its board.

mod canvas;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use canvas::{Canvas, Typesetter};
use silk2048::controller::Post;
use silk2048::look::{Area, BoardGeometry, Layout};

use crate::app::screens::post_lines;
use crate::app::style::{Theme, Words};

pub const FILE_NAME: &str = "silk2048.png";

const SIZE: UVec2 = uvec2(1080, 1260);
const TITLE: Area = Area { left: 60.0, top: 36.0, width: 960.0, height: 90.0 };
const BOARD: Area = Area { top: 140.0, height: 960.0, ..TITLE };
const RESULT: Area = Area { top: 1130.0, ..TITLE };

/// Paints in the player's language and theme.
#[derive(SystemParam)]
pub struct Painter<'w> {
    words: Res<'w, Words>,
    theme: Res<'w, Theme>,
    typesetter: Typesetter<'w>,
}

impl Painter<'_> {
    /// Gives a PNG file.
    pub fn paint(&mut self, post: &Post) -> Vec<u8> {
        let Self { words, theme, typesetter } = self;
        let (board, palette) = (post.subject.board(), &theme.palette);
        let geometry = BoardGeometry::fitted(board.size(), BOARD, &Layout::unscaled());
        let mut canvas = Canvas::new(SIZE, palette.page);

        let [title, result] = post_lines(&post.subject, words);
        typesetter.write(&mut canvas, TITLE, &title, 56.0, palette.ink);
        typesetter.write(&mut canvas, RESULT, &result, 40.0, palette.ink);
        canvas.fill(geometry.area, geometry.board_radius(), palette.board);
        for cell in board.size().cells() {
            let (tile, place) = (board.get(cell), geometry.cell(cell));
            let area =
                Area { left: geometry.area.left + place.left, top: geometry.area.top + place.top, ..place };
            canvas.fill(area, geometry.tile_radius(), tile.map_or(palette.cell, |tile| palette.fill(tile)));
            if let Some(tile) = tile {
                let (number, size) = geometry.label(tile);
                typesetter.write(&mut canvas, area, &number, size, palette.label(tile));
            }
        }
        canvas.to_png()
    }
}
