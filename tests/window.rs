//! The real game in a real window, under Xvfb, with keys and drags sent through the X server.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};
use std::thread::sleep;
use std::time::Duration;

use silk2048::store::Store;
use silk2048::{Direction, Game, Size};
use tempfile::TempDir;

/// A program that ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desk {
    _server: Running,
    display: String,
    home: TempDir,
}

impl Desk {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "800x800x24", "-noreset"]).stdout(Stdio::piped());
        let mut server = Running(xvfb.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home: tempfile::tempdir().unwrap() }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("SILK2048_HOME", self.home.path());
        command
    }

    fn game(&self) -> Command {
        let mut game = self.command(env!("CARGO_BIN_EXE_silk2048"));
        game.current_dir(&self.home);
        game
    }

    fn xdotool(&self, args: &str) -> bool {
        self.command("xdotool").args(args.split(' ')).output().expect("xdotool is installed").status.success()
    }

    fn open(&self, args: &[&str]) -> Running {
        let game = Running(self.game().args(args).spawn().unwrap());
        wait_until("a window", || self.xdotool("search --onlyvisible --name ^silk2048$ windowfocus --sync"));
        wait_until("a drawn board", || self.colour_at(270, 630) == "CDBFAE");
        game
    }

    fn colour_at(&self, x: u32, y: u32) -> String {
        let args = ["-window", "root", "-depth", "8", "-format", &format!("%[hex:p{{{x},{y}}}]"), "info:"];
        let output = self.command("import").args(args).output().expect("ImageMagick is installed");
        String::from_utf8_lossy(&output.stdout).chars().take(6).collect()
    }

    fn wait_for_saved(&self, game: &Game) {
        let saved = || Store::in_folder(self.home.path()).current().unwrap();
        wait_until(&game.board().to_string(), || saved().is_some_and(|kept| kept.record().game() == game));
    }
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    for _ in 0..1200 {
        if is_so() {
            return;
        }
        sleep(Duration::from_millis(100));
    }
    panic!("waited in vain for {what}");
}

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
