use std::time::Duration;

use silk2048::controller::{Action, Event, MyGamesAction, Notice, Screen};

use super::memory::Memory;
use super::window::{NEW_GAME, Window};
use crate::support::circled;

#[test]
fn deletions_can_be_taken_back_until_the_screen_is_left() {
    let (memory, games) = (Memory::default(), [circled(4, 1, 40), circled(4, 2, 30)]);
    let mut window = Window::open(&memory);
    games.iter().for_each(|game| window.start(game));
    let ids = games.each_ref().map(|game| window.find_in_my_games(game));
    for id in ids {
        window.act(Action::Show(Screen::Game(id)));
        window.act_times(2, Action::MyGames(MyGamesAction::Delete(id)));
    }
    window.pass(Duration::from_secs(60));
    window.act(Action::Interrupt);
    assert_eq!((window.screen(), window.listed_games().count()), (Screen::MyGames, 0));
    assert_eq!(window.notice(), Some(Notice::GamesDeleted(2)));

    window.act(Action::MyGames(MyGamesAction::Undelete));
    window.act(Action::Undo);
    window.act(Action::MyGames(MyGamesAction::Resume(ids[0])));
    assert_eq!((Window::open(&memory).game(), memory.games().len()), (&games[0], 2));
}

#[test]
fn deleting_a_game_removes_all_of_it_and_nothing_else() {
    let ways_out: [fn(&mut Window); 2] =
        [|window| window.act(Action::Back), |window| window.receive(Event::CloseRequested)];
    for way_out in ways_out {
        let memory = Memory::default();
        let mut window = Window::playing(&memory, &circled(8, 1, 4200));
        window.start(&circled(4, 1, 10));
        let id = window.find_in_my_games(&circled(8, 1, 4200));
        window.act(Action::MyGames(MyGamesAction::Delete(id)));
        way_out(&mut window);
        assert_eq!((memory.games(), window.previous_game()), (vec![circled(4, 1, 10)], None));
        assert!(memory.contents().entries.keys().all(|key| !key.contains(&id.to_string())));
    }
}

#[test]
fn deleting_the_game_in_play_deals_another() {
    let memory = Memory::default();
    let mut window = Window::playing(&memory, &circled(5, 1, 40));
    let id = window.find_in_my_games(&circled(5, 1, 40));
    window.act(Action::MyGames(MyGamesAction::Delete(id)));
    window.act(Action::Back);
    assert_eq!((window.game().moves_played(), window.game().board().size().side()), (0, 5));
    assert_eq!(memory.games(), [window.game().clone()]);
}

#[test]
fn the_list_has_games_that_are_not_saved_and_no_unplayed_deal() {
    let memory = Memory::default();
    let mut window = Window::playing(&memory, &circled(4, 1, 20));
    memory.fill_after(0);
    window.play_on(5);
    window.start(&circled(4, 2, 30));
    window.act(NEW_GAME);
    window.act(Action::Show(Screen::MyGames));
    assert!(window.listed_games().map(|game| game.moves).eq([30, 25]));
}

#[test]
fn the_list_keeps_its_page_under_a_game_that_is_opened_from_it() {
    let mut window = Window::playing(&Memory::default(), &circled(4, 1, 20));
    let id = window.find_in_my_games(&circled(4, 1, 20));
    window.act(Action::MyGames(MyGamesAction::ShowPage(2)));
    window.act(Action::Show(Screen::Game(id)));
    window.act(Action::Back);
    assert_eq!(window.my_games_page(), 2);
}
