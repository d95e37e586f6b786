//! A virtual screen, a data folder, and the programs run on them.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use silk2048::Game;
use silk2048::store::Store;
use tempfile::TempDir;

/// The light theme's board, and a point on its left border in a window of the first size.
pub const BOARD_COLOUR: [u8; 3] = [0xCD, 0xBF, 0xAE];
const ON_THE_BOARD: [u64; 2] = [37, 330];
pub const SCREEN: [u64; 2] = [1280, 800];
const PATIENCE: Duration = Duration::from_secs(120);

/// A program that is killed when dropped, so that it ends with the test however that ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct VirtualDisplay {
    _server: Running,
    pub name: String,
    /// Where Xvfb keeps the screen's pixels.
    screen: TempDir,
    /// The game's folder for temporary files.
    pub scratch: TempDir,
    pub home: TempDir,
}

impl VirtualDisplay {
    pub fn new() -> Self {
        let [screen, scratch, home] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let mut xvfb = Command::new("Xvfb");
        let mode = format!("{}x{}x24", SCREEN[0], SCREEN[1]);
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &mode]);
        xvfb.arg("-fbdir").arg(screen.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Running(xvfb.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, name: format!(":{number}"), screen, scratch, home }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env("SILK2048_HOME", self.home.path());
        command.env("XDG_RUNTIME_DIR", self.scratch.path());
        // With no session bus there is no dark mode to follow.
        command.env_remove("WAYLAND_DISPLAY").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }

    pub fn game(&self) -> Command {
        let mut game = self.command(env!("CARGO_BIN_EXE_silk2048"));
        game.current_dir(&self.home).env("TMPDIR", self.scratch.path());
        game
    }

    /// What xdotool prints, unless it fails.
    pub fn xdotool(&self, args: &str) -> Option<String> {
        let output = self.command("xdotool").args(args.split(' ')).output().expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    /// Starts a program on an empty screen, and waits until it has drawn a board.
    pub fn show(&self, program: &mut Command) -> Running {
        self.show_until(program, ON_THE_BOARD, BOARD_COLOUR)
    }

    /// The same for a board that has this colour at this point.
    pub fn show_until(&self, program: &mut Command, point: [u64; 2], colour: [u8; 3]) -> Running {
        wait_until("an empty screen", || self.colour_at(point) != colour);
        let running = Running(program.spawn().unwrap());
        wait_until("a drawn board", || self.colour_at(point) == colour);
        running
    }

    /// Starts the game, and gives it the keyboard.
    pub fn open(&self, args: &[&str]) -> Running {
        let game = self.show(self.game().args(args));
        self.focus(&game);
        game
    }

    /// Gives a program's window the keyboard once it has one, and returns the window's id.
    pub fn focus(&self, Running(program): &Running) -> u32 {
        let search = format!("search --all --onlyvisible --pid {} --name ^silk2048$", program.id());
        wait_until("the focus", || self.xdotool(&format!("{search} windowfocus --sync")).is_some());
        self.xdotool(&search).unwrap().trim().parse().unwrap()
    }

    /// The file ends with the pixels, each of them blue, green, red and a spare byte.
    pub fn colour_at(&self, [x, y]: [u64; 2]) -> [u8; 3] {
        let file = File::open(self.screen.path().join("Xvfb_screen0")).unwrap();
        let mut pixel = [0; 3];
        let from_end = 4 * (SCREEN[0] * (SCREEN[1] - y) - x);
        file.read_exact_at(&mut pixel, file.metadata().unwrap().len() - from_end).unwrap();
        pixel.reverse();
        pixel
    }

    pub fn saved(&self) -> Option<Game> {
        Some(Store::in_folder(self.home.path()).resume().current?.record.game().clone())
    }

    pub fn wait_for_saved(&self, game: &Game) {
        wait_until(&game.board().to_string(), || self.saved().as_ref() == Some(game));
    }
}

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        sleep(Duration::from_millis(5));
    }
}
