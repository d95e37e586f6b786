//! Fingers on a screen, and mouse drags.

use std::time::Duration;

use silk2048::{
    Direction,
    gesture::{Release, Swipe},
};

const START: [f32; 2] = [100.0, 200.0];

fn by(x: f32, y: f32) -> [f32; 2] {
    [START[0] + x, START[1] + y]
}

fn pressed(id: u64) -> Swipe {
    let mut swipe = Swipe::default();
    swipe.press(id, START, Duration::ZERO);
    swipe
}

#[test]
fn the_larger_axis_decides_at_28_px() {
    for (at, expected) in [
        (by(28.0, 27.0), Some(Direction::Right)),
        (by(-28.0, 27.0), Some(Direction::Left)),
        (by(27.0, -28.0), Some(Direction::Up)),
        (by(-27.0, 28.0), Some(Direction::Down)),
        (by(27.9, 27.9), None),
    ] {
        assert_eq!(pressed(1).drag(1, at), expected, "{at:?}");
    }
}

#[test]
fn a_press_swipes_once_however_far_it_goes() {
    let mut swipe = pressed(1);
    assert_eq!(swipe.drag(1, by(30.0, 0.0)), Some(Direction::Right));
    assert_eq!(swipe.drag(1, by(300.0, 0.0)), None);
    assert_eq!(swipe.drag(1, by(0.0, 300.0)), None);
    assert_eq!(swipe.release(1, START), None, "coming back does not make it a tap");
}

#[test]
fn a_wobble_does_not_decide() {
    let mut swipe = pressed(1);
    assert_eq!(swipe.drag(1, by(0.0, -8.0)), None);
    assert_eq!(swipe.drag(1, by(80.0, -8.0)), Some(Direction::Right));
}

#[test]
fn a_tap_is_where_the_finger_landed() {
    let mut swipe = pressed(1);
    assert_eq!(swipe.drag(1, by(5.0, 5.0)), None);
    assert_eq!(swipe.release(1, by(12.0, 5.0)), Some(Release::Tap(START)));
    assert_eq!(swipe.release(1, START), None);
}

#[test]
fn a_flick_may_cross_only_as_it_lifts() {
    assert_eq!(pressed(1).release(1, by(0.0, -60.0)), Some(Release::Swipe(Direction::Up)));
}

#[test]
fn a_pinch_neither_swipes_nor_taps() {
    let mut swipe = pressed(1);
    swipe.press(2, by(50.0, 0.0), Duration::ZERO);
    assert_eq!(swipe.drag(1, by(-90.0, 0.0)), None);
    assert_eq!(swipe.drag(2, by(140.0, 0.0)), None);
    assert_eq!(swipe.release(2, by(50.0, 0.0)), None);
    assert_eq!(swipe.drag(1, by(-200.0, 0.0)), None, "the finger left behind is still pinching");
    assert_eq!(swipe.release(1, START), None);
}

#[test]
fn swipes_resume_once_every_finger_has_lifted() {
    let mut swipe = pressed(1);
    swipe.press(2, START, Duration::ZERO);
    assert_eq!(swipe.release(1, START), None);
    swipe.press(3, START, Duration::ZERO);
    assert_eq!(swipe.release(3, by(90.0, 0.0)), None);
    swipe.cancel(2);
    swipe.press(4, START, Duration::ZERO);
    assert_eq!(swipe.drag(4, by(90.0, 0.0)), Some(Direction::Right));
}

#[test]
fn a_cancelled_touch_does_nothing() {
    let mut swipe = pressed(1);
    swipe.cancel(1);
    assert_eq!(swipe.drag(1, by(90.0, 0.0)), None);
    assert_eq!(swipe.release(1, START), None);
}

#[test]
fn a_hovering_pointer_does_not_disturb_a_pressed_one() {
    let mut swipe = pressed(1);
    assert_eq!(swipe.drag(2, by(90.0, 0.0)), None);
    assert_eq!(swipe.release(2, START), None);
    assert_eq!(swipe.drag(1, by(0.0, 90.0)), Some(Direction::Down));
}

#[test]
fn a_press_whose_release_was_lost_starts_again() {
    let mut swipe = pressed(1);
    swipe.press(1, by(100.0, 0.0), Duration::ZERO);
    assert_eq!(swipe.drag(1, by(60.0, 0.0)), Some(Direction::Left));
}

#[test]
fn a_swipe_too_short_to_move_is_no_tap_either() {
    assert_eq!(pressed(1).release(1, by(26.0, 0.0)), None);
    let mut swipe = pressed(1);
    assert_eq!(swipe.drag(1, by(0.0, 13.0)), None);
    assert_eq!(swipe.release(1, START), None);
}

#[test]
fn a_resting_finger_leaves_another_free_to_swipe() {
    let mut swipe = pressed(1);
    for millis in [200, 260, 900] {
        swipe.press(2, START, Duration::from_millis(millis));
        assert_eq!(swipe.release(2, by(90.0, 0.0)), Some(Release::Swipe(Direction::Right)));
    }
    assert_eq!(swipe.release(1, START), None, "lifting the resting finger presses nothing");
}

#[test]
fn two_thumbs_may_overlap() {
    let mut swipe = pressed(1);
    assert_eq!(swipe.drag(1, by(-40.0, 0.0)), Some(Direction::Left));
    swipe.press(2, START, Duration::from_millis(90));
    assert_eq!(swipe.drag(2, by(0.0, 40.0)), Some(Direction::Down));
}
