//! The player's choices.

use super::{Controller, Setting};
use crate::store::{Progress, Settings};

impl Controller {
    pub const fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub const fn progress(&self) -> &Progress {
        self.progress.get()
    }

    pub(super) fn apply_setting(&mut self, setting: Setting) {
        if matches!(setting, Setting::LiveCoach(_)) {
            self.restart_live_coach();
        }
        self.settings.edit(|settings| match setting {
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Motion(motion) => settings.motion = motion,
            Setting::Muted(muted) => settings.muted = muted,
            Setting::Volume(volume) => {
                settings.volume = volume;
                settings.muted = false;
            }
            Setting::Vibration(is_on) => settings.vibration = is_on,
            Setting::Language(tag) => settings.language = tag.map(str::to_owned),
            Setting::Arrows(are_shown) => settings.arrows = are_shown,
            Setting::Clock(is_on) => settings.clock = is_on,
            Setting::Unaided(is_on) => settings.unaided = is_on,
            Setting::LiveCoach(is_on) => settings.live_coach = is_on,
            Setting::Trackpad(swipes) => settings.trackpad = swipes,
            Setting::Window(size) => settings.window = Some(size),
        });
    }
}
