//! Where the board and the things around it go, for any window.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::Stage;
use super::platform::Surroundings;
use super::screen::{Screen, Screens};
use super::settings::Preferences;

pub const BUTTON: f32 = 44.0;
pub const GAP: f32 = 8.0;
const HEADER: f32 = 54.0;
const MESSAGE: f32 = 56.0;
const WIDEST_SHEET: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, follow_window.in_set(Stage::Derive));
}

/// Rectangles are in UI pixels: the window's logical pixels divided by `scale`.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub scale: f32,
    /// The size of one physical pixel.
    pub pixel: f32,
    /// Whether things sit beside the board rather than above and below it.
    pub wide: bool,
    /// All of the window that is clear of notches and margins.
    pub page: Rect,
    pub board: Rect,
    pub header: Rect,
    /// Cards and hints when playing; the timeline and review in a replay.
    pub panel: Rect,
    pub controls: Rect,
}

impl Layout {
    /// Lays out `area`, which is in logical pixels.
    pub fn new(area: Rect, density: f32, screen: Screen, arrows: bool) -> Self {
        let extra = if arrows { BUTTON + GAP } else { 0.0 };
        // The smallest and the roomiest window that each arrangement is drawn unscaled in.
        let column_scale = scale(area.size(), vec2(320.0, 440.0 + extra), vec2(600.0, 840.0));
        let wide_scale = scale(area.size(), vec2(560.0, 290.0 + extra), vec2(1060.0, 720.0));
        let page = |scale: f32| {
            // A phone has little to spare; a window looks cramped without more.
            let margin = (area.size().min_element() / scale * 0.07 - 12.0).clamp(12.0, 26.0).round();
            let corners = Rect::from_corners(area.min / scale, area.max / scale).inflate(-margin);
            Self { scale, pixel: (scale * density).recip(), page: corners, ..default() }
        };
        let column = page(column_scale).playing_column(extra);
        let wide = page(wide_scale).playing_wide(extra);
        // One column is calmer, so it yields only to a clearly larger board.
        let is_wide = wide.board.width() * wide.scale > column.board.width() * column.scale * 1.15;
        match (screen == Screen::Replay, is_wide) {
            (false, false) => column,
            (false, true) => wide,
            (true, false) => column.replay_column(),
            (true, true) => wide.replay_wide(),
        }
    }

    /// Where a menu goes.
    pub fn sheet(&self) -> Rect {
        let size = self.page.size().min(vec2(WIDEST_SHEET, 720.0));
        Rect::from_center_size(self.page.center(), size)
    }

    /// The nearest length that is a whole number of physical pixels.
    pub fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round() * self.pixel
    }

    fn playing_column(mut self, extra: f32) -> Self {
        let around = HEADER + GAP + MESSAGE + GAP + 12.0 + BUTTON + extra;
        let side = self.page.width().min(self.page.height() - around).max(1.0);
        let width = side.max(self.page.width().min(320.0));
        let mut stack = self.stack(vec2(width, side + around));
        self.header = stack.take(HEADER, GAP);
        self.panel = stack.take(MESSAGE, GAP);
        self.board = square(stack.take(side, 12.0));
        self.controls = stack.take(BUTTON + extra, 0.0);
        self
    }

    fn playing_wide(mut self, extra: f32) -> Self {
        let (board, beside) = self.split(self.page.height().min(self.page.width() - 292.0), 320.0);
        let heights = [HEADER, MESSAGE + 2.0 * GAP, 2.0 * BUTTON + GAP + extra];
        let gap = ((board.height() - heights.iter().sum::<f32>()) / 2.0).clamp(GAP, 20.0);
        let height = heights.iter().sum::<f32>() + 2.0 * gap;
        let mut stack = Stack(Rect::from_center_size(beside.center(), vec2(beside.width(), height)));
        [self.header, self.panel, self.controls] = heights.map(|height| stack.take(height, gap));
        Self { board, wide: true, ..self }
    }

    fn replay_column(mut self) -> Self {
        let size = self.page.size().min(vec2(520.0, 980.0));
        let side = size.x.min((size.y - 2.0 * BUTTON) * 0.46);
        let mut stack = self.stack(size);
        self.header = stack.take(BUTTON, GAP);
        self.board = square(stack.take(side, GAP));
        self.controls = stack.take(BUTTON, GAP);
        self.panel = stack.0;
        self
    }

    fn replay_wide(mut self) -> Self {
        let side = (self.page.height() - BUTTON - GAP).min(self.page.width() * 0.48).min(520.0);
        let (left, beside) = self.split(side, WIDEST_SHEET);
        let column =
            |of: Rect| Stack(Rect::from_center_size(of.center(), vec2(of.width(), side + GAP + BUTTON)));
        let (mut left, mut beside) = (column(left), column(beside));
        self.board = left.take(side, GAP);
        self.controls = left.0;
        self.header = beside.take(BUTTON, GAP);
        self.panel = beside.0;
        self
    }

    fn stack(&self, size: Vec2) -> Stack {
        Stack(Rect::from_center_size(self.page.center(), size))
    }

    /// A square, and the room to its right, centred together.
    fn split(&self, side: f32, widest: f32) -> (Rect, Rect) {
        let side = side.max(1.0);
        let gutter = ((self.page.width() - side) * 0.07).min(36.0);
        let width = (side + gutter + widest).min(self.page.width());
        let Rect { min, max } = Rect::from_center_size(self.page.center(), vec2(width, side));
        (Rect::new(min.x, min.y, min.x + side, max.y), Rect::new(min.x + side + gutter, min.y, max.x, max.y))
    }
}

/// What is left of a column as rows are taken off its top.
struct Stack(Rect);

impl Stack {
    fn take(&mut self, height: f32, gap: f32) -> Rect {
        let row = Rect { min: self.0.min, max: vec2(self.0.max.x, self.0.min.y + height) };
        self.0.min.y += height + gap;
        row
    }
}

fn square(row: Rect) -> Rect {
    Rect::from_center_size(row.center(), Vec2::splat(row.height()))
}

/// In steps, because every scale needs its own glyphs.
fn scale(window: Vec2, smallest: Vec2, roomiest: Vec2) -> f32 {
    let exact = (window / smallest).min_element().min(1.0).max((window / roomiest).min_element());
    ((exact * 16.0).floor() / 16.0).max(0.25)
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    around: Res<Surroundings>,
    screens: Res<Screens>,
    preferences: Res<Preferences>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let [top, right, bottom, left] = around.unsafe_edges;
    let area = Rect::new(left, top, window.width() - right, window.height() - bottom);
    if layout.set_if_neq(Layout::new(area, window.scale_factor(), screens.top(), preferences.arrows)) {
        ui_scale.0 = layout.scale;
    }
}
