//! The replay and its review.

use bevy::prelude::*;
use silk2048::controller::{Action, ReplayAction, Screen};
use silk2048::review::Reviewer;
use silk2048::solver::Weights;

use super::harness::{BRINK, Harness, circled, dealt, set_up};

fn cursor(harness: &Harness) -> usize {
    harness.controller().replay().unwrap().cursor()
}

#[test]
fn accuracy_is_rounded_down_as_in_the_console() {
    let game = circled(dealt(4, 1), 2);
    let accuracy = Reviewer::new(&game, Weights::built_in()).finish().accuracy;
    assert!(accuracy.round() > accuracy, "this game must tell the two roundings apart");
    let mut harness = Harness::playing(game);
    harness.act(Action::Replay(ReplayAction::Open { game: None, reviewed: true }));
    while harness.think() {}
    harness.expect(&format!("{}%", accuracy.floor()));
}

#[test]
fn after_a_loss_the_review_shows_and_says_the_blunder_and_offers_another_try() {
    let mut harness = Harness::playing(set_up(BRINK));
    harness.key(KeyCode::ArrowLeft);
    harness.press("Review");
    harness.expect("Reviewing");
    while harness.think() {}
    for text in ["Accuracy", "Move 1: blunder", "90% chance of losing at once", "Right (best)"] {
        harness.expect(text);
    }
    assert_eq!(harness.said(), "After move 0. Score 0. Move 1: blunder");
    harness.press("Try again from here");
    assert_eq!((harness.game().board(), harness.screen()), (set_up(BRINK).board(), Screen::Play));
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
