use std::time::Duration;

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy_tweening::TweenAnim;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use silk2048::store::Motion;
use silk2048::{Direction, Size};

use super::coach::lost_game;
use super::harness::{FRAME, Harness, circled, dealt, set_up};
use crate::app::tiles::pop::Face;
use crate::app::tiles::slide::DrawnPlace;
use crate::app::tiles::{GridTile, Parts, RestingCell};
use crate::app::ui::{BoardPlace, WindowLayout};
use silk2048::controller::{Action, GameAction, ReplayAction, Screen, Setting};

const ONE_TILE: &str = "0 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0";

/// Holds in every frame.
fn assert_entities_are_the_grid(harness: &mut Harness) {
    let mut tiles: Vec<_> =
        harness.all::<(&RestingCell, &GridTile), ()>().iter().map(|(home, tile)| (home.0, tile.0)).collect();
    tiles.sort();
    assert_eq!(tiles, harness.controller().shown_position().board.tiles().collect::<Vec<_>>());
}

/// Holds at rest: each tile is laid out in its cell, whole, with its number, and there are no others.
fn assert_picture_is_the_grid(harness: &mut Harness) {
    assert_entities_are_the_grid(harness);
    let (geometry, pixel) = (*harness.resource::<BoardPlace>(), harness.resource::<WindowLayout>().pixel);
    for entity in harness.all::<Entity, With<DrawnPlace>>() {
        let world = harness.app.world();
        let (home, parts) =
            (world.get::<RestingCell>(entity).unwrap().0, world.get::<Parts>(entity).unwrap());
        let tile = world.get::<GridTile>(entity).expect("no ghost is left").0;
        let centre = vec2(geometry.area.left, geometry.area.top) + Vec2::from(geometry.cell(home).centre());
        let drawn = world.get::<UiGlobalTransform>(parts.face).unwrap();
        assert!(drawn.translation.distance(centre / pixel) < 1.5, "{tile} at {home:?}");
        assert_eq!(drawn.matrix2, Mat2::IDENTITY);
        assert_eq!(world.get::<Text>(parts.label).unwrap().0, geometry.label(tile).0);
    }
}

fn place_of_eight(harness: &mut Harness) -> Vec2 {
    harness
        .all::<(&GridTile, &DrawnPlace), ()>()
        .iter()
        .find(|(tile, _)| tile.0.value() == 8)
        .unwrap()
        .1
        .point()
}

#[test]
fn tiles_equal_the_grid_after_any_mix_of_actions_frame_times_and_resizes() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2048);
    let mut harness = Harness::playing(dealt(4, 1));
    let sizes = Size::all().collect::<Vec<_>>();
    for round in 0..400 {
        for _ in 0..random.random_range(0..4) {
            let action = match random.random_range(0..100) {
                ..62 => Action::Move(*Direction::ALL.choose(&mut random).unwrap()),
                62..80 => Action::Undo,
                80..90 => Action::Redo,
                90..92 => Action::Game(GameAction::New(sizes.choose(&mut random).copied())),
                92 => Action::Game(GameAction::GoBack),
                93 => Action::Set(Setting::Motion(
                    *[Motion::Normal, Motion::Fast, Motion::Off].choose(&mut random).unwrap(),
                )),
                94 => Action::OpenReplay(None),
                95 => Action::Replay(ReplayAction::GoTo(random.random_range(0..200))),
                _ => Action::Show(Screen::Play),
            };
            harness.queue(action);
        }
        if random.random_ratio(1, 30) {
            let density = *[1.0, 1.25, 2.0].choose(&mut random).unwrap();
            harness.resize(random.random_range(240..1400), random.random_range(320..1000), density);
        }
        harness.frame_after(Duration::from_millis(*[0, 4, 16, 16, 33, 80, 900].choose(&mut random).unwrap()));
        assert_entities_are_the_grid(&mut harness);
        if round % 16 == 15 {
            harness.act(Action::Replay(ReplayAction::Step(0)));
            harness.settle();
            assert_picture_is_the_grid(&mut harness);
        }
    }
}

