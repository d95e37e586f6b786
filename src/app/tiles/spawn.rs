//! Gives every tile of the grid one entity, and sends the others on their way out.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use silk2048::controller::BoardChange;
use silk2048::{Cell, Tile};

use super::background::Background;
use super::journeys::{Fate, Journey, trace};
use super::pop::{Face, FaceChange};
use super::slide::DrawnPlace;
use super::{GridTile, Home, Parts};
use crate::app::board::{BoardChanges, BoardResource};
use crate::app::style::motion::DespawnAfterTween;

/// Tiles that leave, and tiles that are only just appearing, pass under those that slide.
const UNDER: ZIndex = ZIndex(0);
const OVER: ZIndex = ZIndex(1);

pub fn reconcile(
    mut commands: Commands,
    changes: Res<BoardChanges>,
    board: Res<BoardResource>,
    background: Single<Entity, With<Background>>,
    tiles: Query<(Entity, &Home, &DrawnPlace, &Parts), With<GridTile>>,
    mut leaving: Query<(Entity, &mut Home), Without<GridTile>>,
) {
    let changes: Vec<_> = changes
        .iter()
        .filter(|change| !matches!(change, BoardChange::Blocked(_) | BoardChange::Won))
        .collect();
    if changes.is_empty() && !tiles.is_empty() {
        return;
    }
    let drawn: HashMap<_, _> =
        tiles.iter().map(|(entity, home, place, parts)| (home.0, (entity, *place, *parts))).collect();
    let journeys = trace(drawn.keys().copied(), changes.iter().copied());
    let journey_from = |cell: Cell| journeys.iter().find(|journey| journey.from == Some(cell));
    let has_jumped = changes.iter().any(|change| matches!(change, BoardChange::Jumped));

    let mut unclaimed = drawn.clone();
    for (cell, tile) in board.shown_board().tiles() {
        let journey = journeys.iter().find(|journey| journey.to == cell && journey.survives());
        let from = journey.and_then(|journey| journey.from);
        if let Some((entity, _, parts)) = from.and_then(|from| unclaimed.remove(&from)) {
            commands.entity(entity).insert((GridTile(tile), Home(cell), OVER));
            let merges = journey.is_some_and(|journey| journey.fate == Fate::Merges) && !has_jumped;
            commands.entity(parts.face).insert(if merges {
                FaceChange::Merge(tile)
            } else {
                FaceChange::Show(tile)
            });
        } else if let Some(&(_, place, _)) = from.and_then(|from| drawn.get(&from)) {
            // The second half of an undone merge sets out from where the whole is drawn.
            spawn_tile(&mut commands, *background, cell, tile, place, FaceChange::Show(tile));
        } else {
            let change = if has_jumped { FaceChange::Show(tile) } else { FaceChange::Appear };
            spawn_tile(&mut commands, *background, cell, tile, DrawnPlace::resting_in(cell), change);
        }
    }

    for (entity, mut home) in &mut leaving {
        match journey_from(home.0) {
            Some(journey) => home.0 = journey.to,
            None if journeys.iter().all(|journey| journey.from.is_none()) => {
                commands.entity(entity).despawn()
            }
            None => {}
        }
    }
    for (cell, (entity, _, parts)) in unclaimed {
        match journey_from(cell).filter(|_| !has_jumped) {
            Some(&Journey { to, fate, .. }) => {
                commands.entity(entity).remove::<GridTile>().insert((
                    Home(to),
                    DespawnAfterTween(parts.face),
                    UNDER,
                ));
                commands.entity(parts.face).insert(if fate == Fate::Absorbed {
                    FaceChange::Absorb
                } else {
                    FaceChange::Vanish
                });
            }
            None => commands.entity(entity).despawn(),
        }
    }
}

fn spawn_tile(
    commands: &mut Commands,
    background: Entity,
    cell: Cell,
    tile: Tile,
    place: DrawnPlace,
    change: FaceChange,
) {
    let label = commands.spawn((Text::default(), TextLayout::no_wrap())).id();
    let face =
        commands.spawn((Face { shown: tile, scale: 1.0 }, change, Node::default())).add_child(label).id();
    commands
        .spawn((
            GridTile(tile),
            Home(cell),
            place,
            Parts { face, label },
            Node::default(),
            UNDER,
            ChildOf(background),
        ))
        .add_child(face);
}
