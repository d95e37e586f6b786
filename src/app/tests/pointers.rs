use bevy::input::ButtonState;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use silk2048::Direction;
use silk2048::store::TrackpadSwipes;

use super::rig::{Rig, dealt, set_up};
use crate::app::action::{Action, Setting};
use crate::app::screen::Screen;
use crate::app::ui::scroll_mark::ScrollMark;

const MIDDLE: Vec2 = vec2(270.0, 400.0);

fn roomy() -> Rig {
    Rig::playing(set_up("0 0 0 0/0 8 0 0/0 0 16 0/0 0 0 0"))
}

fn moves(rig: &Rig) -> String {
    rig.game().moves().map(Direction::letter).collect()
}

fn touches(rig: &mut Rig, from: Vec2, events: &[(u64, TouchPhase, f32, f32)]) {
    for &(id, phase, x, y) in events {
        rig.touch(id, phase, from + vec2(x, y));
        rig.frame();
    }
}

/// The frames of a flick to the right, momentum included, from `first` on.
fn flick(rig: &mut Rig, frames: std::ops::Range<i32>) {
    for frame in frames {
        let (x, window) =
            (if frame < 5 { 8.0 * frame as f32 } else { 40.0 * 0.93_f32.powi(frame - 5) }, rig.window());
        rig.event(MouseWheel { unit: MouseScrollUnit::Pixel, x, y: 0.0, window, phase: Moved });
        rig.frame();
    }
}

#[test]
fn a_swipe_fires_once_at_the_threshold_and_not_on_the_first_wobble() {
    let mut rig = roomy();
    touches(&mut rig, MIDDLE, &[(0, Started, 0.0, 0.0), (0, Moved, 0.0, -8.0), (0, Moved, 27.0, -8.0)]);
    assert_eq!(moves(&rig), "");
    touches(&mut rig, MIDDLE, &[(0, Moved, 28.0, -8.0)]);
    assert_eq!(moves(&rig), "R");
    touches(&mut rig, MIDDLE, &[(0, Moved, 80.0, -8.0), (0, Moved, 80.0, 200.0), (0, Ended, 80.0, 200.0)]);
    assert_eq!(moves(&rig), "R");
}

#[test]
fn a_swipe_works_from_anywhere_and_presses_no_button() {
    let mut rig = roomy();
    for (from, x, y) in [(rig.place_of("New"), 0.0, -40.0), (vec2(3.0, 3.0), 40.0, 0.0)] {
        touches(&mut rig, from, &[(0, Started, 0.0, 0.0), (0, Moved, x, y), (0, Ended, 0.0, 0.0)]);
    }
    assert_eq!(moves(&rig), "UR");
}

#[test]
fn taps_pinches_and_cancelled_touches_move_nothing() {
    let mut rig = roomy();
    touches(&mut rig, MIDDLE, &[(0, Started, 0.0, 0.0), (0, Ended, 5.0, 5.0)]);
    touches(&mut rig, MIDDLE, &[(1, Started, 0.0, 0.0), (1, Canceled, 90.0, 0.0)]);
    let pinch =
        [(2, Started, 0.0, 0.0), (3, Started, 9.0, 0.0), (2, Moved, -90.0, 0.0), (3, Moved, 90.0, 0.0)];
    touches(&mut rig, MIDDLE, &pinch);
    touches(&mut rig, MIDDLE, &[(3, Ended, 90.0, 0.0), (2, Ended, -150.0, 0.0)]);
    assert_eq!(moves(&rig), "");
}

#[test]
fn a_mouse_drag_moves() {
    let mut rig = roomy();
    let window = rig.window();
    for (position, state) in
        [(MIDDLE, ButtonState::Pressed), (MIDDLE + vec2(0.0, 60.0), ButtonState::Released)]
    {
        rig.event(CursorMoved { window, position, delta: None });
        rig.event(MouseButtonInput { button: MouseButton::Left, state, window });
    }
    rig.frame();
    assert_eq!(moves(&rig), "D");
}

