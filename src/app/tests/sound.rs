use std::time::Duration;

use bevy::prelude::*;

use super::harness::{Harness, dealt};
use crate::app::style::Feedback;

fn sounds_in_a_second(harness: &mut Harness) -> Vec<Vec<f32>> {
    for key in [KeyCode::ArrowLeft, KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::ArrowUp].repeat(10) {
        harness.queue_key(key, "");
        harness.frame_after(Duration::from_millis(25));
    }
    let samples = |feedback| if let Feedback::Sound(samples) = feedback { Some(samples) } else { None };
    harness.feedback.drain(..).filter_map(samples).collect()
}

#[test]
fn fast_play_does_not_pile_up_sounds_and_mute_is_silent() {
    let mut harness = Harness::playing(dealt(8, 1));
    let sounds = sounds_in_a_second(&mut harness);
    assert_eq!(sounds.len(), 10);
    for samples in sounds {
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.01..0.5).contains(&peak) && samples[0] == 0.0 && samples.last().unwrap().abs() < 1e-4);
    }
    harness.key(KeyCode::KeyM);
    assert!(sounds_in_a_second(&mut harness).is_empty());
}
