//! A burst of flecks for a new highest tile, and a larger one for the win.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};
use silk2048::Tile;
use silk2048::controller::BoardChange;

use super::background::Background;
use super::cell_node;
use super::pop::LANDING;
use crate::app::board::{BoardChanges, BoardResource};
use crate::app::style::Theme;
use crate::app::style::motion::DespawnAfterTween;
use crate::app::ui::BoardPlace;

/// Smaller tiles come too often to be an occasion.
const FIRST_CELEBRATED: u64 = 64;

pub fn celebrate(
    mut commands: Commands,
    changes: Res<BoardChanges>,
    board: Res<BoardResource>,
    background: Single<Entity, With<Background>>,
    geometry: Res<BoardPlace>,
    theme: Res<Theme>,
) {
    let is_win = changes.has_win();
    let celebrated = match changes.latest() {
        _ if is_win => board.shown_board().tiles().max_by_key(|&(_, tile)| tile),
        Some(BoardChange::Moved(made)) => {
            made.slide.new_largest().filter(|(_, tile)| tile.value() >= FIRST_CELEBRATED)
        }
        _ => None,
    };
    let Some((cell, tile)) = celebrated else { return };
    let (count, reach, millis) = if is_win { (42, 2.3, 1000) } else { (12, 0.95, 520) };
    for index in 0..count {
        // The golden ratio scatters the flecks evenly with no two alike.
        let variety = (index as f32 * 0.618_034).fract();
        let hue = Tile::from_value(8 << (index % 9)).filter(|_| is_win).unwrap_or(tile);
        let heading = Vec2::from_angle(TAU * (index as f32 + 0.5) / count as f32);
        let distance = geometry.tile * reach * (0.7 + 0.3 * variety);
        let flight = Flight {
            to: heading * distance,
            spin: TAU * (variety - 0.5),
            size: 0.07 + 0.06 * variety,
            waiting: LANDING.div_duration_f32(Duration::from_millis(millis)),
        };
        let node = Node { border_radius: BorderRadius::all(percent(28)), ..cell_node(&geometry, cell) };
        let tween = TweenAnim::new(Tween::new(EaseFunction::Linear, Duration::from_millis(millis), flight));
        let hidden = UiTransform::from_scale(Vec2::ZERO);
        let mut fleck = commands.spawn((
            node,
            hidden,
            BackgroundColor(theme.fill(hue)),
            ZIndex(2),
            tween,
            ChildOf(*background),
        ));
        fleck.insert(DespawnAfterTween(fleck.id()));
    }
}

struct Flight {
    to: Vec2,
    spin: f32,
    /// As a share of a tile.
    size: f32,
    waiting: f32,
}

impl Lens<UiTransform> for Flight {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        let time = (ratio - self.waiting) / (1.0 - self.waiting);
        let at = self.to * EaseFunction::QuarticOut.sample_clamped(time);
        let size = if time < 0.0 { 0.0 } else { self.size * (1.0 - time * time) };
        *transform = UiTransform {
            translation: Val2::px(at.x, at.y),
            scale: Vec2::splat(size),
            rotation: Rot2::radians(self.spin * time),
        };
    }
}