#[test]
fn a_press_begun_before_game_over_does_not_press_what_appears_under_it() {
    let mut rig = Rig::playing(set_up("16 16/64 8"));
    rig.key(KeyCode::ArrowLeft);
    rig.settle();
    let review = rig.place_of("Review");
    rig.press("Undo");

    rig.touch(0, Started, review);
    rig.key(KeyCode::ArrowLeft);
    rig.settle();
    touches(&mut rig, review, &[(0, Ended, 0.0, 0.0)]);
    assert_eq!(rig.screen(), Screen::Play);
}

#[test]
fn losing_the_focus_forgets_a_finger_that_never_lifted() {
    let mut rig = roomy();
    touches(&mut rig, MIDDLE, &[(0, Started, 0.0, 0.0)]);
    let window = rig.window();
    rig.event(bevy::window::WindowFocused { window, focused: false });
    touches(&mut rig, MIDDLE, &[(0, Moved, 90.0, 0.0), (1, Started, 0.0, 0.0), (1, Moved, -90.0, 0.0)]);
    assert_eq!(moves(&rig), "L");
}

#[test]
fn a_drag_in_a_menu_scrolls_it_and_neither_moves_nor_presses() {
    let mut rig = Rig::playing(dealt(4, 1));
    rig.resize(320, 400, 1.0);
    rig.act(Action::Show(Screen::Settings));
    rig.settle();
    let before = rig.place_of("Fast");
    touches(&mut rig, before, &[(0, Started, 0.0, 0.0), (0, Moved, 0.0, -60.0)]);
    assert!((before.y - rig.place_of("Fast").y - 60.0).abs() <= 1.0);
    touches(&mut rig, before, &[(0, Ended, 0.0, -60.0)]);
    assert_eq!(moves(&rig), "");
    assert_eq!(rig.resource::<crate::app::settings::Preferences>().0, default());
}

#[test]
fn a_mark_follows_a_list_that_is_too_long_for_the_window() {
    let mut rig = Rig::playing(dealt(4, 1));
    let mark = |rig: &mut Rig| {
        rig.settle();
        let (node, at) = rig.all::<(&ComputedNode, &UiGlobalTransform), With<ScrollMark>>()[0];
        Some(Rect::from_center_size(at.translation, node.size())).filter(|mark| !mark.is_empty())
    };
    assert_eq!(mark(&mut rig), None);
    rig.resize(320, 400, 1.0);
    rig.act(Action::Show(Screen::Settings));
    let at_top = mark(&mut rig).unwrap();
    touches(&mut rig, vec2(160.0, 300.0), &[(0, Started, 0.0, 0.0), (0, Moved, 0.0, -5000.0)]);
    let at_end = mark(&mut rig).unwrap();
    assert!(
        at_top.min.y < 100.0 && at_top.max.y < 300.0 && (360.0..=400.0).contains(&at_end.max.y),
        "{at_end:?}"
    );
    assert!(at_end.max.x <= 320.0);
    rig.resize(600, 840, 1.0);
    rig.act(Action::Show(Screen::Menu));
    assert_eq!(mark(&mut rig), None);
}

#[test]
fn a_trackpad_flick_is_one_move_as_the_setting_says() {
    for (setting, expected) in
        [(TrackpadSwipes::On, "R"), (TrackpadSwipes::Inverted, "L"), (TrackpadSwipes::Off, "")]
    {
        let mut rig = roomy();
        rig.act(Action::Set(Setting::Trackpad(setting)));
        flick(&mut rig, 0..50);
        assert_eq!(moves(&rig), expected);
    }
}

#[test]
fn momentum_left_over_from_a_menu_moves_nothing() {
    let mut rig = roomy();
    rig.key(KeyCode::Escape);
    flick(&mut rig, 0..8);
    rig.tap_key(KeyCode::Escape, "");
    flick(&mut rig, 8..50);
    assert_eq!((moves(&rig).as_str(), rig.screen()), ("", Screen::Play));
}
