//! Where the board and the things around it go, for any window.
//!
//! A screen is one column, the panel: a header, a strip, the cards and a footer. In a wide window the
//! board stands beside the panel. Otherwise it is in the panel, between the strip and the cards.

use super::{Area, BoardGeometry};
use crate::Size;

/// The least height of a control.
pub const CONTROL: f32 = 44.0;
/// Between the parts of a screen.
pub const GAP: f32 = 12.0;
/// The playing screen's title and scores.
pub const SCORE_HEADER: f32 = 52.0;
/// The playing screen's row of tools.
pub const TOOL_BAR: f32 = 54.0;
/// The room that the playing screen keeps for a message, so that one does not move the board.
pub const MESSAGE: f32 = 60.0;
/// The room for the card that takes the place of the message when the game is over.
pub const GAME_OVER: f32 = 200.0;
/// A row of buttons, such as the one that takes the place of the tools then.
pub const BUTTON_ROW: f32 = 48.0;

const SCORE_BOX_GAP: f32 = 8.0;
const NARROWEST_PANEL: f32 = 296.0;
const WIDEST_SIDE_PANEL: f32 = 380.0;
const WIDEST_READING_PANEL: f32 = 560.0;
/// However much a screen wants above and below the board, the board keeps this share of the height.
const LEAST_BOARD_SHARE: f32 = 0.36;
/// It keeps only this share where words that must be read would otherwise be cut off.
const SHARE_UNDER_PRESSURE: f32 = 0.25;

/// Lengths are in UI pixels: the window's logical pixels divided by `scale`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// Logical pixels to a UI pixel.
    pub scale: f32,
    /// The size of one physical pixel.
    pub pixel: f32,
    /// The column that a screen fills.
    pub panel: Area,
    /// The square beside the panel that the board has to itself, in a wide window.
    beside: Option<Area>,
}

/// The heights that a screen needs above and below a board that is in its panel, gaps included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Reserved {
    pub above: f32,
    pub below: f32,
}

impl Reserved {
    /// What the playing screen needs once no move is left.
    pub const FOR_GAME_OVER: Self =
        Self { above: SCORE_HEADER + GAP, below: GAP + GAME_OVER + GAP + BUTTON_ROW };

    /// What the playing screen needs while a game is on, with or without on-screen arrows.
    pub fn for_playing(has_arrows: bool) -> Self {
        let arrows = if has_arrows { CONTROL + GAP } else { 0.0 };
        Self { above: SCORE_HEADER + GAP, below: GAP + MESSAGE + GAP + arrows + TOOL_BAR }
    }
}

impl Layout {
    /// Lays out the part of a window that is clear of notches, given in logical pixels.
    pub fn new(window: Area, density: f32) -> Self {
        let (column, wide) = (Self::column(window, density), Self::wide(window, density));
        let board_width = |layout: &Self| {
            layout.board(Size::default(), Reserved::for_playing(false)).area.width * layout.scale
        };
        // One column is calmer, so it yields only to a clearly larger board.
        if board_width(&wide) > 1.15 * board_width(&column) { wide } else { column }
    }

    /// For a picture, whose pixels are its own.
    pub fn unscaled() -> Self {
        Self { scale: 1.0, pixel: 1.0, ..Self::default() }
    }

    /// For a screen that is there to be read: its panel takes up to half of the room, and the board the rest.
    #[must_use]
    pub fn for_reading(self) -> Self {
        let Some(square) = self.beside else { return self };
        let (gutter, right) = (self.panel.left - square.right(), self.panel.right());
        let shared = right - square.left - gutter;
        let width = self.snap(shared / 2.0).min(WIDEST_READING_PANEL).max(self.panel.width);
        let side = shared - width;
        let beside = Area::around([square.left + side / 2.0, square.centre()[1]], side, side);
        Self { panel: Area { left: right - width, width, ..self.panel }, beside: Some(beside), ..self }
    }

    /// Whether the board stands beside the panel.
    pub const fn is_wide(&self) -> bool {
        self.beside.is_some()
    }

    /// The largest board that leaves the screen what it has reserved.
    pub fn board(&self, size: Size, reserved: Reserved) -> BoardGeometry {
        self.board_over(size, reserved, 0.0)
    }

    /// The same, or a smaller one if that would not leave the `needed` height under it.
    pub fn board_over(&self, size: Size, reserved: Reserved, needed: f32) -> BoardGeometry {
        if let Some(square) = self.beside {
            return BoardGeometry::fitted(size, square, self);
        }
        let leaving = |below: f32, least_share: f32| {
            (self.panel.height - reserved.above - below).max(least_share * self.panel.height)
        };
        let height = leaving(reserved.below, LEAST_BOARD_SHARE).min(leaving(needed, SHARE_UNDER_PRESSURE));
        let room = Area { top: self.panel.top + reserved.above, height, ..self.panel };
        let mut board = BoardGeometry::fitted(size, room, self);
        board.area.top = self.snap(room.top);
        board
    }

    /// The places of the score and of the best score, at the right of the playing screen's header.
    pub fn score_boxes(&self) -> [Area; 2] {
        let width = self.snap((self.panel.width * 0.27).clamp(76.0, 104.0));
        let best =
            Area { left: self.panel.right() - width, top: self.panel.top, width, height: SCORE_HEADER };
        [Area { left: best.left - SCORE_BOX_GAP - width, ..best }, best]
    }

    /// The nearest length that is a whole number of physical pixels.
    pub fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round() * self.pixel
    }

    fn column(window: Area, density: f32) -> Self {
        let page = Self::whole_page(window, density, [320.0, 500.0], [560.0, 840.0]);
        // As wide as the board that it holds during play.
        let Reserved { above, below } = Reserved::for_playing(false);
        let width = (page.panel.height - above - below).max(360.0).min(page.panel.width);
        Self { panel: Area::around(page.panel.centre(), width, page.panel.height), ..page }
    }

    fn wide(window: Area, density: f32) -> Self {
        let page = Self::whole_page(window, density, [600.0, 340.0], [1120.0, 720.0]);
        let Area { width, height, .. } = page.panel;
        let gutter = (width * 0.035).clamp(18.0, 40.0);
        let least_panel_width = (width * 0.36).clamp(NARROWEST_PANEL, WIDEST_SIDE_PANEL);
        let side = height.min(width - gutter - least_panel_width).max(1.0);
        let panel_width = (width - side - gutter).min(WIDEST_SIDE_PANEL);
        let both =
            Area::around(page.panel.centre(), side + gutter + panel_width, side.max(height.min(560.0)));
        let beside = Area::around([both.left + side / 2.0, both.centre()[1]], side, side);
        let panel = Area { left: both.right() - panel_width, width: panel_width, ..both };
        Self { panel, beside: Some(beside), ..page }
    }

    /// All of the window but its margin. It is drawn unscaled between the smallest and the roomiest size.
    fn whole_page(window: Area, density: f32, smallest: [f32; 2], roomiest: [f32; 2]) -> Self {
        let share_of = |[width, height]: [f32; 2]| (window.width / width).min(window.height / height);
        let exact = share_of(smallest).min(1.0).max(share_of(roomiest));
        // In steps, because every scale needs its own glyphs.
        let scale = ((exact * 16.0).floor() / 16.0).max(0.25);
        let window = window.scaled(scale.recip());
        // A phone has little to spare; a window looks cramped without more.
        let margin = (window.width.min(window.height) * 0.07 - 10.0).clamp(12.0, 30.0).round();
        Self { scale, pixel: (scale * density).recip(), panel: window.grown(-margin), beside: None }
    }
}
