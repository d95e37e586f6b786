//! Which sound a change makes, and when none does.

mod synth;

use std::time::Duration;

use bevy::prelude::*;
use silk2048::Move;
use silk2048::store::Settings;
pub use synth::{Cue, SAMPLE_RATE};

use super::Stage;
use super::platform::Errand;
use super::play::BoardChange;
use super::replay::Shown;
use super::settings::Preferences;

/// Sounds closer than this would blur into a buzz, so the later one is left out.
pub const LEAST_GAP: Duration = Duration::from_millis(90);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sound_changes.in_set(Stage::Present));
}

fn sound_changes(
    mut changes: MessageReader<BoardChange>,
    shown: Shown,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut errands: MessageWriter<Errand>,
    mut quiet_until: Local<Duration>,
    mut volume_heard: Local<Option<u8>>,
) {
    let cue_of = |change: &BoardChange| match change {
        BoardChange::Moved(made) if made.wins => Some(Cue::Win),
        BoardChange::Moved(_) if shown.game().is_over() => Some(Cue::Loss),
        BoardChange::Moved(made) => Some(highest_merge(made).map_or(Cue::Slide, Cue::Merge)),
        BoardChange::Undone(_) => Some(Cue::Slide),
        _ => None,
    };
    // A new volume is tried out at once.
    let is_new_volume =
        volume_heard.replace(preferences.volume).is_some_and(|heard| heard != preferences.volume);
    let Some(cue) = changes.read().filter_map(cue_of).max().or(is_new_volume.then_some(Cue::Merge(5))) else {
        return;
    };
    if time.elapsed() < *quiet_until && cue < Cue::Loss {
        return;
    }
    *quiet_until = time.elapsed() + LEAST_GAP;
    if !preferences.muted {
        // Squared, because loudness is heard on a curve.
        let volume =
            (f32::from(preferences.volume.min(Settings::LOUDEST)) / f32::from(Settings::LOUDEST)).powi(2);
        errands.write(Errand::Sound(cue.samples(volume)));
    }
    if preferences.vibration && cue != Cue::Slide {
        errands.write(Errand::Vibrate(Duration::from_millis(if cue < Cue::Loss { 8 } else { 40 })));
    }
}

fn highest_merge(made: &Move) -> Option<u8> {
    made.slide.paths().filter(|path| path.merged).map(|path| path.tile.rank() + 1).max()
}
