//! Keeps the memory for glyphs small. Left alone, Bevy takes a megabyte for every font at every size that it
//! has ever drawn, and as much again on the GPU.

use std::hash::BuildHasher;

use bevy::platform::collections::{HashMap, HashSet};
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing, GlyphCacheKey,
    TextLayoutInfo,
};
use bevy::ui::UiSystems;

/// A page has room for a few dozen glyphs at least, since a change of page is another call to the GPU.
const LEAST_SIDE_IN_EMS: f32 = 5.0;
/// Larger type is only ever a few digits.
const LEAST_SIDE_OF_LARGE_TYPE: f32 = 128.0;
/// The share of a page that glyphs are sure to fill. Bevy adds a page of its own size if they overflow.
const PACKING: f32 = 0.7;
const BETWEEN_GLYPHS: f32 = 2.0;
/// Up to this much is kept for what may be drawn again, such as the tiles' numbers.
const SPARE_BYTES: u64 = 1 << 20;

pub fn plugin(app: &mut App) {
    let make_room = make_room_for_glyphs.after(UiSystems::Layout).before(UiSystems::PostLayout);
    app.add_systems(PostUpdate, (make_room, drop_unused_atlases.after(UiSystems::PostLayout)));
}

/// Comes after the texts are shaped and before Bevy draws their glyphs, which it does into any page that it finds.
fn make_room_for_glyphs(
    texts: Query<(&ComputedTextBlock, &FontHinting), Or<(Changed<ComputedTextBlock>, Changed<ComputedNode>)>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    let mut areas_of_new_glyphs = HashMap::<FontAtlasKey, HashMap<u32, f32>>::new();
    for (text, &hinting) in &texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing: FontSmoothing::default(),
            };
            let pages = atlases.get(&key).map_or(&[][..], Vec::as_slice);
            for glyph in run.clusters().flat_map(|cluster| cluster.glyphs()) {
                if !pages.iter().any(|page| page.has_glyph(GlyphCacheKey { glyph_id: glyph.id as u16 })) {
                    let area = (glyph.advance + BETWEEN_GLYPHS) * (run.font_size() + BETWEEN_GLYPHS);
                    areas_of_new_glyphs.entry(key).or_default().insert(glyph.id, area);
                }
            }
        }
    }
    for (key, areas) in areas_of_new_glyphs {
        let (pages, needed) = (atlases.entry(key).or_default(), areas.values().sum::<f32>());
        if needed > pages.last().map_or(0.0, room_on) {
            let least =
                (LEAST_SIDE_IN_EMS * f32::from_bits(key.font_size_bits)).min(LEAST_SIDE_OF_LARGE_TYPE);
            let side = ((needed / PACKING).sqrt().max(least) as u32).next_power_of_two();
            pages.push(FontAtlas::new(&mut images, UVec2::splat(side), key.font_smoothing));
        }
    }
}

fn room_on(page: &FontAtlas) -> f32 {
    let glyphs = page.texture_atlas.textures.iter();
    let taken: f32 = glyphs.map(|glyph| (glyph.size().as_vec2() + BETWEEN_GLYPHS).element_product()).sum();
    PACKING * page.texture_atlas.size.element_product() as f32 - taken
}

fn drop_unused_atlases(
    mut atlases: ResMut<FontAtlasSet>,
    images: Res<Assets<Image>>,
    texts: Query<&TextLayoutInfo>,
    mut bytes_last_used: Local<u64>,
) {
    if atlases.total_bytes(&images) > *bytes_last_used + SPARE_BYTES {
        let used: HashSet<_> =
            texts.iter().flat_map(|text| &text.glyphs).map(|glyph| glyph.atlas_info.texture).collect();
        atlases.retain(|_, pages| {
            pages.retain(|page| used.contains(&page.texture.id()));
            !pages.is_empty()
        });
        *bytes_last_used = atlases.total_bytes(&images);
    }
}
