//! Review, kept games and sharing.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use silk2048::Origin;
use silk2048::review::Reviewer;
use silk2048::solver::Weights;

use super::assist::BRINK;
use super::rig::{Rig, TODAY, circled, dealt, set_up};
use crate::app::action::{Action, ReplayAction, ShareAction};
use crate::app::platform::{Arrival, PasteAs};
use crate::app::play::Play;
use crate::app::screen::Screen;

fn press_all(rig: &mut Rig, labels: &[&str]) {
    labels.iter().for_each(|label| rig.press(label));
}

#[test]
fn accuracy_is_rounded_down_as_in_the_console() {
    let game = circled(dealt(4, 1), 2);
    let accuracy = Reviewer::new(&game, Weights::built_in()).finish().accuracy;
    assert!(accuracy.round() > accuracy, "this game must tell the two roundings apart");
    let mut rig = Rig::playing(game);
    rig.act(Action::Replay(ReplayAction::Open { game: None, reviewed: true }));
    while rig.think() {}
    rig.expect(&format!("{}%", accuracy.floor()));
}

#[test]
fn after_a_loss_the_review_shows_the_blunder_and_trying_again_leaves_the_game_whole() {
    let mut rig = Rig::playing(set_up(BRINK));
    rig.key(KeyCode::ArrowLeft);
    rig.settle();
    let lost = rig.game().clone();
    rig.press("Review");
    rig.expect("Reviewing");
    while rig.think() {}
    ["Accuracy", "Move 1: blunder", "90% chance of losing at once", "Right (best)"]
        .into_iter()
        .for_each(|text| rig.expect(text));

    rig.settle();
    rig.press("Try again from here");
    assert_eq!((rig.game().board(), rig.screen()), (set_up(BRINK).board(), Screen::Play));
    assert_eq!(rig.resource::<Play>().session.current().record().origin(), Origin::Practice);
    rig.press("Go back");
    assert_eq!(rig.game(), &lost);
}

#[test]
fn a_replay_plays_steps_and_scrubs_and_leaves_the_game_alone() {
    let game = circled(dealt(5, 1), 200);
    let mut rig = Rig::playing(game.clone());
    press_all(&mut rig, &["Menu", "My games", &silk2048::look::grouped(game.score())]);
    let replay = rig.place_of("Replay");
    [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| rig.touch(0, phase, replay));
    (0..60).for_each(|_| rig.frame());
    assert_eq!(rig.shown().moves_played(), 4);

    rig.press("Pause");
    rig.key(KeyCode::ArrowLeft);
    assert_eq!(rig.shown().moves_played(), 3);
    rig.press("Move 3 of 200");
    assert_eq!(rig.shown().board(), circled(dealt(5, 1), 100).board());
    rig.press("To the end");
    assert_eq!((&rig.shown(), rig.game()), (&game, &game));
}

#[test]
fn a_deleted_game_can_be_brought_back_and_resumed() {
    let game = circled(dealt(4, 1), 40);
    let (mut rig, row) = (Rig::playing(game.clone()), format!("{} points", game.score()));
    press_all(&mut rig, &["New", "Menu", "My games", &row, "Delete"]);
    assert!(!rig.shows(&row));
    press_all(&mut rig, &["Undo", &row, "Resume"]);
    assert_eq!(rig.restarted().game(), &game);
}

#[test]
fn a_game_goes_to_another_player_by_code_link_file_and_backup() {
    let game = circled(dealt(4, 1), 40);
    let mut sender = Rig::playing(game.clone());
    sender.arrive(Arrival::pasted("https://example.org/play/".into(), PasteAs::Site));
    for way in [
        ShareAction::CopyCode(None),
        ShareAction::CopyLink(None),
        ShareAction::SaveFile(None),
        ShareAction::BackUp,
    ] {
        sender.act(Action::Share(way));
        let (sent, mut receiver) = (sender.sent(), Rig::playing(dealt(3, 1)));
        assert_eq!(sent.starts_with("https://example.org/play/#game="), way == ShareAction::CopyLink(None));
        receiver.arrive(Arrival::pasted(sent, PasteAs::Game));
        assert_eq!(receiver.restarted().game(), &game, "{way:?}");
    }
}

#[test]
fn a_pasted_board_starts_a_game_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::playing(dealt(4, 1));
    rig.arrive(Arrival::pasted("2,0\r\n4,3".into(), PasteAs::Game));
    rig.expect("row 2, cell 2: 3 is not a tile");
    assert_eq!(rig.game(), &dealt(4, 1));
    rig.arrive(Arrival::pasted("2,0\r\n4,4".into(), PasteAs::Game));
    assert_eq!(rig.game().board().to_string(), "2 0/4 4");
}

#[test]
fn the_daily_challenge_is_picked_up_where_it_was_left_and_its_result_admits_undo() {
    let mut rig = Rig::playing(dealt(4, 1));
    press_all(&mut rig, &["Menu", "Daily challenge"]);
    circled(dealt(4, TODAY), 9).moves().for_each(|direction| rig.act(Action::Push(direction)));
    press_all(&mut rig, &["Undo", "New", "Menu", "Daily challenge", "Menu", "Share", "Copy result"]);
    let (line, score) = (rig.sent(), circled(dealt(4, TODAY), 8).score());
    assert!(line.starts_with(&format!("silk2048 daily 2026-12-31: {score} points · 8 moves")), "{line}");
    assert!(line.ends_with("undo used · no help"), "{line}");
}
