//! The menus, pressed as a player would.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use silk2048::controller::{Action, Event, GameAction, Screen};
use silk2048::store::ThemeChoice;
use silk2048::{Direction, Size};

use super::harness::{BRINK, Harness, circled, dealt, set_up};
use crate::app::style::Theme;

fn press_all(harness: &mut Harness, labels: &[&str]) {
    labels.iter().for_each(|label| harness.press(label));
}

#[test]
fn settings_take_effect_and_are_remembered() {
    let mut harness = Harness::playing(dealt(4, 1));
    press_all(&mut harness, &["Menu", "Settings", "Dark", "On-screen arrows", "简体中文"]);
    let mut harness = harness.restarted();
    assert_eq!(harness.resource::<Theme>().choice, ThemeChoice::Dark);
    harness.expect("菜单");
    harness.control("向左移动");
}

#[test]
fn a_deleted_game_can_be_brought_back_and_resumed() {
    let game = circled(dealt(4, 1), 40);
    let (mut harness, row) = (Harness::playing(game.clone()), format!("{} points", game.score()));
    press_all(&mut harness, &["New", "Menu", "My games", &row, "Delete"]);
    assert!(!harness.shows(&row));
    press_all(&mut harness, &["Undo", &row, "Resume"]);
    assert_eq!(harness.restarted().game(), &game);
}

#[test]
fn a_stored_game_takes_the_boards_place_while_its_screens_are_open() {
    let game = circled(dealt(4, 1), 40);
    let mut harness = Harness::playing(game.clone());
    press_all(&mut harness, &["New", "Menu", "My games"]);
    for label in [&format!("{} points", game.score()), "Share", "Back"] {
        harness.press(label);
        assert_eq!(harness.controller().shown_position(), game.position());
    }
    harness.press("Back");
    assert_eq!(harness.controller().shown_position(), harness.game().position());
}

#[test]
fn my_games_is_where_it_was_left_on_return_and_at_its_top_when_opened_anew() {
    let mut harness = Harness::playing(dealt(4, 1));
    for moves in 1..=16 {
        harness.act(Action::Game(GameAction::New(Size::new(8).ok())));
        let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        round.into_iter().cycle().take(4 + moves).for_each(|way| harness.queue(Action::Move(way)));
        harness.frame();
    }
    harness.show(Screen::MyGames);
    let oldest =
        harness.controller().state::<silk2048::controller::MyGames>().unwrap().games().last().unwrap().id;
    let place_of_last_row = |harness: &mut Harness| {
        let rows = harness.views().into_iter().filter(|&view| harness.label(view).contains("points"));
        rows.last().map(|row| harness.bounds(row).center()).unwrap()
    };
    let unscrolled = place_of_last_row(&mut harness);
    for (phase, y) in
        [(TouchPhase::Started, 600.0), (TouchPhase::Moved, -2000.0), (TouchPhase::Ended, -2000.0)]
    {
        harness.queue_touch(0, phase, vec2(270.0, y));
    }
    harness.settle();
    let scrolled = place_of_last_row(&mut harness);
    assert!(scrolled.y < 750.0 && unscrolled.y > 750.0);

    harness.queue_tap(scrolled);
    harness.settle();
    assert_eq!(harness.screen(), Screen::Game(oldest));
    harness.press("Back");
    assert_eq!(place_of_last_row(&mut harness), scrolled);
    harness.press("Back");
    harness.show(Screen::MyGames);
    assert_eq!(place_of_last_row(&mut harness), unscrolled);
}

#[test]
fn a_link_needs_a_site_and_then_leads_there() {
    let mut harness = Harness::playing(circled(dealt(4, 1), 40));
    harness.report(Event::SitePasted("not a site".into()));
    harness.expect("no web address");
    harness.report(Event::SitePasted("https://example.org/play/".into()));
    harness.show(Screen::Share(None));
    press_all(&mut harness, &["Codes and files", "Copy link"]);
    assert!(harness.sent().starts_with("https://example.org/play/#game="));
    harness.report(Event::Copied);
    harness.expect("Copied.");
}

#[test]
fn a_shared_game_admits_its_set_position_and_undo_and_opens_from_the_whole_message() {
    let mut harness = Harness::playing(set_up(BRINK));
    harness.act(Action::Move(Direction::Right));
    harness.act(Action::Undo);
    press_all(&mut harness, &["Menu", "Share this game"]);
    harness.expect("A code to paste");
    harness.press("Share");
    let message = harness.sent();
    let words = "silk2048 4×4 · set position\n0 points · 0 moves · top tile 512 · with undo\n";
    assert!(message.starts_with(words), "{message}");

    let mut friend = Harness::playing(dealt(4, 1));
    friend.paste(&message);
    assert_eq!(friend.game(), harness.game());
}

#[test]
fn a_game_that_ends_above_the_earlier_best_says_by_how_much() {
    let (earlier, later) = (circled(dealt(3, 1), 12), circled(dealt(3, 7), usize::MAX));
    let mut harness = Harness::playing(dealt(3, 1));
    earlier.moves().for_each(|direction| harness.queue(Action::Move(direction)));
    harness.settle();
    harness.paste("#size=3&seed=7");
    later.moves().for_each(|direction| harness.queue(Action::Move(direction)));
    harness.settle();
    harness.expect("New best!");
    harness.expect(&format!("Up by {} · {} moves", later.score() - earlier.score(), later.moves_played()));
}

#[test]
fn the_rarer_sizes_are_one_press_away_unless_one_of_them_is_in_play() {
    let mut harness = Harness::playing(dealt(4, 1));
    harness.show(Screen::NewGame);
    assert!(harness.shows("5×5") && !harness.shows("2×4"));
    press_all(&mut harness, &["More", "2×4", "Play 2×4"]);
    harness.show(Screen::NewGame);
    harness.expect("8×8");
}

#[test]
fn redo_has_a_place_only_while_there_is_a_move_to_redo() {
    let mut harness = Harness::playing(circled(dealt(4, 1), 3));
    assert!(!harness.shows("Redo"));
    press_all(&mut harness, &["Undo", "Redo"]);
    assert!(!harness.shows("Redo") && harness.game().moves_played() == 3);
}
