//! The type: Inter, a language's own cut of Noto Sans CJK for what Inter lacks, and Lucide for icons.

use bevy::prelude::*;
use bevy::text::{FontCx, FontSource, FontWeight};
use parley::fontique::{Blob, Collection, FontInfoOverride, Script};
use silk2048::language::LanguagePack;

pub const TEXT_FONTS: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"),
    include_bytes!("../../../assets/fonts/Inter-Bold.otf"),
];
/// Just enough to list the languages, each in its own name, before any of their fonts is there.
pub const NAMES_FONT: &[u8] = include_bytes!("../../../assets/fonts/LanguageNames.otf");
pub const ICON_FONT: &[u8] = include_bytes!("../../../assets/fonts/Lucide.ttf");

pub const TEXT_FAMILY: &str = "Inter";
const NAMES_FAMILY: &str = "language names";
const ICON_FAMILY: &str = "lucide";

pub fn plugin(app: &mut App) {
    let collection = &mut app.world_mut().resource_mut::<FontCx>().into_inner().collection;
    register(collection, TEXT_FAMILY, TEXT_FONTS.map(<[u8]>::to_vec));
    register(collection, NAMES_FAMILY, [NAMES_FONT.to_vec()]);
    register(collection, ICON_FAMILY, [ICON_FONT.to_vec()]);
    fall_back_on(collection, &[NAMES_FAMILY]);
}

/// Chinese, Japanese and Korean draw the same characters differently, so only one's fonts are in use at a time.
pub fn use_fonts_of(pack: LanguagePack, collection: &mut Collection) {
    if collection.family_id(pack.tag).is_none() {
        register(collection, pack.tag, pack.fonts);
    }
    fall_back_on(collection, &[pack.tag, NAMES_FAMILY]);
}

fn register(collection: &mut Collection, family: &str, fonts: impl IntoIterator<Item = Vec<u8>>) {
    for font in fonts {
        let named = FontInfoOverride { family_name: Some(family), ..default() };
        collection.register_fonts(Blob::from(font), Some(named));
    }
}

fn fall_back_on(collection: &mut Collection, names: &[&str]) {
    let families: Vec<_> = names.iter().filter_map(|name| collection.family_id(name)).collect();
    // Han's fallbacks are also the last resort for every other script.
    collection.set_fallbacks(Script::from_bytes(*b"Hani"), families.into_iter());
}

pub fn font(size: f32, weight: FontWeight) -> TextFont {
    TextFont {
        font: FontSource::Family(TEXT_FAMILY.into()),
        font_size: FontSize::Px(size),
        weight,
        ..default()
    }
}

pub fn icon_font(size: f32) -> TextFont {
    TextFont { font: FontSource::Family(ICON_FAMILY.into()), font_size: FontSize::Px(size), ..default() }
}