#[test]
fn the_first_slide_after_a_rest_plays_in_full() {
    let mut harness = Harness::playing(set_up(ONE_TILE));
    harness.queue_key(KeyCode::ArrowLeft, "");
    harness.frame_after(Duration::from_secs(10));
    let mut columns = vec![place_of_eight(&mut harness).x];
    while columns.last() != Some(&0.0) {
        assert!(harness.wants_frame);
        harness.frame();
        columns.push(place_of_eight(&mut harness).x);
    }
    assert_eq!((columns[0], columns.len()), (3.0, 8));
    let steps: Vec<_> = columns.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert!(steps.is_sorted_by(|faster, slower| faster > slower), "it eases out: {steps:?}");
}

#[test]
fn a_tile_caught_in_mid_slide_goes_on_from_where_it_is_drawn() {
    for interruption in [Action::Move(Direction::Down), Action::Undo] {
        let mut harness = Harness::playing(set_up(ONE_TILE));
        harness.key(KeyCode::ArrowLeft);
        harness.frame_after(2 * FRAME);
        let caught = place_of_eight(&mut harness);
        assert!(0.5 < caught.x && caught.x < 2.5);

        harness.queue(interruption);
        harness.frame_after(Duration::ZERO);
        assert!(place_of_eight(&mut harness).distance(caught) < 1e-4);
        harness.settle();
        assert_picture_is_the_grid(&mut harness);
    }
}

#[test]
fn the_tiles_are_the_games_again_after_its_review() {
    let mut harness = Harness::playing(lost_game());
    harness.settle();
    while harness.think() {}
    for action in [Action::OpenReview(None), Action::Replay(ReplayAction::Watch), Action::Back, Action::Back]
    {
        harness.act(action);
        harness.settle();
        assert_entities_are_the_grid(&mut harness);
    }
    assert_eq!(harness.screen(), Screen::Play);
    assert_picture_is_the_grid(&mut harness);
}

#[test]
fn a_merge_shows_its_new_number_as_it_lands_and_pops() {
    let mut harness = Harness::playing(set_up("8 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0"));
    harness.key(KeyCode::ArrowLeft);
    let face = harness
        .all::<(&GridTile, &Parts), ()>()
        .iter()
        .find(|(tile, _)| tile.0.value() == 16)
        .unwrap()
        .1
        .face;
    let mut faces = Vec::new();
    for _ in 0..20 {
        faces.push(*harness.app.world().get::<Face>(face).unwrap());
        harness.frame();
    }
    assert_eq!([0, 4, 6].map(|frame| faces[frame].shown.value()), [8, 8, 16]);
    let peak = faces.iter().map(|face| face.scale).fold(0.0, f32::max);
    assert!((1.13..=1.15).contains(&peak) && faces[19].scale == 1.0, "{peak}");
}

#[test]
fn every_speed_gives_the_same_game_and_off_animates_nothing() {
    for motion in [Motion::Normal, Motion::Fast, Motion::Off] {
        let mut harness = Harness::playing(dealt(4, 3));
        harness.act(Action::Set(Setting::Motion(motion)));
        for direction in circled(dealt(4, 3), 30).moves() {
            harness.act(Action::Move(direction));
            assert_eq!(harness.all::<&TweenAnim, ()>().is_empty(), motion == Motion::Off);
        }
        if motion != Motion::Off {
            harness.settle();
        }
        assert_eq!(harness.game(), &circled(dealt(4, 3), 30));
        assert_picture_is_the_grid(&mut harness);
    }
}

#[test]
fn play_and_resizes_leave_no_entities_and_few_glyphs_behind() {
    let mut harness = Harness::playing(dealt(5, 1));
    let mut counts = Vec::new();
    for lap in 0..3 {
        for (step, direction) in (0..).zip(circled(dealt(5, 1), 10).moves()) {
            harness.resize(300 + 61 * step + 17 * lap, 500 + 43 * step, 1.0);
            harness.act(Action::Move(direction));
        }
        (0..10).for_each(|_| harness.queue(Action::Undo));
        harness.settle();
        for width in [541, 540] {
            harness.resize(width, 750, 1.0);
            harness.settle();
        }
        counts.push(harness.all::<Entity, ()>().len());
        // Bevy alone would keep a megabyte for each of the hundred and more sizes.
        let glyph_bytes = harness.resource::<FontAtlasSet>().total_bytes(harness.resource());
        assert!(glyph_bytes < 3_000_000, "{glyph_bytes}");
    }
    assert_eq!(counts[1], counts[2]);
}
