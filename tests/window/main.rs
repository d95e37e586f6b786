//! The real game in a real window, under Xvfb, with keys and drags sent through the X server.
#![cfg(target_os = "linux")]

mod closing;
mod display;

use std::process::Output;

use display::{Running, SCREEN, VirtualDisplay, wait_until};
use silk2048::store::Store;
use silk2048::{Direction, Game, Size};

fn assert_refused(Output { status, stderr, .. }: Output, parts: &[&str]) {
    let error = String::from_utf8_lossy(&stderr);
    assert!(matches!(status.code(), Some(1 | 2)) && !error.contains("panicked"), "{status}: {error}");
    assert!(parts.iter().all(|part| error.contains(part)), "{error}");
}

#[test]
fn a_game_is_played_in_one_burst_lost_killed_resumed_and_undone() {
    let display = VirtualDisplay::new();
    let mut expected = Game::new(Size::default(), 7);
    let window = display.open(&["--seed", "7"]);

    display.xdotool("mousemove 100 400 mousedown 1 mousemove 300 410 mouseup 1");
    expected.play(Direction::Right).unwrap();
    display.wait_for_saved(&expected);

    let round =
        [(Direction::Left, "Left"), (Direction::Down, "s"), (Direction::Right, "l"), (Direction::Up, "Up")];
    let mut keys = String::from("key --delay 0");
    while !expected.is_over() {
        for (direction, key) in round {
            expected.play(direction);
            keys = keys + " " + key;
        }
    }
    display.xdotool(&keys);
    display.wait_for_saved(&expected);
    drop(window);

    let _window = display.open(&[]);
    display.xdotool("key ctrl+z ctrl+z ctrl+shift+z");
    expected.undo();
    display.wait_for_saved(&expected);
}

#[test]
fn ctrl_c_copies_a_game_that_another_program_can_paste() {
    let display = VirtualDisplay::new();
    let mut expected = Game::new(Size::default(), 7);
    let _sender = display.open(&["--seed", "7"]);
    display.xdotool("key ctrl+c");
    // The move comes after the copy, so once it is saved the clipboard is full.
    display.xdotool("key Right");
    let copied = expected.clone();
    expected.play(Direction::Right).unwrap();
    display.wait_for_saved(&expected);

    let other_home = tempfile::tempdir().unwrap();
    let receiver = Running(display.game().env("SILK2048_HOME", other_home.path()).spawn().unwrap());
    display.focus(&receiver);
    display.xdotool("key ctrl+v");
    let received = || Some(Store::in_folder(other_home.path()).resume().current?.record.game().clone());
    wait_until("the pasted game", || received().as_ref() == Some(&copied));
}

#[test]
fn the_first_window_fits_a_monitor_with_a_large_scale() {
    let display = VirtualDisplay::new();
    let game = Running(display.game().env("WINIT_X11_SCALE_FACTOR", "2").spawn().unwrap());
    let window = display.focus(&game);
    wait_until("a window that fits", || {
        let geometry = display.xdotool(&format!("getwindowgeometry {window}")).unwrap();
        let size = geometry.split_whitespace().last().unwrap().split('x');
        size.zip(SCREEN).all(|(side, screen)| (screen / 2..screen).contains(&side.parse().unwrap()))
    });
}

#[test]
fn with_no_display_or_no_gpu_it_names_the_console_game() {
    let display = VirtualDisplay::new();
    assert_refused(
        display.game().env_remove("DISPLAY").output().unwrap(),
        &["no display", "silk2048-cli play"],
    );
    let no_drivers = [("VK_DRIVER_FILES", "none.json"), ("VK_ICD_FILENAMES", "none.json")];
    assert_refused(
        display.game().envs(no_drivers).output().unwrap(),
        &["no usable GPU", "silk2048-cli play"],
    );
}

#[test]
fn a_bad_board_flag_or_file_is_refused_before_anything_is_touched() {
    let display = VirtualDisplay::new();
    let table: [(&[&str], _); 3] = [
        (&["--board", "2 2/2 5"], "row 2, cell 2"),
        (&["--size", "1"], "not a board size"),
        (&["absent.json"], "absent.json"),
    ];
    for (args, cause) in table {
        assert_refused(display.game().args(args).output().unwrap(), &[cause]);
    }
    assert_eq!(display.home.path().read_dir().unwrap().count(), 0);
}
