//! The real game in a real window, under Xvfb, with keys and drags sent through the X server.
#![cfg(target_os = "linux")]

mod desk;

use std::process::Output;

use desk::Desk;
use silk2048::{Direction, Game, Size};

fn assert_refused(Output { status, stderr, .. }: Output, parts: &[&str]) {
    let error = String::from_utf8_lossy(&stderr);
    assert!(matches!(status.code(), Some(1 | 2)) && !error.contains("panicked"), "{status}: {error}");
    assert!(parts.iter().all(|part| error.contains(part)), "{error}");
}

#[test]
fn a_game_is_played_lost_killed_resumed_and_undone() {
    let desk = Desk::new();
    let mut expected = Game::new(Size::default(), 7);
    let window = desk.open(&["--seed", "7"]);

    desk.xdotool("mousemove 100 400 mousedown 1 mousemove 300 410 mouseup 1");
    expected.play(Direction::Right).unwrap();
    desk.wait_for_saved(&expected);

    let round =
        [(Direction::Left, "Left"), (Direction::Down, "s"), (Direction::Right, "l"), (Direction::Up, "Up")];
    let mut keys = String::from("key --delay 2");
    while !expected.is_over() {
        for (direction, key) in round {
            expected.play(direction);
            keys = keys + " " + key;
        }
    }
    desk.xdotool(&keys);
    desk.wait_for_saved(&expected);
    drop(window);

    let _window = desk.open(&[]);
    desk.xdotool("key ctrl+z ctrl+z ctrl+shift+z");
    expected.undo();
    desk.wait_for_saved(&expected);
}

#[test]
fn with_no_display_or_no_gpu_it_names_the_console_game() {
    let desk = Desk::new();
    assert_refused(desk.game().env_remove("DISPLAY").output().unwrap(), &["no display", "silk2048-cli play"]);
    let no_drivers = [("VK_DRIVER_FILES", "none.json"), ("VK_ICD_FILENAMES", "none.json")];
    assert_refused(desk.game().envs(no_drivers).output().unwrap(), &["no usable GPU", "silk2048-cli play"]);
}

#[test]
fn a_bad_board_flag_or_file_is_refused_before_anything_is_touched() {
    let desk = Desk::new();
    let table: [(&[&str], _); 3] = [
        (&["--board", "2 2/2 5"], "row 2, cell 2"),
        (&["--size", "1"], "not a board size"),
        (&["absent.json"], "absent.json"),
    ];
    for (args, cause) in table {
        assert_refused(desk.game().args(args).output().unwrap(), &[cause]);
    }
    assert_eq!(desk.home.path().read_dir().unwrap().count(), 0);
}
