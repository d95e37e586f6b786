use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use silk2048::store::Motion;
use silk2048::{Direction, Size};

use super::rig::{FRAME, Rig, circled, dealt, set_up};
use crate::app::action::{Action, PlayAction, ReplayAction, Setting};
use crate::app::layout::Layout;
use crate::app::tiles::geometry::Geometry;
use crate::app::tiles::pop::Face;
use crate::app::tiles::slide::Slide;
use crate::app::tiles::{GridTile, Home, Parts, point};

const ONE_TILE: &str = "0 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0";

/// Holds in every frame.
fn assert_entities_are_the_grid(rig: &mut Rig) {
    let mut tiles: Vec<_> =
        rig.all::<(&Home, &GridTile), ()>().iter().map(|(home, tile)| (home.0, tile.0)).collect();
    tiles.sort();
    assert_eq!(tiles, rig.shown().board().tiles().collect::<Vec<_>>());
}

/// Holds at rest: each tile is laid out in its cell, whole, with its number, and there are no others.
fn assert_picture_is_the_grid(rig: &mut Rig) {
    assert_entities_are_the_grid(rig);
    let (geometry, pixel) = (*rig.resource::<Geometry>(), rig.resource::<Layout>().pixel);
    for entity in rig.all::<Entity, With<Slide>>() {
        let world = rig.app.world();
        let (home, parts) = (world.get::<Home>(entity).unwrap().0, world.get::<Parts>(entity).unwrap());
        let tile = world.get::<GridTile>(entity).expect("no ghost is left").0;
        let centre =
            geometry.board.min + geometry.border + point(home) * geometry.pitch + geometry.tile / 2.0;
        let drawn = world.get::<UiGlobalTransform>(parts.face).unwrap();
        assert!(drawn.translation.distance(centre / pixel) < 1.5, "{tile} at {home:?}");
        assert_eq!(drawn.matrix2, Mat2::IDENTITY);
        assert_eq!(world.get::<Text>(parts.label).unwrap().0, geometry.label(tile).0);
    }
}

fn place_of_eight(rig: &mut Rig) -> Vec2 {
    rig.all::<(&GridTile, &Slide), ()>().iter().find(|(tile, _)| tile.0.value() == 8).unwrap().1.drawn_at()
}

#[test]
fn tiles_equal_the_grid_after_any_mix_of_actions_frame_times_and_resizes() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2048);
    let mut rig = Rig::playing(dealt(4, 1));
    let sizes: Vec<_> = Size::all().collect();
    for round in 0..400 {
        for _ in 0..random.random_range(0..4) {
            let action = match random.random_range(0..100) {
                ..62 => Action::Push(*Direction::ALL.choose(&mut random).unwrap()),
                62..80 => Action::Play(PlayAction::Undo),
                80..90 => Action::Play(PlayAction::Redo),
                90..92 => Action::Play(PlayAction::New(sizes.choose(&mut random).copied())),
                92 => Action::Play(PlayAction::GoBack),
                93 => Action::Set(Setting::Motion(
                    *[Motion::Normal, Motion::Fast, Motion::Off].choose(&mut random).unwrap(),
                )),
                94 => Action::Replay(ReplayAction::Open { game: None, reviewed: false }),
                95 => Action::Replay(ReplayAction::Scrub(random.random())),
                _ => Action::Show(crate::app::screen::Screen::Play),
            };
            rig.app.world_mut().write_message(action);
        }
        if random.random_ratio(1, 15) {
            let density = *[1.0, 1.25, 3.0].choose(&mut random).unwrap();
            rig.resize(random.random_range(240..1400), random.random_range(320..1000), density);
        }
        rig.frame_after(Duration::from_millis(*[0, 4, 16, 16, 33, 80, 900].choose(&mut random).unwrap()));
        assert_entities_are_the_grid(&mut rig);
        if round % 16 == 15 {
            rig.act(Action::Replay(ReplayAction::Step(0)));
            rig.settle();
            assert_picture_is_the_grid(&mut rig);
        }
    }
}

