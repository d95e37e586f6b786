//! Nothing is cut off, at any size, in any language.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use silk2048::{Board, Game, Position, Size};

use super::assist::BRINK;
use super::rig::{Rig, circled, dealt, set_up};
use crate::app::action::{Action, AssistAction, PlayAction, ReplayAction, Setting};
use crate::app::layout::Layout;
use crate::app::platform::{Arrival, Surroundings};
use crate::app::screen::Screen;
use crate::app::shelf::Shelf;
use crate::app::tiles::Parts;
use crate::app::tiles::geometry::Geometry;
use crate::app::ui::controls::Control;
use crate::app::words::LANGUAGES;

const WINDOWS: [(u32, u32, f32); 5] =
    [(240, 320, 1.0), (320, 568, 2.0), (640, 360, 3.0), (1280, 800, 1.0), (3840, 2160, 1.0)];

fn bounds(world: &World, entity: Entity) -> Rect {
    let centre = world.get::<UiGlobalTransform>(entity).unwrap().translation;
    Rect::from_center_size(centre, world.get::<ComputedNode>(entity).unwrap().size())
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.5).union(inner) == outer.inflate(1.5)
}

/// Every text is inside all that holds it, and every control inside the window, or a list that scrolls.
fn misfits(rig: &mut Rig) -> Vec<String> {
    let (views, mut misfits) = (rig.views(), Vec::new());
    let world = rig.app.world();
    for view in views {
        let text = world.get::<TextLayoutInfo>(view);
        if text.is_none() && world.get::<Control>(view).is_none() {
            continue;
        }
        let mut own = bounds(world, view);
        own.max = own.max.max(own.min + text.map_or(Vec2::ZERO, |text| text.size * text.scale_factor - 3.0));
        for holder in std::iter::successors(Some(view), |&child| Some(world.get::<ChildOf>(child)?.0)).skip(1)
        {
            let outer = bounds(world, holder);
            if world.get::<Node>(holder).unwrap().overflow.y == OverflowAxis::Scroll {
                (own.min.y, own.max.y) = (outer.center().y, outer.center().y);
            }
            if !holds(outer, own) {
                misfits.push(format!("{:?} at {own:?} sticks out of {outer:?}", world.get::<Text>(view)));
                break;
            }
        }
    }
    misfits
}

#[test]
fn every_screen_fits_every_window_in_every_language() {
    let mut rig = Rig::playing(circled(set_up(BRINK), usize::MAX));
    let mut faults = Vec::new();
    let mut check = |rig: &mut Rig, name: &str| {
        for (&(language, _), (width, height, density)) in
            LANGUAGES.iter().flat_map(|language| WINDOWS.map(|size| (language, size)))
        {
            rig.app.world_mut().resource_mut::<Surroundings>().into_inner().language = language.into();
            rig.resize(width, height, density);
            rig.frame();
            rig.frame();
            faults.extend(
                misfits(rig).iter().map(|fault| format!("{name}, {language}, {width}×{height}: {fault}")),
            );
        }
    };
    rig.app.world_mut().resource_mut::<Surroundings>().prefers_stillness = true;
    check(&mut rig, "game over");
    rig.act(Action::Replay(ReplayAction::Open { game: None, reviewed: true }));
    check(&mut rig, "reviewing");
    while rig.think() {}
    check(&mut rig, "review");
    for screen in
        [Screen::Menu, Screen::Settings, Screen::Keys, Screen::Share(None), Screen::Statistics, Screen::Games]
    {
        rig.act(Action::Show(screen));
        check(&mut rig, &format!("{screen:?}"));
    }
    rig.act(Action::Show(Screen::Kept(rig.resource::<Shelf>().games()[0].id)));
    check(&mut rig, "a kept game");

    rig.act(Action::Set(Setting::Arrows(true)));
    rig.act(Action::Play(PlayAction::New(Size::new(2).ok())));
    check(&mut rig, "a notice");
    rig.arrive(Arrival::pasted(
        r#"{"board":[[16,16],[0,0]],"score":123456789}"#.into(),
        crate::app::platform::PasteAs::Game,
    ));
    rig.act(Action::Assist(AssistAction::Hint));
    rig.think();
    check(&mut rig, "a hint");
    rig.act(Action::Push(silk2048::Direction::Left));
    check(&mut rig, "the win");
    rig.act(Action::Assist(AssistAction::ToggleAutoplay));
    rig.arrive(Arrival::Failed("save-failed", format!("/{}: full", "a-long-folder/".repeat(6))));
    check(&mut rig, "autoplay and an alert");
    assert!(faults.is_empty(), "{}", faults[..faults.len().min(12)].join("\n"));
}

#[test]
fn every_label_fits_its_tile_on_every_board() {
    let mut rig = Rig::playing(dealt(4, 1));
    rig.act(Action::Set(Setting::Motion(silk2048::store::Motion::Off)));
    for size in Size::all() {
        let values: Vec<_> = (1..=55).map(|rank| 1_u64 << rank).collect();
        for some in values.chunks(size.side().pow(2)) {
            let cells: Vec<_> = some.iter().copied().chain([0; 64]).take(size.side().pow(2)).collect();
            let board = Board::from_rows(&cells.chunks(size.side()).collect::<Vec<_>>()).unwrap();
            let game = Game::from_position(Position { board, score: 0 }, 1).unwrap();
            rig.arrive(Arrival::Shared(silk2048::share::Shared::Start(silk2048::Record::new(game))));
            for (width, height, density) in WINDOWS {
                rig.resize(width, height, density);
                rig.frame();
                let side = rig.resource::<Geometry>().tile / rig.resource::<Layout>().pixel;
                for label in rig.all::<&Parts, ()>().iter().map(|parts| parts.label).collect::<Vec<_>>() {
                    let drawn = bounds(rig.app.world(), label).size();
                    let text = rig.app.world().get::<Text>(label);
                    assert!(
                        drawn.x > 0.0 && drawn.max_element() <= 0.9 * side + 1.0,
                        "{text:?} on {size} at {width}×{height}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_board_stays_inside_the_safe_area_when_the_phone_turns_in_mid_slide() {
    let mut rig = Rig::playing(dealt(4, 1));
    rig.app.world_mut().resource_mut::<Surroundings>().unsafe_edges = [30.0, 20.0, 20.0, 20.0];
    for (direction, (width, height, density)) in circled(dealt(4, 1), 5).moves().zip(WINDOWS) {
        rig.act(Action::Push(direction));
        rig.resize(width, height, density);
        rig.frame();
        let (min, max) = (vec2(20.0, 30.0), uvec2(width, height).as_vec2() - 20.0);
        for tile in rig.all::<Entity, Or<(With<Parts>, With<Control>)>>() {
            assert!(
                holds(Rect { min: min * density, max: max * density }, bounds(rig.app.world(), tile)),
                "{width}×{height}"
            );
        }
    }
    assert_eq!(rig.game(), &circled(dealt(4, 1), 5));
}

#[test]
fn the_whole_menu_is_in_sight_on_a_small_phone_either_way_up() {
    for (width, height) in [(320, 568), (640, 360)] {
        let mut rig = Rig::playing(dealt(4, 1));
        rig.resize(width, height, 1.0);
        rig.act(Action::Show(Screen::Menu));
        rig.settle();
        let window = Rect { min: Vec2::ZERO, max: uvec2(width, height).as_vec2() };
        for control in rig.all::<Entity, With<Control>>() {
            assert!(holds(window, bounds(rig.app.world(), control)), "{width}×{height}");
        }
    }
}
