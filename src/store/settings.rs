//! The player's choices, kept apart from the games so that damage here costs none of them.

#![expect(missing_docs, reason = "the settings screen names each of these")]

use serde::{Deserialize, Serialize};

use super::{Store, StoreError};
use crate::game::record_format::{FORMAT, read_versioned, to_json};

const SETTINGS: &str = "settings.json";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeChoice,
    pub motion: Motion,
    pub muted: bool,
    /// From 1 to [`Settings::LOUDEST`].
    pub volume: u8,
    pub vibration: bool,
    /// A language tag; none follows the system.
    pub language: Option<String>,
    pub arrows: bool,
    pub trackpad: TrackpadSwipes,
    /// Where links made on the desktop point.
    pub site: Option<String>,
    /// The window's width and height in logical pixels.
    pub window: Option<[u16; 2]>,
    /// Whether the player has ever moved, and so needs no telling how.
    pub has_played: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    System,
    Normal,
    Fast,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TrackpadSwipes {
    On,
    Inverted,
    Off,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    silk2048: u32,
    #[serde(flatten)]
    settings: Settings,
}

impl Settings {
    pub const LOUDEST: u8 = 4;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            motion: Motion::System,
            muted: false,
            volume: 2,
            vibration: true,
            language: None,
            arrows: false,
            trackpad: TrackpadSwipes::On,
            site: None,
            window: None,
            has_played: false,
        }
    }
}

impl Store {
    /// The stored settings, or the defaults if there are none.
    pub fn settings(&self) -> Result<Settings, StoreError> {
        Ok(self.read_json::<SettingsFile>(SETTINGS)?.map(|file| file.settings).unwrap_or_default())
    }

    pub(super) fn write_settings(&self, settings: &Settings) -> Result<(), StoreError> {
        if let Some(bytes) =
            self.read(SETTINGS)?.filter(|bytes| read_versioned::<SettingsFile>(bytes).is_err())
        {
            self.set_aside(SETTINGS, &bytes)?;
        }
        self.write(
            SETTINGS,
            to_json(&SettingsFile { silk2048: FORMAT, settings: settings.clone() }).as_bytes(),
        )
    }
}
