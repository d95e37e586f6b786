//! Plays sounds, holding the audio device only while there are some.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::app::style::Feedback;
use crate::app::style::sound::SAMPLE_RATE;

const LINGER: Duration = Duration::from_secs(3);

/// All that is still to be heard, already mixed.
type Mix = Arc<Mutex<VecDeque<f32>>>;

pub fn plugin(app: &mut App) {
    let speaker = start();
    let play = move |mut feedback: ResMut<Messages<Feedback>>| {
        for feedback in feedback.drain() {
            if let Feedback::Sound(samples) = feedback {
                speaker.send(samples).ok();
            }
        }
    };
    app.add_systems(PostUpdate, play);
}

fn start() -> Sender<Vec<f32>> {
    let (sender, sounds) = mpsc::channel::<Vec<f32>>();
    std::thread::spawn(move || {
        // Or ALSA fills the terminal with complaints whenever there is no device.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        while let Ok(first) = sounds.recv() {
            let mix = Mix::default();
            // With no device the game is simply silent.
            let output = open(mix.clone());
            for sound in [first].into_iter().chain(std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok())) {
                if let (Some((_, rate)), Ok(mut mix)) = (&output, mix.lock()) {
                    add(&mut mix, &sound, *rate);
                }
            }
        }
    });
    sender
}

fn open(mix: Mix) -> Option<(cpal::Stream, u32)> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let fill = move |buffer: &mut [f32], _: &_| {
        let Ok(mut mix) = mix.lock() else { return };
        for frame in buffer.chunks_mut(channels) {
            frame.fill(mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    Some((stream, rate))
}

/// Mixes `sound` in from now, at the device's rate.
fn add(mix: &mut VecDeque<f32>, sound: &[f32], rate: u32) {
    let step = SAMPLE_RATE as f32 / rate as f32;
    let length = (sound.len() as f32 / step) as usize;
    mix.resize(mix.len().max(length), 0.0);
    let at = |index: usize| sound.get(index).copied().unwrap_or(0.0);
    for (index, mixed) in mix.iter_mut().take(length).enumerate() {
        let place = index as f32 * step;
        *mixed += at(place as usize) * (1.0 - place.fract()) + at(place as usize + 1) * place.fract();
    }
}
