//! Trackpads and wheels, on synthetic traces.

mod gesture_trace;

use std::f32::consts::PI;

use gesture_trace::{Trace, duration};
use silk2048::{
    Direction,
    gesture::{Trackpad, units},
};

const RATES: [f64; 4] = [30.0, 60.0, 120.0, 240.0];
/// A gentle, an ordinary and a violent flick, in pixels a millisecond.
const SPEEDS: [f32; 3] = [2.0, 8.0, 35.0];
const LIFT_MS: f64 = 96.0;
/// Between fingers stopping the momentum and their first sample.
const LANDING_MS: f64 = 40.0;

fn rightward(every_ms: f64, sizes: impl IntoIterator<Item = f32>) -> Trace {
    Trace((0..).zip(sizes).map(|(index, x)| (f64::from(index) * every_ms, [x, 0.0])).collect())
}

fn momentum(speed: f32) -> Trace {
    let sizes = std::iter::successors(Some(speed * 16.7), |size| Some(size * 0.94));
    rightward(16.7, sizes.map(f32::round).take_while(|&size| size > 0.0))
}

/// Fingers that speed up to the right and lift, then momentum.
fn flick(speed: f32) -> Trace {
    let ramp = (1..=13u8).map(|step| (speed * 8.0 * (f32::from(step) / 13.0).powf(1.5)).ceil());
    rightward(LIFT_MS / 12.0, ramp).then(25.0, &momentum(speed))
}

/// Fingers that speed up and slow to a stop, with every other report running a little ahead.
fn drag(speed: f32, reports: u8) -> Trace {
    let size = |report: u8| {
        let unevenness = if report.is_multiple_of(2) { 1.3 } else { 0.7 };
        (speed * 8.0 * unevenness * (PI * f32::from(report) / f32::from(reports)).sin()).ceil()
    };
    rightward(8.0, (1..reports).map(size))
}

#[track_caller]
fn assert_moves(trace: &Trace, expected: &str) {
    for delivered in trace.deliveries(&RATES) {
        assert_eq!(delivered.moves(), expected, "{delivered:?}");
    }
}

#[test]
fn a_flick_is_one_move_however_long_its_momentum() {
    for speed in SPEEDS {
        for direction in Direction::ALL {
            assert_moves(&flick(speed).toward(direction), &direction.letter().to_string());
        }
    }
}

#[test]
fn a_flick_moves_while_the_fingers_are_still_speeding_up() {
    for speed in SPEEDS {
        assert!(flick(speed).timed_moves()[0].0 <= 40.0, "{speed}");
    }
}

#[test]
fn an_uneven_drag_is_one_move() {
    for speed in [0.3, 1.5, 10.0] {
        assert_moves(&drag(speed, 200), "R");
    }
}

#[test]
fn a_diagonal_flick_is_one_move() {
    let mut wavering = flick(8.0);
    for (index, (_, travel)) in wavering.0.iter_mut().enumerate() {
        travel[1] = travel[0] * if index % 8 < 4 { 0.7 } else { 1.4 };
    }
    assert_eq!(wavering.moves(), "R");
}

#[test]
fn a_wobble_does_not_decide() {
    assert_moves(&rightward(8.0, [2.0; 4]).toward(Direction::Up).then(40.0, &flick(8.0)), "R");
}

#[test]
fn resting_fingers_and_a_dying_tail_move_nothing() {
    assert_moves(&rightward(8.0, [2.0, -2.0].repeat(200)), "");
    assert_moves(&rightward(25.0, [1.0; 200]), "");
    assert_moves(&momentum(0.15), "");
}

#[test]
fn a_swipe_during_momentum_counts() {
    for (first, second) in SPEEDS.into_iter().flat_map(|first| SPEEDS.map(|second| (first, second))) {
        for coasted_ms in [200.0, 350.0, 600.0, 1000.0] {
            for direction in Direction::ALL {
                let interrupted = flick(first).until(LIFT_MS + coasted_ms);
                let trace = interrupted.then(LANDING_MS, &flick(second).toward(direction));
                assert_moves(&trace, &format!("R{}", direction.letter()));
            }
        }
    }
}

#[test]
fn there_is_no_cooldown() {
    let brief = flick(8.0).until(LIFT_MS + 60.0);
    let flurry = (0..4).fold(brief.clone(), |trace, _| trace.then(LANDING_MS, &brief));
    assert_eq!(flurry.moves(), "RRRRR");
}

#[test]
fn a_short_swipe_counts_after_momentum_has_died() {
    assert_moves(&flick(8.0).then(300.0, &rightward(8.0, [4.0, 8.0, 12.0, 8.0])), "RR");
}

