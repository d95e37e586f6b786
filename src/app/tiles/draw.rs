//! Writes the tiles' places and faces to their nodes.

use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::Tile;

use super::geometry::Geometry;
use super::pop::Face;
use super::slide::Slide;
use super::{Parts, point};
use crate::app::fonts::font;
use crate::app::theme::Theme;

/// The number that a face's nodes were last set up for.
#[derive(Component)]
pub struct Painted(Tile);

pub fn place_tiles(mut tiles: Query<(Ref<Slide>, &mut Node, &mut UiTransform)>, geometry: Res<Geometry>) {
    for (slide, mut node, mut transform) in &mut tiles {
        if slide.is_changed() || geometry.is_changed() {
            node.set_if_neq(geometry.cell_node(point(slide.anchor)));
            let offset = slide.offset * geometry.pitch;
            transform.translation = Val2::px(offset.x, offset.y);
        }
    }
}

pub fn paint_faces(
    mut commands: Commands,
    tiles: Query<&Parts>,
    mut faces: Query<(&Face, &mut UiTransform, Option<&Painted>)>,
    geometry: Res<Geometry>,
    theme: Res<Theme>,
) {
    for parts in &tiles {
        let Ok((&Face { shown, scale }, mut transform, painted)) = faces.get_mut(parts.face) else {
            continue;
        };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
        if painted.is_some_and(|painted| painted.0 == shown) && !geometry.is_changed() && !theme.is_changed()
        {
            continue;
        }
        let node = Node {
            width: percent(100),
            height: percent(100),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            border_radius: BorderRadius::all(px(geometry.radius())),
            ..default()
        };
        let shadow = shadow(shown, &geometry, &theme);
        commands.entity(parts.face).insert((
            Painted(shown),
            node,
            BackgroundColor(theme.fill(shown)),
            shadow,
        ));
        let (text, size) = geometry.label(shown);
        commands.entity(parts.label).insert((
            Text(text),
            font(size, FontWeight::BOLD),
            TextColor(theme.label(shown)),
        ));
    }
}

/// Tiles sit just off the board, and from the goal up they glow.
fn shadow(tile: Tile, geometry: &Geometry, theme: &Theme) -> BoxShadow {
    let unit = geometry.tile / 100.0;
    if tile >= geometry.size.goal() {
        BoxShadow::new(theme.fill(tile).with_alpha(0.5), px(0), px(0), px(unit), px(7.0 * unit))
    } else {
        BoxShadow::new(Color::BLACK.with_alpha(0.22), px(0), px(1.6 * unit), px(-0.5 * unit), px(1.3 * unit))
    }
}
