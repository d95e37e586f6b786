//! The title, the score and the best score.

use accesskit::Role;
use bevy::prelude::*;
use silk2048::look::grouped;

use crate::app::layout::Layout;
use crate::app::ui::Ui;
use crate::app::ui::view::View;

const BETWEEN: f32 = 6.0;
/// The title's width in ems.
const TITLE_WIDTH: f32 = 2.75;

pub fn view(ui: &Ui) -> [View; 3] {
    let header = ui.layout.header;
    let room = score_box(&ui.layout, 0).min.x - header.min.x - BETWEEN;
    let title = ui.strong("2048".into(), (room / TITLE_WIDTH / 4.0).floor().clamp(4.0, 13.0) * 4.0);
    let title_line = Rect::from_center_size(header.center(), vec2(header.width(), 64.0));
    let figure = |index, caption, value| {
        let place = score_box(&ui.layout, index);
        ui.figure(caption, grouped(value), place.width()).at(place)
    };
    [
        View::row(0.0, [title.meaning(Role::Heading, "2048")]).at(title_line),
        figure(0, "score", ui.game().score()),
        figure(1, "best", ui.play.session.best()),
    ]
}

/// The score's place, or with `index` 1 the best score's.
pub fn score_box(layout: &Layout, index: u8) -> Rect {
    let header = layout.header;
    let width = layout.snap((header.width() * 0.27).clamp(76.0, 100.0));
    let right = header.max.x - f32::from(1 - index) * (width + BETWEEN);
    Rect::new(right - width, header.min.y, right, header.max.y)
}
