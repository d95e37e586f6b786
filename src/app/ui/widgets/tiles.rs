//! Pictures of tiles and boards, for cards and lists.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::controller::Action;
use silk2048::look::layout::CONTROL;
use silk2048::look::{Area, BoardGeometry, tile_label};
use silk2048::{Board, Cell, Tile};

use crate::app::ui::controls::Control;
use crate::app::ui::{Ui, View};

const RADIUS_PER_SIDE: f32 = 0.14;
/// A smaller tile shows only its colour.
const SMALLEST_WITH_NUMBER: f32 = 17.0;

impl Ui<'_> {
    /// One tile, or an empty cell.
    pub fn tile(&self, tile: Option<Tile>, side: f32) -> View {
        self.faded_tile(tile, side, 0.0)
    }

    fn faded_tile(&self, tile: Option<Tile>, side: f32, fade: f32) -> View {
        let square = View::default().centred().sized(side, side);
        let Some(tile) = tile else {
            return square
                .filled(self.theme.cell, side * RADIUS_PER_SIDE)
                .meaning(Role::Label, self.say("empty"));
        };
        let number = (side >= SMALLEST_WITH_NUMBER)
            .then(|| self.tile_number(tile, side, self.theme.faded(self.theme.label(tile), fade)));
        square
            .with(number)
            .filled(self.theme.faded(self.theme.fill(tile), fade), side * RADIUS_PER_SIDE)
            .spoken_as(Role::Label, tile.to_string())
    }

    /// Tiles to choose among, in as many rows as they need.
    pub fn tile_choices(
        &self,
        tiles: impl IntoIterator<Item = Option<Tile>>,
        chosen: Option<Tile>,
        action: impl Fn(Option<Tile>) -> Action,
    ) -> View {
        let choice = |tile: Option<Tile>| {
            let ring = if tile == chosen { self.theme.ink } else { Color::NONE };
            View::row(0.0, [self.tile(tile, CONTROL - 7.0).with_shadow()])
                .centred()
                .sized(CONTROL, CONTROL)
                .filled(Color::NONE, 8.0)
                .bordered(ring, 2.0)
                .spoken_whole(Role::Button)
                .pressable(Control { chosen: Some(tile == chosen), ..Control::new(action(tile)) })
        };
        View::row(0.0, tiles.into_iter().map(choice)).styled(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// A board in a square of this side, with numbers if there is room for them, and the `named` cells
    /// marked. It is silent.
    pub fn small_board(&self, board: &Board, side: f32, named: &[Cell]) -> View {
        let room = Area { width: side, height: side, ..default() };
        let geometry = BoardGeometry::fitted(board.size(), room, &self.layout);
        let cell = |cell: Cell| {
            // Less than on the board itself, since these numbers are small.
            let fade = if named.is_empty() || named.contains(&cell) { 0.0 } else { 0.6 };
            self.faded_tile(board.get(cell), geometry.tile, fade).at(geometry.cell(cell))
        };
        let outline = |&cell: &Cell| {
            let place = geometry.cell(cell).grown(2.0);
            let ring =
                |colour, radius, width| View::default().filled(Color::NONE, radius).bordered(colour, width);
            // The inner one parts it from a tile of the same colour.
            ring(self.theme.ink, 5.0, 2.0).at(place).with(ring(self.theme.board, 3.0, 1.0).covering_parent())
        };
        let picture = View::default()
            .at(geometry.area)
            .filled(self.theme.board, geometry.board_radius())
            .holding(board.size().cells().map(cell))
            .holding(named.iter().map(outline));
        View::default().sized(side, side).with(picture).silent()
    }

    /// The board that a screen is about, for a card. A wide window has it beside the page already.
    pub fn picture_of(&self, board: &Board, side: f32) -> Option<View> {
        (!self.layout.is_wide()).then(|| View::row(0.0, [self.small_board(board, side, &[])]).centred())
    }

    fn tile_number(&self, tile: Tile, side: f32, colour: Color) -> View {
        let label = tile_label(tile, 4);
        let size = BoardGeometry::font_size(&label, side);
        self.text(label, size, FontWeight::BOLD).coloured(colour).rigid()
    }
}
