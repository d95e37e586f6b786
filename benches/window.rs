//! `cargo bench --bench window`, on Linux: the real game under Xvfb, beside an empty Bevy UI window and
//! GNOME 2048. Name some of `start`, `memory`, `rest` and `kills` after `--` to run only those.

#[path = "../tests/window/display.rs"]
mod display;

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, fs};

use bevy::prelude::*;
use display::{BOARD_COLOUR, Running, SCREEN, VirtualDisplay, wait_until};
use rand::RngExt;
use silk2048::language::LANGUAGES;
use silk2048::store::Store;
use silk2048::{Direction, Game, Size};

const STARTS: usize = 11;
/// Where Debian's package `gnome-2048` puts the program, and the colour between its tiles.
const GNOME_2048: &str = "/usr/games/gnome-2048";
const GNOME_BOARD_COLOUR: [u8; 3] = [0xBA, 0xBD, 0xB6];
const REST: Duration = Duration::from_secs(20);
/// The place of Settings in the menu, and the controls after the languages there.
const SETTINGS_FROM_END: usize = 2;
const TRACKPAD_CHOICES: usize = 3;
const KILLS: usize = 200;
const KEY_GAP_MS: usize = 40;
const ROUND: [(Direction, &str); 4] =
    [(Direction::Left, "a"), (Direction::Down, "s"), (Direction::Right, "d"), (Direction::Up, "w")];

fn main() {
    if env::args().any(|argument| argument == "--empty") {
        return empty_window();
    }
    let named: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, benchmark) in
        [("start", start_up as fn()), ("memory", memory), ("rest", at_rest), ("kills", kills)]
    {
        if named.is_empty() || named.iter().any(|named| named == name) {
            benchmark();
        }
    }
}

/// One node in the board's colour, with the same engine features and window size as the game.
fn empty_window() {
    let window = Window { resolution: (1072, 660).into(), ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }));
    let [red, green, blue] = BOARD_COLOUR;
    let node = Node { width: percent(100), height: percent(100), ..default() };
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.world_mut().spawn((node, BackgroundColor(Color::srgb_u8(red, green, blue))));
    app.run();
}

fn empty_window_on(display: &VirtualDisplay) -> Command {
    let mut empty = display.command(env::current_exe().unwrap().to_str().unwrap());
    empty.arg("--empty").env("RUST_LOG", "off");
    empty
}

fn start_up() {
    let display = VirtualDisplay::new();
    let mut empty = empty_window_on(&display);
    assert!(fs::exists(GNOME_2048).unwrap(), "install the package gnome-2048 to compare with it");
    let mut gnome = display.command(GNOME_2048);
    gnome.env("HOME", display.scratch.path()).env("NO_AT_BRIDGE", "1").stderr(Stdio::null());
    let start = |show: &mut dyn FnMut() -> Running| {
        let begun = Instant::now();
        let running = show();
        let time = begun.elapsed();
        sleep(Duration::from_secs(1));
        (time, resident_megabytes(&running))
    };
    let start_each = |_| {
        [
            start(&mut || display.show_until(&mut gnome, SCREEN.map(|side| side / 2), GNOME_BOARD_COLOUR)),
            start(&mut || display.show(&mut empty)),
            start(&mut || display.show(&mut display.game())),
        ]
    };
    let runs: Vec<_> = (0..STARTS).map(start_each).collect();
    for (which, name) in ["GNOME 2048", "Empty window", "The game"].into_iter().enumerate() {
        let time = median(runs.iter().map(|run| run[which].0));
        let memory = median(runs.iter().map(|run| run[which].1));
        println!("{name}: first frame after {time:.0?}, {memory} MB resident");
    }
}

