use std::fs;
use std::rc::Rc;

use bevy::prelude::*;
use silk2048::store::{Store, ThemeChoice};
use silk2048::{Direction, Game};

use super::rig::{Rig, circled, dealt};
use crate::app::action::Action;
use crate::app::platform::{Arrival, PasteAs};
use crate::app::play::Play;
use crate::app::theme::Theme;

fn played(side: usize, moves: usize) -> (Rig, Game) {
    let (mut rig, game) = (Rig::playing(dealt(side, 1)), circled(dealt(side, 1), moves));
    game.moves().for_each(|direction| _ = rig.app.world_mut().write_message(Action::Push(direction)));
    rig.settle();
    (rig, game)
}

#[test]
fn a_move_is_on_disk_without_quitting() {
    let (rig, game) = played(4, 12);
    assert_eq!(Store::in_folder(rig.home.path().join("data")).resume().0.game(), &game);
}

#[test]
fn a_new_game_a_new_size_and_a_link_keep_the_old_game_one_step_away() {
    let replacements: [fn(&mut Rig); 3] = [
        |rig| rig.key(KeyCode::KeyN),
        |rig| ["Menu", "6×6"].into_iter().for_each(|label| rig.press(label)),
        |rig| rig.arrive(Arrival::pasted("https://example.org/#seed=9".into(), PasteAs::Game)),
    ];
    for replace in replacements {
        let (mut rig, game) = played(4, 30);
        replace(&mut rig);
        assert_eq!(rig.game().moves_played(), 0);
        rig.expect("Your last game is kept");
        let mut rig = rig.restarted();
        rig.press("Undo");
        assert_eq!(rig.game(), &game);
    }
}

#[test]
fn a_stray_move_after_a_long_undo_offers_the_abandoned_line() {
    let (mut rig, game) = played(5, 30);
    (0..10).for_each(|_| rig.key(KeyCode::KeyU));
    let stray = Direction::ALL
        .into_iter()
        .find(|&way| Some(way) != game.moves().nth(20) && rig.game().board().slide(way).is_some());
    rig.act(Action::Push(stray.unwrap()));
    rig.settle();
    rig.press("Go back");
    assert_eq!(rig.game(), &game);
}

#[test]
fn a_lost_game_is_undone_after_a_restart_with_its_points_but_not_its_best() {
    let (rig, lost) = played(3, usize::MAX);
    let mut rig = rig.restarted();
    rig.expect("No moves left");
    (0..8).for_each(|_| rig.key(KeyCode::Backspace));
    assert!(rig.game().score() < lost.score() && !rig.shows("No moves left"));
    assert_eq!(rig.resource::<Play>().session.best(), lost.score());
}

#[test]
fn a_damaged_save_starts_a_game_and_tells_the_player() {
    let (rig, _) = played(4, 12);
    let home = rig.home.clone();
    drop(rig);
    let file = home.path().join("data/games").read_dir().unwrap().next().unwrap().unwrap().path();
    fs::write(&file, "{\"silk2048\":1,\"cr").unwrap();

    let mut rig = Rig::start(home, None);
    rig.expect("it is cut off");
    rig.press("This could not be read");
    assert!(!rig.shows("it is cut off") && file.exists());
}

#[test]
fn a_failed_save_is_shown_play_goes_on_and_saving_recovers() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    fs::write(home.path().join("data"), "in the way").unwrap();
    let mut rig = Rig::start(home.clone(), Some(dealt(8, 1)));
    rig.expect("Saving failed");
    rig.key(KeyCode::ArrowLeft);
    rig.press("Saving failed");
    rig.expect("not being saved");

    fs::remove_file(home.path().join("data")).unwrap();
    rig.key(KeyCode::ArrowDown);
    rig.settle();
    assert!(!rig.shows("saved"));
    assert_eq!(rig.restarted().game().moves_played(), 2);
}

#[test]
fn settings_are_remembered() {
    let mut rig = Rig::playing(dealt(4, 1));
    ["Menu", "Settings", "Dark", "简体中文"].into_iter().for_each(|label| rig.press(label));
    let mut rig = rig.restarted();
    assert_eq!(rig.resource::<Theme>().choice, ThemeChoice::Dark);
    rig.expect("菜单");
}
