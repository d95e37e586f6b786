//! The world outside the game. The game sends [`Errand`]s and receives [`Arrival`]s, and each
//! platform, or a test, sees to them in its own way.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use std::time::Duration;

use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
use silk2048::share::Shared;
use silk2048::thinker::{Answer, Question};
#[cfg(target_arch = "wasm32")]
pub use web::run;

pub fn plugin(app: &mut App) {
    app.add_message::<Errand>().add_message::<Arrival>();
}

#[derive(Message, Debug)]
pub enum Errand {
    Think(Question),
    /// Mono samples at [`SAMPLE_RATE`](super::sound::SAMPLE_RATE).
    Sound(Vec<f32>),
    Vibrate(
        #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "desktops do not vibrate"))]
        Duration,
    ),
    Copy(String),
    Paste(#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page knows its site"))] PasteAs),
    SaveFile {
        name: String,
        text: String,
    },
    OpenFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteAs {
    Game,
    Site,
}

#[derive(Message, Debug)]
pub enum Arrival {
    Answer(Answer),
    Shared(Shared),
    Site(String),
    /// An errand went well; this message says so.
    Done(&'static str),
    /// This message says what failed, and takes the cause.
    Failed(&'static str, String),
}

impl Arrival {
    pub fn opened(shared: Result<Shared, impl ToString>) -> Self {
        shared.map_or_else(|cause| Self::Failed("open-failed", cause.to_string()), Self::Shared)
    }

    pub fn pasted(text: String, purpose: PasteAs) -> Self {
        match purpose {
            PasteAs::Game => Self::opened(text.parse::<Shared>()),
            PasteAs::Site => Self::Site(text),
        }
    }
}

/// What the system says of itself and of the player.
#[derive(Resource, Clone, Debug)]
pub struct Surroundings {
    pub language: String,
    pub prefers_dark: bool,
    pub prefers_stillness: bool,
    pub can_vibrate: bool,
    /// What notches and rounded corners cover, in logical pixels: top, right, bottom, left.
    pub unsafe_edges: [f32; 4],
    /// The address of the page that the game runs in, if others can reach it.
    pub site: Option<String>,
    /// The local date, as 20261231, of a time in milliseconds since 1970.
    pub date_of: fn(u64) -> u64,
}

impl Surroundings {
    pub fn new(language: String, date_of: fn(u64) -> u64) -> Self {
        let [prefers_dark, prefers_stillness, can_vibrate] = [false; 3];
        Self {
            language,
            prefers_dark,
            prefers_stillness,
            can_vibrate,
            unsafe_edges: [0.0; 4],
            site: None,
            date_of,
        }
    }

    pub fn today(&self) -> u64 {
        (self.date_of)(silk2048::store::now())
    }
}
