//! The player's choices, as a resource.

use bevy::prelude::*;
use silk2048::store::Settings;

use super::Stage;
use super::action::Setting;
use super::play::BoardChange;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, note_first_move.in_set(Stage::Derive));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

pub fn apply(In(setting): In<Setting>, mut preferences: ResMut<Preferences>) {
    match setting {
        Setting::Theme(theme) => preferences.theme = theme,
        Setting::Motion(motion) => preferences.motion = motion,
        Setting::Muted(muted) => preferences.muted = muted,
        Setting::Volume(volume) => (preferences.volume, preferences.muted) = (volume, false),
        Setting::Vibration(on) => preferences.vibration = on,
        Setting::Language(tag) => preferences.language = tag.map(str::to_owned),
        Setting::Arrows(shown) => preferences.arrows = shown,
        Setting::Trackpad(swipes) => preferences.trackpad = swipes,
    }
}

fn note_first_move(mut changes: MessageReader<BoardChange>, mut preferences: ResMut<Preferences>) {
    let moves = changes.read().filter(|change| matches!(change, BoardChange::Moved(_))).count();
    if moves > 0 && !preferences.has_played {
        preferences.has_played = true;
    }
}
