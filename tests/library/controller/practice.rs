//! The player's own mistakes: practice from a review, and how they come back.

use std::time::Duration;

use silk2048::controller::{
    Action, ExerciseAction, LearnAction, Notice, Screen, SolverFault, Source, Trouble,
};
use silk2048::daily::Date;
use silk2048::learn::Mistake;
use silk2048::{Board, Origin};

use super::exercises::{NEXT, PUZZLES, current, miss, solve};
use super::memory::Memory;
use super::review::{lost_game, reviewing};
use super::window::{Window, today};

const PRACTISE: Action = Action::Learn(LearnAction::Practice);

fn practising(memory: &Memory) -> Window {
    let mut window = reviewing(memory, &lost_game(1));
    window.act(PRACTISE);
    window
}

fn open_on(memory: &Memory, date: Date) -> Window {
    let mut window = Window::open(memory);
    window.today = date.number();
    window.pass(Duration::from_secs(1));
    window
}

fn mistake_on_screen(window: &Window) -> Option<Mistake> {
    if let Source::Mistake(mistake) = window.exercise()?.item()?.source { Some(mistake) } else { None }
}

/// Solves puzzles until a mistake comes, and leaves the coach's answer waiting.
fn go_to_mistake(window: &mut Window) -> Mistake {
    window.act(PUZZLES);
    while window.exercise().unwrap().current().is_none() && window.think() {}
    solve(window);
    window.act(NEXT);
    mistake_on_screen(window).unwrap()
}

/// Its one mistake was missed today.
fn with_one_miss() -> (Memory, Board) {
    let (memory, game) = (Memory::default(), Memory::default());
    let mut window = practising(&game);
    let first = mistake_on_screen(&window).unwrap();
    miss(&mut window);
    let missed = serde_json::json!({ first.name(): window.progress().mistake_on(&first.board) });
    let progress = serde_json::json!({ "silk2048": 1, "mistakes": missed });
    memory.contents().entries.insert("progress.json".into(), progress.to_string().into_bytes());
    (memory, first.board)
}

fn is_mirror_of(board: &Board, other: &Board) -> bool {
    let across: Vec<Vec<_>> = other.rows().into_iter().map(|row| row.into_iter().rev().collect()).collect();
    board.rows() == across || board.rows().into_iter().rev().eq(other.rows())
}

#[test]
fn practice_mirrors_the_board_that_the_review_showed_and_changes_no_game_or_record() {
    let memory = Memory::default();
    let mut window = practising(&memory);
    let before = (memory.records(), window.play().best());
    let moments = window.review().unwrap().faults().to_vec();
    assert!(moments.len() > 1);
    for moment in moments {
        assert!(is_mirror_of(&window.shown_position().board, &moment.analysis.board));
        miss(&mut window);
        window.act(Action::Undo);
        window.act(NEXT);
        assert!(!current(&window).is_answer_shown());
        window.act_times(2, Action::Exercise(ExerciseAction::ShowAnswer));
        assert_eq!(current(&window).moves_made(), 1);
        window.act(NEXT);
    }
    window.act(Action::Back);
    assert_eq!(
        (window.screen(), memory.records(), window.play().best()),
        (Screen::Review, before.0, before.1)
    );
}

#[test]
fn playing_on_has_the_games_points_and_corner_and_says_what_is_left_to_practise() {
    let memory = Memory::default();
    let mut window = practising(&memory);
    let (best, moments) = (window.play().best(), window.review().unwrap().faults().to_vec());
    let mut game = lost_game(1);
    game.seek(moments[0].index);
    let slide = game.board().slide(moments[0].analysis.assessment.best).unwrap();
    solve(&mut window);
    window.act(Action::Learn(LearnAction::PlayOn));

    assert_eq!((window.screen(), window.game().score()), (Screen::Play, game.score() + slide.gained));
    assert!(slide.board.tiles().all(|(cell, tile)| window.game().board().get(cell) == Some(tile)));
    assert_eq!(
        (window.notice(), window.mistakes_due()),
        (Some(&Notice::MistakesWait(moments.len() - 1)), moments.len() - 1)
    );
    assert_eq!((window.record().origin(), window.play().best()), (Origin::Practice, best));
    assert!(memory.games().contains(&lost_game(1)));
}

#[test]
fn a_miss_comes_back_among_puzzles_after_1_3_7_and_21_days_and_is_mirrored_every_other_time() {
    let ((memory, board), mut day) = (with_one_miss(), today());
    for (days, is_mirrored) in [(1, false), (3, true), (7, false), (21, true)] {
        day = day.plus_days(days).unwrap();
        assert_eq!(open_on(&memory, day.plus_days(-1).unwrap()).mistakes_due(), 0);
        let mut window = open_on(&memory, day);
        assert_eq!(go_to_mistake(&mut window).board, board);
        let (shown, rating) = (window.shown_position().board, window.progress().rating());
        assert!(if is_mirrored { is_mirror_of(&shown, &board) } else { shown == board });
        assert!(window.think());
        solve(&mut window);
        assert_eq!(window.progress().rating(), rating);
    }
    assert_eq!(Window::open(&memory).progress().mistakes().count(), 0);
}

#[test]
fn another_miss_starts_the_intervals_again_and_finding_it_early_proves_nothing() {
    let (memory, board) = with_one_miss();
    let comes_back = |mistake: Option<Mistake>| mistake.unwrap().comes_back_on().unwrap().days_since(today());
    let (missed, on) =
        (Window::open(&memory).progress().mistake_on(&board).unwrap(), |days| today().plus_days(days));
    assert_eq!(comes_back(missed.tried(true, on(0))), 1);
    let found_late = missed.tried(true, on(10));
    assert_eq!([found_late, found_late.unwrap().tried(false, on(13))].map(comes_back), [13, 14]);
}

#[test]
fn a_move_made_before_the_coach_has_looked_is_judged_and_a_missing_coach_keeps_what_is_due() {
    let mut window = open_on(&with_one_miss().0, today().plus_days(1).unwrap());
    let mistake = go_to_mistake(&mut window);
    window.fail_to_answer(SolverFault::NotLoaded);
    assert_eq!(
        (window.exercise().unwrap().trouble(), window.mistakes_due()),
        (Some(&Trouble::NoTask(SolverFault::NotLoaded)), 1)
    );
    window.act(Action::Exercise(ExerciseAction::TryAgain));
    window.act(Action::Move(mistake.played));
    assert!(window.think());
    assert_eq!((current(&window).is_success(), window.mistakes_due()), (Some(false), 0));
}

#[test]
fn a_stored_position_that_holds_no_mistake_is_dropped() {
    let memory = Memory::default();
    let stuck = r#"{"board":[[2,4],[4,2]],"played":"left","move_number":9,"played_at":0,"missed_on":1}"#;
    let progress = format!(r#"{{"silk2048":1,"mistakes":{{"2 4/4 2":{stuck}}}}}"#);
    memory.contents().entries.insert("progress.json".into(), progress.into_bytes());
    let mut window = Window::open(&memory);
    go_to_mistake(&mut window);
    while window.think() {}
    assert!(mistake_on_screen(&window).is_none() && current(&window).decision().is_some());
    assert_eq!(Window::open(&memory).mistakes_due(), 0);
}
