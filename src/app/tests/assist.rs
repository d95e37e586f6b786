use std::time::Duration;

use bevy::prelude::*;

use super::rig::{Rig, dealt, set_up};
use crate::app::action::{Action, AssistAction};
use crate::app::platform::{Arrival, Errand, PasteAs};
use crate::app::play::Play;
use crate::app::screen::Screen;

/// Right is safe, and left nearly always loses.
pub const BRINK: &str = "128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64";

fn autoplay_for(rig: &mut Rig, frames: usize) {
    for _ in 0..frames {
        if !rig.think() {
            rig.frame();
        }
    }
}

#[test]
fn a_hint_shows_its_direction_marks_the_game_and_goes_with_the_next_move() {
    let mut rig = Rig::playing(set_up(BRINK));
    rig.key(KeyCode::KeyT);
    assert!(rig.think());
    rig.expect("Hint: right.");
    rig.expect("→");
    rig.key(KeyCode::ArrowRight);
    assert!(!rig.shows("Hint: "));
    rig.restarted().expect("with hints");
}

#[test]
fn a_hint_says_when_another_way_is_nearly_as_good() {
    let mut rig = Rig::playing(set_up("4 4/0 0"));
    rig.key(KeyCode::KeyT);
    rig.think();
    rig.expect("is nearly as good");
}

#[test]
fn a_key_does_not_wait_for_the_solver_whose_late_answer_is_dropped() {
    let mut rig = Rig::playing(set_up("0 2/0 0"));
    rig.key(KeyCode::KeyT);
    rig.key(KeyCode::ArrowLeft);
    assert_eq!(rig.game().moves_played(), 1);
    assert!(rig.think());
    assert!(!rig.shows("Hint: ") && !rig.shows("with hints"));
}

#[test]
fn autoplay_keeps_its_pace_pauses_and_gives_the_game_back_to_be_undone() {
    let mut rig = Rig::playing(dealt(3, 1));
    rig.key(KeyCode::KeyP);
    rig.expect("5 moves a second");
    autoplay_for(&mut rig, 60);
    assert_eq!(rig.game().moves_played(), 5);

    rig.key(KeyCode::KeyP);
    autoplay_for(&mut rig, 30);
    assert_eq!(rig.game().moves_played(), 5);

    rig.key(KeyCode::KeyP);
    rig.key(KeyCode::Escape);
    autoplay_for(&mut rig, 30);
    assert_eq!((rig.game().moves_played(), rig.screen()), (5, Screen::Play));
    rig.expect("with autoplay");
    rig.key(KeyCode::KeyU);
    assert_eq!((rig.game().moves_played(), rig.resource::<Play>().session.best()), (4, 0));
}

#[test]
fn autoplay_does_not_go_on_into_a_game_that_is_opened() {
    let mut rig = Rig::playing(dealt(3, 1));
    rig.key(KeyCode::KeyP);
    autoplay_for(&mut rig, 20);
    rig.arrive(Arrival::pasted(BRINK.into(), PasteAs::Game));
    autoplay_for(&mut rig, 30);
    assert_eq!(rig.game().board(), set_up(BRINK).board());
    assert!(!rig.shows("moves a second"));
}

#[test]
fn at_full_speed_autoplay_finishes_a_game_and_comes_to_rest() {
    let mut rig = Rig::playing(dealt(2, 1));
    (0..4).for_each(|_| rig.act(Action::Assist(AssistAction::Faster)));
    rig.key(KeyCode::KeyP);
    rig.expect("Full speed");
    autoplay_for(&mut rig, 40);
    rig.settle();
    rig.expect("No moves left");
}

#[test]
fn fast_play_does_not_pile_up_sounds_and_mute_is_silent() {
    let mut rig = Rig::playing(dealt(8, 1));
    let sounds_in_a_second = |rig: &mut Rig| {
        for key in [KeyCode::ArrowLeft, KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::ArrowUp].repeat(10)
        {
            rig.tap_key(key, "");
            rig.frame_after(Duration::from_millis(25));
        }
        let samples = |errand| if let Errand::Sound(samples) = errand { Some(samples) } else { None };
        rig.errands.drain(..).filter_map(samples).collect::<Vec<_>>()
    };
    let sounds = sounds_in_a_second(&mut rig);
    assert_eq!(sounds.len(), 10);
    for samples in sounds {
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.01..0.5).contains(&peak) && samples[0] == 0.0 && samples.last().unwrap().abs() < 1e-4);
    }
    rig.key(KeyCode::KeyM);
    assert!(sounds_in_a_second(&mut rig).is_empty());
}
