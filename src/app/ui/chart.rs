//! A line over a tinted area, made of small nodes, since the UI draws only boxes.

use bevy::prelude::*;

use super::Ui;
use super::view::View;

const LINE: f32 = 2.0;
/// The width of one step, which bounds the number of nodes.
const STEP: f32 = 3.0;

impl Ui<'_> {
    /// Plots `values`, from 0 to 1, across `size`. Where many share a step, `merge` picks one.
    pub fn chart(&self, values: &[f32], size: Vec2, merge: fn(f32, f32) -> f32) -> View {
        let steps = (size.x / STEP).max(1.0) as usize;
        let point = |step: usize| {
            let x = self.layout.snap(size.x * step as f32 / steps as f32);
            vec2(x, height_of(sample(values, step, steps, merge), size))
        };
        let points: Vec<_> = (0..=steps).map(point).collect();
        let tint = self.theme.button.mix(&self.theme.focus, 0.2);
        let area = points.windows(2).map(|pair| {
            View::default()
                .at(Rect::new(pair[0].x, pair[0].y.midpoint(pair[1].y), pair[1].x, size.y))
                .filled(tint, 0.0)
        });
        let line = points.windows(2).map(|pair| {
            let along = pair[1] - pair[0];
            let rect =
                Rect::from_center_size(pair[0].midpoint(pair[1]), vec2(along.length() + LINE * 0.8, LINE));
            let mut segment = View::default().at(rect).filled(self.theme.focus, LINE / 2.0);
            segment.own.turn = Rot2::radians(along.to_angle());
            segment
        });
        View::new(Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() })
            .holding(area.chain(line))
    }
}

/// Where `value` is drawn, from the top of a chart of `size`.
pub fn height_of(value: f32, size: Vec2) -> f32 {
    LINE + (size.y - 2.0 * LINE) * (1.0 - value.clamp(0.0, 1.0))
}

fn sample(values: &[f32], step: usize, steps: usize, merge: fn(f32, f32) -> f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let place = |step: f32| (step / steps as f32).clamp(0.0, 1.0) * last as f32;
    if last > steps {
        let range = place(step as f32 - 0.5).ceil() as usize..=place(step as f32 + 0.5) as usize;
        return values[range].iter().copied().reduce(merge).unwrap_or(values[place(step as f32) as usize]);
    }
    let at = place(step as f32);
    values[at as usize].lerp(values[(at as usize + 1).min(last)], at.fract())
}
