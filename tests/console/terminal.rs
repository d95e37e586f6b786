//! Console play in a real terminal, which tmux provides.
#![cfg(unix)]

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::{Console, PROGRAM};

/// A shell in a tmux server of its own.
struct Terminal(Console);

impl Terminal {
    fn open() -> Self {
        let terminal = Self(Console::new());
        terminal.tmux(&["-f", "/dev/null", "new-session", "-d", "-x", "100", "-y", "30", "sh"]);
        terminal
    }

    fn tmux(&self, args: &[&str]) -> String {
        let output =
            self.0.command("tmux").args(["-S", "socket"]).args(args).output().expect("tmux is installed");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    fn press(&self, keys: &[&str]) {
        self.tmux(&[&["send-keys"], keys].concat());
    }

    fn wait_for(&self, text: &str) {
        let screen = || self.tmux(&["capture-pane", "-p"]);
        let shows = (0..600).any(|_| screen().contains(text) || (sleep(Duration::from_millis(50)), false).1);
        assert!(shows, "no {text:?} in:\n{}", screen());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn play_takes_arrows_and_undo_resumes_and_gives_the_terminal_back() {
    let terminal = Terminal::open();
    let line = format!("stty -g >before; '{PROGRAM}' play --seed 7; stty -g >after; echo ended-$?");
    terminal.press(&[&line, "Enter"]);
    terminal.wait_for("Score 0");
    assert!(terminal.tmux(&["capture-pane", "-p", "-e"]).contains("[48;"), "tiles have colours");
    terminal.press(&["Left", "Down", "Right", "Up", "Left", "Down", "Right", "u", "C-c"]);
    terminal.wait_for("ended-0");
    assert_eq!(terminal.0.read("before"), terminal.0.read("after"));
    assert_eq!(terminal.tmux(&["display", "-p", "#{alternate_on} #{cursor_flag}"]).trim(), "0 1");

    let after = |moves| terminal.0.json(&["play", "--seed", "7", "--moves", moves]);
    assert_eq!(terminal.0.json(&["show"]), after("LDRULD"));
    terminal.press(&[&format!("clear; '{PROGRAM}' play; echo again-$?"), "Enter"]);
    terminal.wait_for("q quit");
    terminal.press(&["r", "q"]);
    terminal.wait_for("again-0");
    assert_eq!(terminal.0.json(&["show"]), after("LDRULDR"));
}

#[test]
fn moves_that_could_not_be_saved_are_saved_when_the_program_is_told_to_end() {
    for signal in ["-TERM", "-HUP"] {
        let terminal = Terminal::open();
        terminal.0.write("play.sh", format!("echo $$ >pid; exec '{PROGRAM}' play --seed 2"));
        terminal.press(&["sh play.sh; echo ended-$?", "Enter"]);
        terminal.wait_for("Score 0");

        let (home, aside) = (terminal.0.0.path().join("home"), terminal.0.0.path().join("aside"));
        fs::rename(&home, &aside).unwrap();
        fs::write(&home, "in the way").unwrap();
        terminal.press(&["Left", "Down", "Right", "Up"].repeat(3));
        terminal.press(&["r"]);
        terminal.wait_for("Nothing to redo. Not saved");

        fs::remove_file(&home).unwrap();
        fs::rename(&aside, &home).unwrap();
        let pid = String::from_utf8(terminal.0.read("pid")).unwrap();
        assert!(Command::new("kill").args([signal, pid.trim()]).status().unwrap().success());
        terminal.wait_for("ended-0");
        let expected = terminal.0.json(&["play", "--seed", "2", "--moves", &"LDRU".repeat(3)]);
        assert_eq!(expected["moves"], 12);
        assert_eq!(terminal.0.json(&["show"]), expected);
    }
}
