//! Gives every tile of the grid one entity, and sends the others on their way out.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use silk2048::{Cell, Tile};

use super::backdrop::Backdrop;
use super::lineage::{Fate, Strand, trace};
use super::pop::{Cue, Face};
use super::slide::Slide;
use super::{GridTile, Home, Parts};
use crate::app::pace::Fleeting;
use crate::app::play::BoardChange;
use crate::app::replay::Shown;

/// Tiles that leave, and tiles that are only just appearing, pass under those that slide.
const UNDER: ZIndex = ZIndex(0);
const OVER: ZIndex = ZIndex(1);

pub fn reconcile(
    mut commands: Commands,
    mut changes: MessageReader<BoardChange>,
    shown: Shown,
    backdrop: Single<Entity, With<Backdrop>>,
    tiles: Query<(Entity, &Home, &Slide, &Parts), With<GridTile>>,
    mut leaving: Query<(Entity, &mut Home), Without<GridTile>>,
) {
    let changes: Vec<_> =
        changes.read().filter(|change| !matches!(change, BoardChange::Blocked(_))).collect();
    if changes.is_empty() && !tiles.is_empty() {
        return;
    }
    let drawn: HashMap<_, _> =
        tiles.iter().map(|(entity, home, slide, parts)| (home.0, (entity, *slide, *parts))).collect();
    let strands = trace(drawn.keys().copied(), changes.iter().copied());
    let strand_from = |cell: Cell| strands.iter().find(|strand| strand.from == Some(cell));
    let has_jumped = changes.iter().any(|change| matches!(change, BoardChange::Jumped));

    let mut unclaimed = drawn.clone();
    for (cell, tile) in shown.game().board().tiles() {
        let strand = strands.iter().find(|strand| strand.to == cell && strand.survives());
        let from = strand.and_then(|strand| strand.from);
        if let Some((entity, _, parts)) = from.and_then(|from| unclaimed.remove(&from)) {
            commands.entity(entity).insert((GridTile(tile), Home(cell), OVER));
            let merges = strand.is_some_and(|strand| strand.fate == Fate::Merges) && !has_jumped;
            commands.entity(parts.face).insert(if merges { Cue::Merge(tile) } else { Cue::Show(tile) });
        } else if let Some(&(_, slide, _)) = from.and_then(|from| drawn.get(&from)) {
            // The second half of an undone merge sets out from where the whole is drawn.
            spawn_tile(&mut commands, *backdrop, cell, tile, slide, Cue::Show(tile));
        } else {
            let cue = if has_jumped { Cue::Show(tile) } else { Cue::Appear };
            spawn_tile(&mut commands, *backdrop, cell, tile, Slide::resting_in(cell), cue);
        }
    }

    for (entity, mut home) in &mut leaving {
        match strand_from(home.0) {
            Some(strand) => home.0 = strand.to,
            None if strands.iter().all(|strand| strand.from.is_none()) => commands.entity(entity).despawn(),
            None => {}
        }
    }
    for (cell, (entity, _, parts)) in unclaimed {
        match strand_from(cell).filter(|_| !has_jumped) {
            Some(&Strand { to, fate, .. }) => {
                commands.entity(entity).remove::<GridTile>().insert((Home(to), Fleeting(parts.face), UNDER));
                commands.entity(parts.face).insert(if fate == Fate::Absorbed {
                    Cue::Absorb
                } else {
                    Cue::Vanish
                });
            }
            None => commands.entity(entity).despawn(),
        }
    }
}

fn spawn_tile(commands: &mut Commands, backdrop: Entity, cell: Cell, tile: Tile, slide: Slide, cue: Cue) {
    let label = commands.spawn((Text::default(), TextLayout::no_wrap())).id();
    let face = commands.spawn((Face { shown: tile, scale: 1.0 }, cue, Node::default())).add_child(label).id();
    commands
        .spawn((
            GridTile(tile),
            Home(cell),
            slide,
            Parts { face, label },
            Node::default(),
            UNDER,
            ChildOf(backdrop),
        ))
        .add_child(face);
}