#[test]
fn a_turn_without_lifting_counts() {
    let quarter_turns = |step: u8| f32::from(step) / 40.0;
    let circle = (0..=130).map(|step| {
        let (y, x) = (quarter_turns(step) * PI / 2.0).sin_cos();
        (f64::from(step) * 8.0, [20.0 * x, 20.0 * y])
    });
    assert_moves(&Trace(circle.collect()), "RDLU");
    let push = drag(3.0, 30);
    assert_moves(&push.then(8.0, &push.toward(Direction::Left)).then(8.0, &push), "RLR");
}

#[test]
fn the_dip_as_fingers_lift_is_not_a_new_swipe() {
    for last_report in [5.0, 50.0, 150.0] {
        let fingers = rightward(16.7, [10.0, 120.0, 300.0, 250.0, last_report, 0.0]);
        assert_eq!(fingers.then(16.7, &momentum(10.0)).moves(), "R", "{last_report}");
    }
}

#[test]
fn late_and_dropped_frames_add_no_move() {
    for speed in SPEEDS {
        for seed in 0..100 {
            assert_eq!(flick(speed).on_rough_frames(seed).moves(), "R", "{speed} px/ms, seed {seed}");
        }
    }
}

#[test]
fn momentum_piled_up_in_a_stall_adds_no_move() {
    for from_ms in (1..25).map(|step| f64::from(step) * 50.0) {
        for for_ms in [100.0, 300.0, 800.0] {
            assert_eq!(flick(8.0).stalled(from_ms, for_ms).moves(), "R", "{for_ms} ms from {from_ms}");
        }
    }
}

#[test]
fn an_ignored_swipe_stays_ignored_and_the_next_counts() {
    let first = flick(8.0).scaled(0.5).until(600.0);
    for direction in Direction::ALL {
        let trace = first.then(LANDING_MS, &flick(8.0).toward(direction));
        for ignored in 1..=first.0.len() {
            let mut trackpad = Trackpad::default();
            let (before, after) = trace.0.split_at(ignored);
            for &(ms, travel) in before {
                trackpad.ignore(duration(ms), travel);
            }
            let moves: Vec<_> =
                after.iter().filter_map(|&(ms, travel)| trackpad.scroll(duration(ms), travel)).collect();
            assert_eq!(moves, [direction], "after ignoring {ignored} samples");
        }
    }
}

#[test]
fn a_notch_is_one_move_and_so_is_a_roll() {
    let [notch_px, _] = units::from_lines([1.0, 0.0]);
    let notch = rightward(0.0, [notch_px]);
    let x11_notch = rightward(0.0, [notch_px; 2]);
    assert_moves(&rightward(10.0, [notch_px; 2]), "R");
    for notch in [notch, x11_notch] {
        let waits = [180.0, 90.0, 30.0, 20.0, 60.0, 200.0, 110.0, 40.0, 25.0, 150.0];
        let roll = waits.into_iter().fold(notch.clone(), |roll, wait| roll.then(wait, &notch));
        assert_moves(&notch, "R");
        assert_moves(&roll, "R");
        assert_moves(&notch.then(400.0, &notch).then(400.0, &roll), "RRR");
        assert_moves(&roll.then(100.0, &notch.toward(Direction::Left)), "RL");
    }
}

#[test]
fn an_accelerated_macos_wheel_is_one_move_from_its_first_notch() {
    let slow_notch = 6554.0 / 65536.0;
    let roll = rightward(100.0, [slow_notch, slow_notch, 0.4, 1.5, 2.5, 4.0, 6.0]);
    for roll in [roll.map(units::from_lines), roll.scaled(-40.0).map(|delta| units::from_dom(delta, 0))] {
        assert_eq!(roll.timed_moves(), [(0.0, Direction::Right)]);
    }
}

#[test]
fn every_platform_reports_the_same_travel() {
    let travel = [4.0, -20.0];
    assert_eq!(units::from_pixels([8.0, -40.0], 2.0), travel);
    assert_eq!(units::from_lines([0.1, -0.5]), travel);
    assert_eq!(units::from_dom([-4.0, 20.0], 0), travel);
    assert_eq!(units::from_dom([-0.1, 0.5], 1), travel);
    assert_eq!(units::from_dom([-0.01, 0.05], 2), travel);
}

#[test]
fn nonsense_samples_leave_the_recogniser_working() {
    let nonsense = rightward(8.0, [f32::NAN, f32::INFINITY, 0.0]);
    assert_eq!(nonsense.then(8.0, &flick(8.0)).moves(), "R");
    assert_eq!(flick(8.0).then(-500.0, &flick(8.0).toward(Direction::Up)).moves(), "RU");
}
