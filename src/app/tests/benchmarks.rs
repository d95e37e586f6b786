//! Benchmarks that need the harness. `docs/performance.md` has the command and the figures.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use silk2048::{Direction, Game};

use super::harness::{Harness, circled, dealt, set_up};
use silk2048::controller::{Action, AssistAction};

/// The time spent in `Update`, which holds the game's stages and the tweens.
#[derive(Resource)]
struct Stopwatch(Instant, Vec<Duration>);

#[test]
#[ignore = "a benchmark"]
fn animated_frames_on_an_8x8_board() {
    time_frames(circled(dealt(8, 1), 50_000));
    // Large tiles that seldom meet their equals.
    let row =
        |row: u32| (0..8).map(|column| (64_u64 << ((8 * row + column) % 29)).to_string()).collect::<Vec<_>>();
    let crowd: Vec<_> = (0..5).map(|place| row(place).join(" ")).collect();
    time_frames(set_up(&(crowd.join("/") + &"/0 0 0 0 0 0 0 0".repeat(3))));
}

fn time_frames(game: Game) {
    const FRAMES_PER_MOVE: usize = 6;
    let mut harness = Harness::playing(game);
    let start = |mut watch: ResMut<Stopwatch>| watch.0 = Instant::now();
    let stop = |watch: ResMut<Stopwatch>| {
        let Stopwatch(started, laps) = watch.into_inner();
        laps.push(started.elapsed());
    };
    harness.app.insert_resource(Stopwatch(Instant::now(), Vec::new()));
    harness.app.add_systems(RunFixedMainLoop, start.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
    harness.app.add_systems(SpawnScene, stop);

    let mut frames = Vec::new();
    for direction in [Direction::Left, Direction::Down, Direction::Right, Direction::Up].repeat(250) {
        harness.queue(Action::Move(direction));
        for _ in 0..FRAMES_PER_MOVE {
            let begun = Instant::now();
            harness.frame();
            frames.push(begun.elapsed());
            assert!(harness.wants_frame, "every frame is an animated one");
        }
        harness.feedback.clear();
    }
    println!("{} frames, {} tiles", frames.len(), harness.game().board().tiles().count());
    let ours = harness.resource::<Stopwatch>().1.clone();
    for (name, mut times) in [("The game's systems", ours), ("With Bevy's layout and text", frames)] {
        times.sort();
        let [median, slow] = [50, 99].map(|percentile| times[times.len() * percentile / 100]);
        println!("{name}: median {median:.2?}, 99th percentile {slow:.2?}");
    }
}

#[test]
#[ignore = "a benchmark"]
#[cfg(target_os = "linux")]
fn memory_over_100_000_autoplayed_moves_with_resizes() {
    let mut harness = Harness::playing(dealt(8, 1));
    (0..4).for_each(|_| harness.act(Action::Assist(AssistAction::Faster)));
    harness.act(Action::Assist(AssistAction::ToggleAutoplay));
    harness.act(Action::Assist(AssistAction::Accept));
    let mut frames = 0;
    for goal in (0..=100_000).step_by(20_000).map(|moves| moves.max(1000)) {
        while harness.game().moves_played() < goal {
            frames += 1;
            if frames % 10 == 0 {
                harness.resize(300 + frames % 1001, 400 + frames % 701, 1.0);
            }
            assert!(harness.think(), "autoplay goes on");
            harness.feedback.clear();
        }
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap().trim();
        let (entities, atlases) =
            (harness.all::<Entity, ()>().len(), harness.resource::<FontAtlasSet>().len());
        println!("{goal} moves, {frames} frames: {resident}, {entities} entities, {atlases} font atlases");
    }
}
