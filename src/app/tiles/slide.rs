//! Slides each tile to its home, from wherever it is drawn.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};
use silk2048::Cell;

use super::{Home, point};

pub const SLIDE: Duration = Duration::from_millis(100);

/// Where a tile is drawn: an offset in cell units that ends at zero, so nothing can strand it.
#[derive(Component, Clone, Copy, Debug)]
pub struct Slide {
    pub anchor: Cell,
    pub offset: Vec2,
}

impl Slide {
    pub const fn resting_in(anchor: Cell) -> Self {
        Self { anchor, offset: Vec2::ZERO }
    }

    pub fn drawn_at(&self) -> Vec2 {
        point(self.anchor) + self.offset
    }
}

pub fn start_slides(mut commands: Commands, mut tiles: Query<(Entity, &Home, &mut Slide), Changed<Home>>) {
    for (entity, &Home(home), mut slide) in &mut tiles {
        if slide.anchor != home || slide.is_added() && slide.offset != Vec2::ZERO {
            *slide = Slide { anchor: home, offset: slide.drawn_at() - point(home) };
            let tween = Tween::new(EaseFunction::QuadraticOut, SLIDE, Homeward(slide.offset));
            commands.entity(entity).insert(TweenAnim::new(tween));
        }
    }
}

struct Homeward(Vec2);

impl Lens<Slide> for Homeward {
    fn lerp(&mut self, mut slide: Mut<Slide>, ratio: f32) {
        slide.offset = self.0 * (1.0 - ratio);
    }
}
