//! Trackpads and wheels, on `wheel` events recorded from real devices by xiel/wheel-gestures
//! (MIT, Felix Leupold). `docs/gestures.md` says how to run these, and quotes what they print.

mod gesture_trace;

use std::{env, fs, path::Path};

use gesture_trace::Trace;
use serde::Deserialize;
use silk2048::{Direction, gesture::units};

const RATES: [f64; 3] = [30.0, 60.0, 120.0];

const MOVES: [(&str, &str); 13] = [
    ("swipe-right", "R"),
    ("swipe-right-fast", "R"),
    ("slow-drag-right", "R"),
    ("win-chrome-fast-right-ptp", "R"),
    ("swipe-left-trackpad", "L"),
    ("swipe-left-mouse-FF", "L"),
    ("swipe-up-trackpad", "U"),
    ("swipe-down-fast-trackpad", "D"),
    ("double-swipe-right", "RR"),
    ("square-move-trackpad", "RDLU"),
    ("notched-mac-chrome", "RR"),
    ("notched-win-Chrome", "RR"),
    ("notched-win-FF", "RR"),
];

/// The recordings of one flick, with the start of its burst and how long after that its momentum starts.
const FLICKS: [(&str, f64, f64); 7] = [
    ("swipe-right", 0.0, 140.0),
    ("swipe-right-fast", 640.0, 128.0),
    ("win-chrome-fast-right-ptp", 0.0, 116.0),
    ("swipe-left-trackpad", 0.0, 135.0),
    ("swipe-left-mouse-FF", 0.0, 120.0),
    ("swipe-up-trackpad", 0.0, 126.0),
    ("swipe-down-fast-trackpad", 0.0, 88.0),
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Recording {
    wheel_events: Vec<WheelEvent>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WheelEvent {
    time_stamp: f64,
    delta_x: f32,
    delta_y: f32,
    delta_mode: u32,
}

fn load(name: &str) -> Trace {
    let folder = env::var_os("SILK2048_WHEEL_TRACES").expect("set SILK2048_WHEEL_TRACES to the recordings");
    let path = Path::new(&folder).join(name).with_extension("json");
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let events = serde_json::from_str::<Recording>(&text).expect("a recording").wheel_events;
    let sample = |event: &WheelEvent| {
        let travel = units::from_dom([event.delta_x, event.delta_y], event.delta_mode);
        (event.time_stamp - events[0].time_stamp, travel)
    };
    Trace(events.iter().map(sample).collect())
}

/// A recorded flick from the start of its burst, turned to go right.
struct Flick {
    name: &'static str,
    trace: Trace,
    momentum_ms: f64,
}

fn flicks() -> [Flick; 7] {
    FLICKS.map(|(name, burst_ms, momentum_ms)| {
        let mut burst = load(name);
        burst.0.retain(|sample| sample.0 >= burst_ms);
        let start_ms = burst.0[0].0;
        burst.0.iter_mut().for_each(|sample| sample.0 -= start_ms);
        let turn_back = match burst.timed_moves()[0].1 {
            Direction::Up => Direction::Down,
            Direction::Down => Direction::Up,
            horizontal => horizontal,
        };
        Flick { name, trace: burst.toward(turn_back), momentum_ms }
    })
}

/// Every pair of flicks, the second going `direction` and cutting into the first one's momentum
/// at every third event. It lands for 39 ms, as in `double-swipe-right`.
fn splices(direction: Direction, coasted_ms: std::ops::Range<f64>) -> Vec<Trace> {
    let flicks = flicks();
    let mut splices = Vec::new();
    for first in &flicks {
        let times = first.trace.0.iter().map(|sample| sample.0);
        for cut_ms in times.filter(|ms| coasted_ms.contains(&(ms - first.momentum_ms))).step_by(3) {
            let seconds = flicks.iter().map(|second| second.trace.toward(direction));
            splices.extend(seconds.map(|second| first.trace.until(cut_ms).then(39.0, &second)));
        }
    }
    splices
}

/// Prints how many of the cases give the wrong moves, and checks their share.
#[track_caller]
fn assert_wrong_at_most<'a>(percent: f64, what: &str, cases: impl Iterator<Item = (Trace, &'a str)>) {
    let (mut total, mut wrong, mut extra) = (0u32, 0u32, 0u32);
    for (trace, expected) in cases {
        let moves = trace.moves();
        total += 1;
        wrong += u32::from(moves != expected);
        extra += u32::from(moves.len() > expected.len());
    }
    let share = 100.0 * f64::from(wrong) / f64::from(total);
    println!("{what}: {wrong} of {total} wrong ({share:.2}%), {extra} of them with an extra move");
    assert!(share <= percent, "{what}: {share:.2}% wrong, above {percent}%");
}

