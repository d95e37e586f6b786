//! The board under the tiles.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};
use silk2048::Direction;

use super::geometry::Geometry;
use super::point;
use crate::app::Stage;
use crate::app::play::BoardChange;
use crate::app::screen::Screens;
use crate::app::theme::Theme;
use crate::app::ui::view::placed;

const NUDGE: Duration = Duration::from_millis(170);
const NUDGE_PIXELS: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Backdrop, Node::default()));
    let outdated = resource_changed::<Geometry>.or_eager(resource_changed::<Theme>);
    app.add_systems(Update, (draw.run_if(outdated), hide_under_menus).in_set(Stage::Present));
}

/// The parent of every tile.
#[derive(Component)]
pub struct Backdrop;

#[derive(Component)]
struct EmptyCell;

fn draw(
    mut commands: Commands,
    backdrop: Single<Entity, With<Backdrop>>,
    old_cells: Query<Entity, With<EmptyCell>>,
    geometry: Res<Geometry>,
    theme: Res<Theme>,
) {
    let border_radius = BorderRadius::all(px(geometry.radius() + geometry.border * 0.6));
    commands
        .entity(*backdrop)
        .insert((Node { border_radius, ..placed(geometry.board) }, BackgroundColor(theme.board)));
    old_cells.iter().for_each(|cell| commands.entity(cell).despawn());
    for cell in geometry.size.cells() {
        let node = geometry.cell_node(point(cell));
        commands.spawn((EmptyCell, node, BackgroundColor(theme.cell), ZIndex(-1), ChildOf(*backdrop)));
    }
}

fn hide_under_menus(screens: Res<Screens>, mut visibility: Single<&mut Visibility, With<Backdrop>>) {
    visibility.set_if_neq(if screens.top().has_board() { Visibility::Inherited } else { Visibility::Hidden });
}

/// A blocked move leans the board that way, so the player knows that it was heard.
pub fn nudge(
    mut commands: Commands,
    mut changes: MessageReader<BoardChange>,
    backdrop: Single<Entity, With<Backdrop>>,
) {
    if let Some(&BoardChange::Blocked(direction)) = changes.read().last() {
        let lean = Lean(heading(direction) * NUDGE_PIXELS);
        commands.entity(*backdrop).insert(TweenAnim::new(Tween::new(
            EaseFunction::QuadraticOut,
            NUDGE,
            lean,
        )));
    }
}

pub const fn heading(direction: Direction) -> Vec2 {
    [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y][direction as usize]
}

struct Lean(Vec2);

impl Lens<UiTransform> for Lean {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        let offset = if ratio < 1.0 { self.0 * (ratio * PI).sin() } else { Vec2::ZERO };
        transform.translation = Val2::px(offset.x, offset.y);
    }
}