#[test]
fn the_first_slide_after_a_rest_plays_in_full() {
    let mut rig = Rig::playing(set_up(ONE_TILE));
    rig.tap_key(KeyCode::ArrowLeft, "");
    rig.frame_after(Duration::from_secs(10));
    let mut columns = vec![place_of_eight(&mut rig).x];
    while columns.last() != Some(&0.0) {
        assert!(rig.is_awake);
        rig.frame();
        columns.push(place_of_eight(&mut rig).x);
    }
    assert_eq!((columns[0], columns.len()), (3.0, 8));
    let steps: Vec<_> = columns.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert!(steps.is_sorted_by(|faster, slower| faster > slower), "it eases out: {steps:?}");
}

#[test]
fn a_tile_caught_in_mid_slide_goes_on_from_where_it_is_drawn() {
    for interruption in [Action::Push(Direction::Down), Action::Play(PlayAction::Undo)] {
        let mut rig = Rig::playing(set_up(ONE_TILE));
        rig.key(KeyCode::ArrowLeft);
        rig.frame_after(2 * FRAME);
        let caught = place_of_eight(&mut rig);
        assert!(0.5 < caught.x && caught.x < 2.5);

        rig.app.world_mut().write_message(interruption);
        rig.frame_after(Duration::ZERO);
        assert!(place_of_eight(&mut rig).distance(caught) < 1e-4);
        rig.settle();
        assert_picture_is_the_grid(&mut rig);
    }
}

#[test]
fn a_merge_shows_its_new_number_as_it_lands_and_pops() {
    let mut rig = Rig::playing(set_up("8 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.key(KeyCode::ArrowLeft);
    let face =
        rig.all::<(&GridTile, &Parts), ()>().iter().find(|(tile, _)| tile.0.value() == 16).unwrap().1.face;
    let mut faces = Vec::new();
    for _ in 0..20 {
        faces.push(*rig.app.world().get::<Face>(face).unwrap());
        rig.frame();
    }
    assert_eq!([0, 4, 6].map(|frame| faces[frame].shown.value()), [8, 8, 16]);
    let peak = faces.iter().map(|face| face.scale).fold(0.0, f32::max);
    assert!((1.13..=1.15).contains(&peak) && faces[19].scale == 1.0, "{peak}");
}

#[test]
fn every_speed_gives_the_same_game_and_off_animates_nothing() {
    for motion in [Motion::Normal, Motion::Fast, Motion::Off] {
        let mut rig = Rig::playing(dealt(4, 3));
        rig.act(Action::Set(Setting::Motion(motion)));
        for direction in circled(dealt(4, 3), 30).moves() {
            rig.act(Action::Push(direction));
            assert_eq!(rig.all::<&TweenAnim, ()>().is_empty(), motion == Motion::Off);
        }
        if motion != Motion::Off {
            rig.settle();
        }
        assert_eq!(rig.game(), &circled(dealt(4, 3), 30));
        assert_picture_is_the_grid(&mut rig);
    }
}

#[test]
fn play_and_resizes_leave_no_entities_or_font_atlases_behind() {
    let mut rig = Rig::playing(dealt(5, 1));
    let mut counts = Vec::new();
    for lap in 0..3 {
        for (step, direction) in (0..).zip(circled(dealt(5, 1), 40).moves()) {
            rig.resize(300 + 23 * step + 7 * lap, 500 + 17 * step, 1.0);
            rig.act(Action::Push(direction));
        }
        (0..40).for_each(|_| _ = rig.app.world_mut().write_message(Action::Play(PlayAction::Undo)));
        rig.settle();
        for width in [541, 540] {
            rig.resize(width, 750, 1.0);
            rig.settle();
        }
        counts.push((rig.all::<Entity, ()>().len(), rig.resource::<bevy::text::FontAtlasSet>().len()));
    }
    assert_eq!(counts[1], counts[2]);
}
