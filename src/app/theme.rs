//! The colours in use.

use bevy::prelude::*;
use silk2048::Tile;
use silk2048::look::{Palette, Rgb};
use silk2048::store::ThemeChoice;

use super::Stage;
use super::platform::Surroundings;
use super::settings::Preferences;

pub fn plugin(app: &mut App) {
    app.insert_resource(Theme::new(ThemeChoice::Light))
        .add_systems(Update, follow_choice.in_set(Stage::Derive));
}

#[derive(Resource)]
pub struct Theme {
    pub choice: ThemeChoice,
    pub page: Color,
    pub ink: Color,
    pub muted: Color,
    pub board: Color,
    pub cell: Color,
    pub button: Color,
    /// Points gained, and whatever went wrong.
    pub accent: Color,
    /// The focus ring and charts.
    pub focus: Color,
    palette: Palette,
}

impl Theme {
    pub fn new(choice: ThemeChoice) -> Self {
        let palette = palette(choice);
        let Palette { page, ink, muted, board, cell, button, accent, focus, .. } = palette;
        let [page, ink, muted, board, cell, button, accent, focus] =
            [page, ink, muted, board, cell, button, accent, focus].map(colour);
        Self { choice, page, ink, muted, board, cell, button, accent, focus, palette }
    }

    /// The page's colour for whatever is not drawn by the UI.
    pub fn page_for_others(&self) -> Srgba {
        Srgba::from_u8_array_no_alpha(self.palette.page.0)
    }

    pub fn fill(&self, tile: Tile) -> Color {
        colour(self.palette.fill(tile))
    }

    pub fn label(&self, tile: Tile) -> Color {
        colour(self.palette.label(tile))
    }
}

pub fn palette(choice: ThemeChoice) -> Palette {
    match choice {
        ThemeChoice::Light | ThemeChoice::System => Palette::light(),
        ThemeChoice::Dark => Palette::built_in(include_str!("../../assets/themes/dark.json")),
        ThemeChoice::Contrast => Palette::built_in(include_str!("../../assets/themes/contrast.json")),
    }
}

/// Type is drawn for blending in sRGB: in linear light, dark text turns thin and pale. The camera
/// blends in sRGB, but the UI's shaders do not convert for it, so they get sRGB's numbers as they are.
fn colour(Rgb(channels): Rgb) -> Color {
    LinearRgba::from_u8_array_no_alpha(channels).into()
}

fn follow_choice(
    preferences: Res<Preferences>,
    around: Res<Surroundings>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
) {
    let choice = match preferences.theme {
        ThemeChoice::System if around.prefers_dark => ThemeChoice::Dark,
        ThemeChoice::System => ThemeChoice::Light,
        chosen => chosen,
    };
    if theme.choice != choice {
        *theme = Theme::new(choice);
    }
    if theme.is_changed() {
        clear.0 = theme.page_for_others().into();
    }
}
