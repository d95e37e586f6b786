//! Hands the game's errands to the page.

use bevy::prelude::*;

use super::host;
use crate::app::platform::Errand;
use crate::app::play::Play;
use crate::app::saving::Vault;
use crate::app::sound::SAMPLE_RATE;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (run_errands, hand_over_unsaved_game));
}

fn run_errands(mut errands: ResMut<Messages<Errand>>) {
    for errand in errands.drain() {
        match errand {
            Errand::Think(question) => host::think(&serde_json::to_string(&question).unwrap_or_default()),
            Errand::Sound(samples) => host::play_sound(&samples, SAMPLE_RATE),
            Errand::Vibrate(length) => host::vibrate(length.as_millis() as u32),
            Errand::Copy(text) => host::copy(&text),
            // A page knows its own address, so only games are ever pasted here.
            Errand::Paste(_) => host::paste(),
            Errand::SaveFile { name, text } => host::save_file(&name, &text),
            Errand::OpenFile => host::open_file(),
        }
    }
}

/// While storage fails, the page holds the game itself, to carry it across a reload.
fn hand_over_unsaved_game(vault: Res<Vault>, play: Res<Play>) {
    if vault.is_changed() || play.is_changed() && vault.failure.is_some() {
        host::hold_unsaved(vault.failure.as_ref().map(|_| play.session.current().record().to_string()));
    }
}
