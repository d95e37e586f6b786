//! The player's choices, as a resource.

use bevy::prelude::*;
use silk2048::store::Settings;

use super::action::Setting;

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
