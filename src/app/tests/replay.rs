use bevy::prelude::*;
use silk2048::controller::{Action, ReplayAction};

use super::harness::{Harness, circled, dealt};

fn cursor(harness: &Harness) -> usize {
    harness.controller().replay().unwrap().cursor()
}

#[test]
fn keys_buttons_and_the_timeline_move_through_a_replay() {
    let mut harness = Harness::playing(circled(dealt(5, 1), 200));
    harness.act(Action::Replay(ReplayAction::Open { game: None, reviewed: false }));
    harness.key(KeyCode::KeyP);
    harness.key(KeyCode::ArrowRight);
    harness.key(KeyCode::ArrowRight);
    assert_eq!(cursor(&harness), 3);
    harness.press("Move 3 of 200");
    assert_eq!(cursor(&harness), 100);
    let timeline = harness.control("Move 100 of 200");
    harness.request(accesskit::Action::Decrement, timeline);
    assert_eq!(cursor(&harness), 99);
    harness.press("To the end");
    assert_eq!(cursor(&harness), 200);
}
