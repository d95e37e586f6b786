use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use silk2048::Direction;

use super::rig::{Rig, circled, dealt, set_up};
use crate::app::input::hold::{INTERVAL, PAUSE};
use crate::app::screen::Screen;
use crate::app::ui::gain::Gain;

const ARROWS: [KeyCode; 4] = [KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::ArrowUp, KeyCode::ArrowDown];

#[test]
fn twenty_keys_in_one_frame_all_apply_in_order_in_that_frame() {
    let (mut rig, expected) = (Rig::playing(dealt(4, 1)), circled(dealt(4, 1), 20));
    expected.moves().for_each(|direction| rig.tap_key(ARROWS[direction as usize], ""));
    rig.frame();
    assert_eq!(rig.game(), &expected);
}

#[test]
fn moves_follow_the_keys_place_and_shortcuts_its_letter() {
    use KeyCode::{KeyA, KeyD, KeyH, KeyJ, KeyK, KeyL, KeyS, KeyW, KeyY, KeyZ};
    let mut rig = Rig::playing(dealt(8, 1));
    // AZERTY has Z where a US keyboard has W, and Q where it has A.
    let keys = [
        (KeyW, "z"),
        (KeyA, "q"),
        (KeyS, "s"),
        (KeyD, "d"),
        (KeyK, "k"),
        (KeyH, "h"),
        (KeyJ, "j"),
        (KeyL, "l"),
    ];
    keys.into_iter().for_each(|(place, letter)| rig.tap_key(place, letter));
    rig.frame();
    assert_eq!(rig.game().moves().map(Direction::letter).collect::<String>(), "ULDRULDR");

    rig.stroke(KeyCode::ControlLeft, Key::Control, Pressed);
    for (place, letter, played) in [(KeyW, "z", 7), (KeyZ, "я", 6), (KeyY, "y", 7)] {
        rig.tap_key(place, letter);
        rig.frame();
        assert_eq!(rig.game().moves_played(), played, "Ctrl+{letter}");
    }
    rig.stroke(KeyCode::ShiftLeft, Key::Shift, Pressed);
    rig.tap_key(KeyW, "Z");
    rig.frame();
    assert_eq!(rig.game().moves_played(), 8);
}

#[test]
fn a_held_key_repeats_after_a_pause_until_it_is_let_go() {
    let mut rig = Rig::playing(circled(dealt(4, 1), 30));
    rig.stroke(KeyCode::KeyU, Key::Character("u".into()), Pressed);
    let instant = Duration::from_millis(1);
    for (wait, played) in
        [(instant, 29), (PAUSE - instant, 29), (instant, 28), (INTERVAL - instant, 28), (instant, 27)]
    {
        rig.frame_after(wait);
        assert_eq!((rig.game().moves_played(), rig.is_awake), (played, true));
    }
    rig.stroke(KeyCode::KeyU, Key::Character("u".into()), Released);
    rig.frame_after(PAUSE);
    assert_eq!(rig.game().moves_played(), 27);
}

#[test]
fn the_win_shows_once_outlasts_a_held_key_and_goes_with_a_move() {
    let mut rig = Rig::playing(set_up("1024 1024 2 2/0 0 0 2/0 0 0 0/0 0 0 0"));
    rig.stroke(KeyCode::ArrowLeft, Key::ArrowLeft, Pressed);
    rig.settle();
    assert_eq!(rig.game().moves_played(), 1);
    rig.expect("You made 2048!");
    rig.key(KeyCode::ArrowDown);
    assert!(rig.game().moves_played() == 2 && !rig.shows("You made"));
}

#[test]
fn a_win_on_the_last_move_shows_both_and_can_be_undone() {
    let mut rig = Rig::playing(set_up("16 16/64 8"));
    let mut rig_that_wins = Rig::playing(set_up("16 16/8 4"));
    rig.key(KeyCode::ArrowLeft);
    assert!(rig.shows("No moves left") && !rig.shows("You made"));

    rig_that_wins.key(KeyCode::ArrowLeft);
    rig_that_wins.expect("You made 32!");
    rig_that_wins.expect("No moves left");
    rig_that_wins.press("Undo");
    assert!(rig_that_wins.game().score() == 0 && !rig_that_wins.shows("No moves left"));
}

#[test]
fn moves_after_the_end_change_nothing() {
    let lost = circled(dealt(3, 1), usize::MAX);
    let mut rig = Rig::playing(lost.clone());
    ARROWS.into_iter().for_each(|arrow| rig.key(arrow));
    assert_eq!((rig.game(), rig.screen()), (&lost, Screen::Play));
    rig.expect("No moves left");
}

#[test]
fn the_first_run_says_how_to_play_until_a_move_is_made() {
    let mut rig = Rig::playing(set_up("0 2/0 0"));
    rig.expect("Use the arrow keys");
    rig.press("Menu");
    rig.press("Back");
    rig.expect("Swipe to join");
    rig.key(KeyCode::ArrowLeft);
    let mut rig = rig.restarted();
    assert!(!rig.shows("to join"));
    rig.tap_key(KeyCode::Slash, "?");
    rig.frame();
    assert_eq!(rig.screen(), Screen::Keys);
}

#[test]
fn undo_and_a_new_game_take_the_floating_points_away() {
    for key in [KeyCode::KeyU, KeyCode::KeyN] {
        let mut rig = Rig::playing(set_up("2 2 0/0 0 0/0 0 0"));
        rig.key(KeyCode::ArrowLeft);
        assert_eq!(rig.all::<Entity, With<Gain>>().len(), 1);
        rig.key(key);
        assert_eq!(rig.all::<Entity, With<Gain>>().len(), 0);
    }
}
