//! What the page reports: keys and wheels too, which it hears wherever the focus is.

use std::time::Duration;

use accesskit::{NodeId, TreeId};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use serde::Deserialize;
use silk2048::gesture::units;
use silk2048::share::Shared;
use silk2048::thinker::Answer;

use super::{host, storage};
use crate::app::Stage;
use crate::app::input::Device;
use crate::app::input::hold::Held;
use crate::app::input::keyboard::{LETTER_PLACES, Stroke};
use crate::app::input::wheel::Scroll;
use crate::app::platform::{Arrival, PasteAs, Surroundings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, receive.before(Stage::Input));
}

/// As posted in `web/src`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PageEvent {
    Key {
        code: String,
        key: String,
        pressed: bool,
        command: bool,
        shift: bool,
    },
    Wheel {
        millis: f64,
        delta: [f32; 2],
        mode: u32,
        is_pinch: bool,
    },
    Blurred,
    /// Each of these two names an element of the mirror.
    Clicked(String),
    Focused(String),
    Surroundings {
        language: String,
        dark: bool,
        still: bool,
        touch: bool,
        vibrates: bool,
        edges: [f32; 4],
        site: Option<String>,
    },
    Opened(String),
    Unsaved(String),
    Answered(String),
    SolverFailed(String),
    OpenFailed(String),
    ClipboardFailed(String),
    Copied,
    StorageShort,
    SavesCrossed,
}

fn receive(world: &mut World) {
    let events: Vec<PageEvent> =
        serde_json::from_str(&host::take_events()).expect("the page posts only these");
    for event in events {
        let arrival = match event {
            PageEvent::Opened(text) => Arrival::pasted(text, PasteAs::Game),
            PageEvent::Unsaved(text) => Arrival::opened(text.parse().map(Shared::Start)),
            PageEvent::Answered(json) => Arrival::Answer(
                serde_json::from_str(&json).unwrap_or_else(|cause| Answer::Failed(cause.to_string())),
            ),
            PageEvent::SolverFailed(cause) => Arrival::Answer(Answer::Failed(cause)),
            PageEvent::OpenFailed(cause) => Arrival::Failed("open-failed", cause),
            PageEvent::ClipboardFailed(cause) => Arrival::Failed("clipboard-failed", cause),
            PageEvent::StorageShort => Arrival::Failed("storage-short", String::new()),
            PageEvent::Copied => Arrival::Done("copied"),
            PageEvent::SavesCrossed => {
                world.run_system_cached(storage::mend).expect("its resources are always there");
                continue;
            }
            input => {
                take_input(world, input);
                continue;
            }
        };
        world.write_message(arrival);
    }
}

fn take_input(world: &mut World, event: PageEvent) {
    let mut request = |action, id: String| {
        let target_node = NodeId(id.parse().unwrap_or_default());
        world.write_message(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        }));
    };
    match event {
        PageEvent::Clicked(id) => request(accesskit::Action::Click, id),
        PageEvent::Focused(id) => request(accesskit::Action::Focus, id),
        PageEvent::Key { code, key, pressed, command, shift } => {
            world.write_message(Stroke {
                place: place(&code),
                letter: key.parse().ok(),
                pressed,
                command,
                shift,
            });
        }
        PageEvent::Wheel { millis, delta, mode, is_pinch } => {
            let time = Duration::from_micros((millis * 1000.0) as u64);
            world.write_message(Scroll { time, travel: units::from_dom(delta, mode).into(), is_pinch });
        }
        PageEvent::Blurred => world.resource_mut::<Held>().let_go(),
        PageEvent::Surroundings { language, dark, still, touch, vibrates, edges, site } => {
            let mut around = world.resource_mut::<Surroundings>();
            let is_first = around.language.is_empty();
            *around = Surroundings {
                language,
                prefers_dark: dark,
                prefers_stillness: still,
                can_vibrate: vibrates,
                unsafe_edges: edges,
                site,
                ..*around
            };
            if is_first && touch {
                world.insert_resource(Device::Touch);
            }
        }
        _ => {}
    }
}

/// The key at a DOM `code`, for those whose place matters.
fn place(code: &str) -> KeyCode {
    match code {
        "ArrowLeft" => KeyCode::ArrowLeft,
        "ArrowRight" => KeyCode::ArrowRight,
        "ArrowUp" => KeyCode::ArrowUp,
        "ArrowDown" => KeyCode::ArrowDown,
        "Enter" | "NumpadEnter" | "Space" => KeyCode::Enter,
        "Escape" => KeyCode::Escape,
        "Backspace" => KeyCode::Backspace,
        _ => {
            let letter = code.strip_prefix("Key").and_then(|letter| letter.to_ascii_lowercase().parse().ok());
            let known = LETTER_PLACES.iter().find(|&&(known, _)| Some(known) == letter);
            known.map_or(
                KeyCode::Unidentified(bevy::input::keyboard::NativeKeyCode::Unidentified),
                |&(_, place)| place,
            )
        }
    }
}