/// Goes through five screens in each language, with a new size of window for each, and then asks the coach.
fn memory() {
    let display = VirtualDisplay::new();
    let settled = |program: &Running| {
        sleep(Duration::from_secs(2));
        resident_megabytes(program)
    };
    let empty = settled(&display.show(&mut empty_window_on(&display)));
    let game = display.open(&["--seed", "7"]);
    let report = |when: &str, megabytes: u64| {
        println!(
            "{when}: {megabytes} MB, {:.0}% of the empty window's {empty}",
            100.0 * megabytes as f64 / empty as f64
        );
    };
    let at_start = settled(&game);
    // A system may drop code that has not run lately, which is no credit to the game.
    let files_at_start = megabytes(&game, "RssFile:");
    let with_dropped_code = || settled(&game) + files_at_start.saturating_sub(megabytes(&game, "RssFile:"));
    report("At the start", at_start);

    let window = display.focus(&game);
    let press =
        |keys: String| display.xdotool(&format!("key --delay 150 {keys}")).expect("the keys are sent");
    let press_from_end = |nth: usize| press("shift+Tab ".repeat(nth) + "Return");
    for (round, language) in LANGUAGES.iter().rev().enumerate() {
        press("Escape".into());
        press_from_end(SETTINGS_FROM_END);
        press_from_end(TRACKPAD_CHOICES + round + 1);
        let saved = || Store::in_folder(display.home.path()).resume().settings?.language;
        wait_until(language.name, || saved().as_deref() == Some(language.tag));
        press("Escape Escape".into());
        for screen in 1..=5 {
            let step = 5 * round + screen;
            display.xdotool(&format!(
                "windowsize {window} {} {}",
                360 + step * 137 % 900,
                400 + step * 89 % 380
            ));
            press("Escape".into());
            press_from_end(screen);
            press("Escape Escape".into());
        }
    }
    display.xdotool(&format!("windowsize {window} 1072 660"));
    report("After the screens", with_dropped_code());
    press("x".into());
    let at_end = with_dropped_code();
    report("With the solver too", at_end);
    report("At its highest", megabytes(&game, "VmHWM:").max(at_end));
    assert!(100 * at_start <= 110 * empty, "it starts within 10% of the empty window");
    assert!(100 * at_end <= 140 * empty, "it stays within 40%");
}

fn at_rest() {
    let display = VirtualDisplay::new();
    let game = display.open(&["--seed", "7"]);
    let mut played = Game::new(Size::default(), 7);
    display.xdotool(&press_round(&mut played, 4));
    display.wait_for_saved(&played);
    sleep(Duration::from_secs(5));
    let before = processor_time(&game);
    sleep(REST);
    let share = (processor_time(&game) - before).div_duration_f64(REST);
    println!("At rest, with sound on: {:.2}% of a core", 100.0 * share);
}

/// Kills the game as the last of a run of keys is sent, and counts the moves that were not yet saved.
fn kills() {
    let display = VirtualDisplay::new();
    let mut played = Game::new(Size::new(8).unwrap(), 7);
    let first = display.open(&["--size", "8", "--seed", "7"]);
    display.xdotool(&press_round(&mut played, 4));
    display.wait_for_saved(&played);
    drop(first);

    let mut kills_by_moves_lost = std::collections::BTreeMap::<usize, usize>::new();
    for _ in 0..KILLS {
        let game = display.open(&[]);
        display.xdotool(&press_round(&mut played, rand::rng().random_range(5..25)));
        drop(game);
        let saved = display.saved().expect("a game to resume");
        assert!(saved.moves().eq(played.moves().take(saved.moves_played())), "it resumes the same game");
        *kills_by_moves_lost.entry(played.moves_played() - saved.moves_played()).or_default() += 1;
        played = saved;
    }
    println!("Kills by the moves lost, at a key every {KEY_GAP_MS} ms: {kills_by_moves_lost:?}");
}

/// Makes some moves in `game`, and gives the xdotool command that presses their keys.
fn press_round(game: &mut Game, presses: usize) -> String {
    let mut command = format!("key --delay {KEY_GAP_MS}");
    for (direction, key) in ROUND.into_iter().cycle().take(presses) {
        game.play(direction);
        command = command + " " + key;
    }
    command
}

fn median<T: Ord>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort();
    values.swap_remove(values.len() / 2)
}

fn resident_megabytes(program: &Running) -> u64 {
    megabytes(program, "VmRSS:")
}

fn megabytes(Running(program): &Running, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", program.id())).unwrap();
    let kilobytes = status.split_once(field).unwrap().1.split_whitespace().next().unwrap();
    kilobytes.parse::<u64>().unwrap() * 1024 / 1_000_000
}

/// Fields 14 and 15 of `stat` are user and system time, in hundredths of a second.
fn processor_time(Running(program): &Running) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{}/stat", program.id())).unwrap();
    let ticks = stat.split_whitespace().skip(13).take(2).map(|field| field.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}
