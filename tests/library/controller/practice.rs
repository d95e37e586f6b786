//! Practice from mistakes, and the lessons.

use std::time::Duration;

use silk2048::controller::{Action, Alert, Event, PracticeAction, Screen, SolverFault};
use silk2048::review::coach::Lesson;
use silk2048::{Direction, Origin};

use super::memory::Memory;
use super::review::{lost_game, reviewing};
use super::window::{TODAY, Window};

const NEXT: Action = Action::Practice(PracticeAction::Next);
const START_DUE: Action = Action::Practice(PracticeAction::StartDue);
const TOMORROW: u64 = 20_270_101;

fn practising(memory: &Memory) -> Window {
    let mut window = reviewing(memory, &lost_game(1));
    window.act(Action::Practice(PracticeAction::StartMoments));
    window
}

fn open_on(memory: &Memory, date: u64) -> Window {
    let mut window = Window::open(memory);
    window.today = date;
    window.pass(Duration::from_secs(1));
    window
}

fn repeat_mistake(window: &mut Window) {
    window.act(Action::Move(window.practice().unwrap().exercise().unwrap().mistake.played));
}

fn find_best(window: &mut Window) {
    let analysis = window.practice().unwrap().exercise().unwrap().analysis.unwrap();
    window.act(Action::Move(analysis.assessment.best));
}

/// Misses the first key moment, and gives the memory that remembers it.
fn with_one_miss() -> Memory {
    let memory = Memory::default();
    repeat_mistake(&mut practising(&memory));
    memory
}

#[test]
fn a_poor_try_is_told_why_on_the_same_board_and_a_good_one_is_played() {
    let mut window = practising(&Memory::default());
    let board = window.shown_position().board;
    repeat_mistake(&mut window);
    window.act(NEXT);
    let verdict = window.practice().unwrap().verdict().unwrap();
    assert!(!verdict.is_good() && verdict.fault.is_some());
    assert_eq!(window.shown_position().board, board);

    find_best(&mut window);
    let solved = window.shown_position().board;
    assert!(window.practice().unwrap().is_solved() && solved != board);
    Direction::ALL.into_iter().for_each(|direction| window.act(Action::Move(direction)));
    assert_eq!(window.shown_position().board, solved);

    window.act(NEXT);
    let practice = window.practice().unwrap();
    assert_eq!((practice.place(), practice.exercises()[0].was_found), (1, Some(false)));
}

#[test]
fn practice_changes_neither_the_game_nor_the_records() {
    let memory = Memory::default();
    let mut window = practising(&memory);
    let before = (memory.records(), window.best());
    while window.practice().unwrap().exercise().is_some() {
        repeat_mistake(&mut window);
        window.act(Action::Undo);
        window.act(Action::Practice(PracticeAction::ShowAnswer));
        window.act(NEXT);
    }
    window.act(Action::Back);
    assert_eq!(window.screen(), Screen::Review);
    assert_eq!((memory.records(), window.best()), before);

    window.act(Action::Practice(PracticeAction::StartMoments));
    find_best(&mut window);
    window.act(Action::Practice(PracticeAction::PlayOn));
    window.play_on(1);
    assert_eq!((window.record().origin(), window.best()), (Origin::Practice, before.1));
    assert!(memory.games().contains(&lost_game(1)));
}

#[test]
fn only_a_missed_position_comes_back_and_not_before_a_later_day() {
    let memory = Memory::default();
    let mut window = practising(&memory);
    let missed = window.shown_position().board;
    window.act(Action::Practice(PracticeAction::ShowAnswer));
    window.act(NEXT);
    find_best(&mut window);

    // Finding it straight after seeing the answer proves nothing.
    window.act(Action::Back);
    window.act(Action::Practice(PracticeAction::StartMoments));
    find_best(&mut window);
    let today = open_on(&memory, TODAY);
    assert_eq!((today.mistakes_due(), today.mistakes_for_later()), (0, 1));

    let mut tomorrow = open_on(&memory, TOMORROW);
    assert_eq!(tomorrow.mistakes_due(), 1);
    tomorrow.act(START_DUE);
    assert_eq!((tomorrow.screen(), tomorrow.shown_position().board), (Screen::Practice, missed));
}

#[test]
fn a_position_comes_back_until_it_is_found_at_the_first_try() {
    let memory = with_one_miss();
    let mut window = open_on(&memory, TOMORROW);
    window.act(START_DUE);
    // Before the coach has looked at the board.
    repeat_mistake(&mut window);
    assert!(window.think());
    assert_eq!((window.mistakes_due(), window.mistakes_for_later()), (0, 1));

    let mut window = open_on(&memory, TOMORROW + 1);
    window.act(START_DUE);
    window.think();
    find_best(&mut window);
    assert_eq!(open_on(&memory, TOMORROW + 2).mistakes_due(), 0);
}

#[test]
fn practice_with_no_solver_says_so_and_keeps_what_is_due() {
    let mut window = open_on(&with_one_miss(), TOMORROW);
    window.act(Action::Show(Screen::Learn));
    window.act(START_DUE);
    window.receive(Event::SolverFailed(SolverFault::NotLoaded));
    assert!(matches!(window.alert(), Some(Alert::SolverFailed(_))));
    assert_eq!((window.screen(), window.mistakes_due()), (Screen::Learn, 1));
}

#[test]
fn a_stored_position_that_holds_no_mistake_is_dropped() {
    let memory = Memory::default();
    let stuck = r#"{"board":[[2,4],[4,2]],"played":"left","move_number":9,"played_at":0,"missed_on":1}"#;
    let progress = format!(r#"{{"silk2048":1,"mistakes":{{"2 4/4 2":{stuck}}}}}"#);
    memory.contents().entries.insert("progress.json".into(), progress.into_bytes());
    let mut window = Window::open(&memory);
    window.act(START_DUE);
    assert!(window.think());
    assert_eq!((window.screen(), Window::open(&memory).mistakes_due()), (Screen::Play, 0));
}

#[test]
fn each_lesson_takes_only_its_answers_and_is_remembered_once_finished() {
    let memory = Memory::default();
    let mut window = Window::playing(&memory, &crate::support::circled(4, 1, 20));
    let before = memory.records();
    for lesson in Lesson::ALL {
        window.act(Action::StartLesson(lesson));
        for task in lesson.tasks() {
            assert!(!window.has_finished(lesson));
            for wrong in Direction::ALL.into_iter().filter(|&way| way != task.answer.direction) {
                window.act(Action::Move(wrong));
                assert_eq!(window.shown_position().board, task.board);
                let is_legal = task.board.slide(wrong).is_some();
                assert_eq!(window.lesson_run().unwrap().wrong_move() == Some(wrong), is_legal);
            }
            window.act(Action::Move(task.answer.direction));
        }
        assert!(Window::open(&memory).has_finished(lesson));
    }
    window.act(Action::Back);
    assert_eq!((window.screen(), memory.records()), (Screen::Play, before));
}
