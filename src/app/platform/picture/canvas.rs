//! Paints boxes and lines of text without the GPU, whose pixels would come back some frames later. A browser
//! offers its share sheet only just after a tap.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{FontCx, LayoutCx, ScaleCx, TextBrush};
use parley::{FontFamily, FontWeight, GlyphRun, Layout, PositionedLayoutItem, StyleProperty};
use silk2048::look::{Area, Rgb};
use swash::FontRef;
use swash::scale::{Render, Source};

use crate::app::style::fonts::TEXT_FAMILY;

/// The height of Inter's digits and capitals, in ems.
const CAP_HEIGHT: f32 = 0.727;

pub struct Canvas {
    size: UVec2,
    pixels: Vec<[u8; 3]>,
}

/// Writes with the fonts of the screen.
#[derive(SystemParam)]
pub struct Typesetter<'w> {
    fonts: ResMut<'w, FontCx>,
    layouts: ResMut<'w, LayoutCx>,
    scalers: ResMut<'w, ScaleCx>,
}

impl Canvas {
    pub fn new(size: UVec2, Rgb(colour): Rgb) -> Self {
        Self { size, pixels: vec![colour; size.element_product() as usize] }
    }

    pub fn fill(&mut self, area: Area, radius: f32, colour: Rgb) {
        let centre = Vec2::from(area.centre());
        let to_corners_centre = vec2(area.width, area.height) / 2.0 - radius;
        for y in area.top as i32..area.bottom().ceil() as i32 {
            for x in area.left as i32..area.right().ceil() as i32 {
                let beyond = (ivec2(x, y).as_vec2() + 0.5 - centre).abs() - to_corners_centre;
                let cover = radius + 0.5 - beyond.max(Vec2::ZERO).length();
                self.blend(ivec2(x, y), colour, cover.clamp(0.0, 1.0));
            }
        }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let written =
            encoder.write_header().and_then(|mut it| it.write_image_data(self.pixels.as_flattened()));
        written.expect("the pixels are as many as the size says, and memory takes them");
        file
    }

    fn blend(&mut self, place: IVec2, Rgb(colour): Rgb, cover: f32) {
        if place.min_element() < 0 || place.cmpge(self.size.as_ivec2()).any() {
            return;
        }
        let pixel = &mut self.pixels[(place.y * self.size.x as i32 + place.x) as usize];
        for (old, new) in pixel.iter_mut().zip(colour) {
            *old = (f32::from(*old).lerp(f32::from(new), cover) + 0.5) as u8;
        }
    }
}

impl Typesetter<'_> {
    /// One bold line in the middle of `area`, at `size` or as much smaller as it takes to fit.
    pub fn write(&mut self, canvas: &mut Canvas, area: Area, text: &str, size: f32, ink: Rgb) {
        let size = size.min(size * area.width / self.shape(text, size).width());
        let layout = self.shape(text, size);
        let baseline = Vec2::from(area.centre()) + vec2(-layout.width(), size * CAP_HEIGHT) / 2.0;
        for item in layout.lines().flat_map(|line| line.items()) {
            if let PositionedLayoutItem::GlyphRun(glyphs) = item {
                self.draw(canvas, &glyphs, baseline, ink);
            }
        }
    }

    fn shape(&mut self, text: &str, size: f32) -> Layout<TextBrush> {
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, true);
        builder.push_default(StyleProperty::FontFamily(FontFamily::named(TEXT_FAMILY)));
        builder.push_default(StyleProperty::FontWeight(FontWeight::BOLD));
        builder.push_default(StyleProperty::FontSize(size));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    fn draw(&mut self, canvas: &mut Canvas, glyphs: &GlyphRun<TextBrush>, baseline: Vec2, ink: Rgb) {
        let font = glyphs.run().font();
        let Some(font) = FontRef::from_index(font.data.as_ref(), font.index as usize) else { return };
        let mut scaler = self.scalers.builder(font).size(glyphs.run().font_size()).build();
        for glyph in glyphs.positioned_glyphs() {
            let Some(mask) = Render::new(&[Source::Outline]).render(&mut scaler, glyph.id as u16) else {
                continue;
            };
            let origin = (baseline + vec2(glyph.x, 0.0)).round().as_ivec2();
            let corner = origin + ivec2(mask.placement.left, -mask.placement.top);
            let width = mask.placement.width as i32;
            for (nth, &cover) in (0..).zip(&mask.data) {
                canvas.blend(corner + ivec2(nth % width, nth / width), ink, f32::from(cover) / 255.0);
            }
        }
    }
}
