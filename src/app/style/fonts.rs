//! The embedded type: Inter, with Noto Sans CJK for what Inter lacks, and Lucide for icons.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, FontCx, FontSource, FontWeight, TextLayoutInfo};
use bevy::ui::UiSystems;
use bevy::window::WindowResized;
use parley::fontique::{Blob, Script};

/// In the order in which a glyph is looked for.
pub const FONTS: [&[u8]; 5] = [
    include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"),
    include_bytes!("../../../assets/fonts/Inter-Bold.otf"),
    include_bytes!("../../../assets/fonts/NotoSansCJK-Regular.otf"),
    include_bytes!("../../../assets/fonts/NotoSansCJK-Bold.otf"),
];
pub const ICON_FONT: &[u8] = include_bytes!("../../../assets/fonts/Lucide.ttf");

pub fn plugin(app: &mut App) {
    let collection = &mut app.world_mut().resource_mut::<FontCx>().into_inner().collection;
    collection.register_fonts(Blob::from(ICON_FONT.to_vec()), None);
    let register = |font: &[u8]| collection.register_fonts(Blob::from(font.to_vec()), None);
    let mut families: Vec<_> = FONTS.into_iter().flat_map(register).map(|(family, _)| family).collect();
    families.dedup();
    // Han's fallbacks are also the last resort for every other script.
    collection.set_fallbacks(Script::from_bytes(*b"Hani"), families.into_iter());

    app.add_systems(
        PostUpdate,
        drop_unused_atlases.after(UiSystems::PostLayout).run_if(on_message::<WindowResized>),
    );
}

pub fn font(size: f32, weight: FontWeight) -> TextFont {
    TextFont { font: FontSource::Family("Inter".into()), font_size: FontSize::Px(size), weight, ..default() }
}

pub fn icon_font(size: f32) -> TextFont {
    TextFont { font: FontSource::Family("lucide".into()), font_size: FontSize::Px(size), ..default() }
}

/// Bevy keeps an atlas for every size it has ever drawn, and resizing a window visits many.
fn drop_unused_atlases(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    let used: HashSet<_> =
        texts.iter().flat_map(|text| &text.glyphs).map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| used.contains(&page.texture.id())));
}
