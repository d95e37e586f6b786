//! The sounds themselves: soft struck notes, computed when they are needed.

use std::f32::consts::TAU;

use bevy::prelude::Message;

pub const SAMPLE_RATE: u32 = 22_050;

/// In rising order of importance.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Slide,
    /// With the rank of the tile that was made.
    Merge(u8),
    Loss,
    NewBest,
    Win,
}

struct Note {
    /// In seconds, as is `length`.
    start: f32,
    length: f32,
    /// In steps of the major pentatonic scale from middle C, in which no two notes clash.
    step: i32,
    level: f32,
}

impl Sound {
    pub fn samples(self, volume: f32) -> Vec<f32> {
        let run = |steps: &[i32], apart: f32, length: f32| -> Vec<Note> {
            (0_u8..)
                .zip(steps)
                .map(|(index, &step)| Note { start: f32::from(index) * apart, length, step, level: 0.3 })
                .collect()
        };
        let notes = match self {
            Self::Slide => vec![Note { start: 0.0, length: 0.06, step: -2, level: 0.2 }],
            // It waits for the slide to land.
            Self::Merge(rank) => {
                vec![Note { start: 0.04, length: 0.2, step: i32::from(rank.min(17)) - 1, level: 0.4 }]
            }
            Self::Loss => run(&[4, 2, -1], 0.15, 0.45),
            Self::NewBest => run(&[7, 10], 0.09, 0.4),
            Self::Win => run(&[5, 7, 8, 10], 0.09, 0.5),
        };
        let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let sample = |index: u32| {
            notes.iter().map(|note| note.at(index as f32 / SAMPLE_RATE as f32)).sum::<f32>() * volume
        };
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(sample).collect()
    }
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let semitones = 12 * self.step.div_euclid(5) + [0, 2, 4, 7, 9][self.step.rem_euclid(5) as usize];
        let phase = TAU * 261.63 * (semitones as f32 / 12.0).exp2() * age;
        // It rises over 5 ms and dies away to exactly nothing, so neither end clicks.
        let left = 1.0 - age / self.length;
        let envelope = (age / 0.005).min(1.0) * left.powi(3);
        self.level * envelope * (phase.sin() + 0.2 * left * (2.0 * phase).sin())
    }
}