#[test]
#[ignore = "needs the recordings in SILK2048_WHEEL_TRACES"]
fn every_recording_gives_its_moves_at_every_rate_and_phase() {
    for (name, expected) in MOVES {
        for delivered in load(name).deliveries(&[30.0, 60.0, 90.0, 120.0, 144.0, 240.0]) {
            assert_eq!(delivered.moves(), expected, "{name}: {delivered:?}");
        }
    }
}

#[test]
#[ignore = "needs the recordings in SILK2048_WHEEL_TRACES"]
fn swipes_move_within_60_ms() {
    for (name, burst_ms, _) in FLICKS.into_iter().filter(|flick| flick.0.starts_with("swipe-")) {
        let trace = load(name);
        let start_ms = trace.0.iter().find(|sample| sample.0 >= burst_ms).expect("a burst").0;
        let delay = |delivered: Trace| delivered.timed_moves()[0].0 - start_ms;
        let worst = RATES.map(|hz| trace.at_rate(hz).map(delay).fold(0.0, f64::max));
        let own = delay(trace);
        println!("{name}: {own:.0} ms with its own timing, at worst {worst:.0?} at {RATES:?} Hz");
        assert!(worst.iter().chain([&own]).all(|ms| (0.0..=60.0).contains(ms)), "{name}");
    }
}

#[test]
#[ignore = "needs the recordings in SILK2048_WHEEL_TRACES"]
fn flicks_survive_mirroring_tilting_and_scaling() {
    for Flick { name, trace, .. } in flicks() {
        for (scale, mirror) in [(0.25, 1.0), (0.5, -1.0), (1.0, -1.0), (2.0, 1.0), (3.0, -1.0)] {
            for degrees in [-30.0f32, -15.0, 0.0, 15.0, 30.0] {
                let (sin, cos) = degrees.to_radians().sin_cos();
                let tilted =
                    trace.scaled(scale).map(|[x, y]| [x * cos - y * sin, mirror * (x * sin + y * cos)]);
                for direction in Direction::ALL {
                    let expected = direction.letter().to_string();
                    for delivered in tilted.toward(direction).deliveries(&RATES) {
                        assert_eq!(delivered.moves(), expected, "{name} × {scale} at {degrees}°");
                    }
                }
            }
        }
    }
}

#[test]
#[ignore = "needs the recordings in SILK2048_WHEEL_TRACES"]
fn a_swipe_another_way_counts_anywhere_in_momentum() {
    for (direction, expected) in [(Direction::Left, "RL"), (Direction::Up, "RU"), (Direction::Down, "RD")] {
        let splices = splices(direction, 0.0..f64::INFINITY);
        let cases = splices.iter().flat_map(|splice| splice.deliveries(&RATES));
        assert_wrong_at_most(0.0, expected, cases.map(|trace| (trace, expected)));
    }
}

#[test]
#[ignore = "needs the recordings in SILK2048_WHEEL_TRACES"]
fn a_swipe_the_same_way_counts_unless_a_frame_hides_its_lull() {
    for (coasted_ms, [own_percent, percents @ ..]) in
        [(0.0..100.0, [0.0, 10.0, 1.0, 0.0]), (100.0..f64::INFINITY, [0.0, 2.0, 0.0, 0.0])]
    {
        let what = format!("RR, {coasted_ms:?} ms into momentum");
        let splices = splices(Direction::Right, coasted_ms);
        assert_wrong_at_most(own_percent, &what, splices.iter().map(|splice| (splice.clone(), "RR")));
        for (hz, percent) in RATES.into_iter().zip(percents) {
            let cases = splices.iter().flat_map(|splice| splice.at_rate(hz)).map(|trace| (trace, "RR"));
            assert_wrong_at_most(percent, &format!("{what}, {hz} Hz"), cases);
        }
    }
}

#[test]
#[ignore = "needs the recordings in SILK2048_WHEEL_TRACES"]
fn rough_frames_seldom_change_the_moves() {
    let cases = MOVES.into_iter().flat_map(|(name, expected)| {
        let trace = load(name);
        (0..1000).map(move |seed| (trace.on_rough_frames(seed), expected))
    });
    assert_wrong_at_most(0.2, "rough frames", cases);
}

#[test]
#[ignore = "needs the recordings in SILK2048_WHEEL_TRACES"]
fn a_stall_seldom_adds_a_move() {
    let flicks = flicks();
    for (for_ms, percent) in [(100.0, 0.0), (300.0, 2.0), (800.0, 2.0)] {
        let cases = flicks.iter().flat_map(|Flick { trace, .. }| {
            trace.0.iter().map(move |&(from_ms, _)| (trace.stalled(from_ms, for_ms), "R"))
        });
        assert_wrong_at_most(percent, &format!("a stall of {for_ms} ms"), cases);
    }
}
