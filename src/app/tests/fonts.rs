//! The fonts have every glyph that the game shows, and the glyphs take little memory. `tests/languages` checks the messages themselves.

use std::{fs, path::Path};

use bevy::text::FontAtlasSet;
use parley::fontique::{Blob, Charmap, Collection};
use silk2048::controller::Screen;
use silk2048::language::figures::number;
use silk2048::language::{LANGUAGES, Translation};

use super::harness::{Harness, dealt};
use crate::app::style::fonts::{ICON_FONT, NAMES_FONT, TEXT_FONTS};

fn code_in(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The characters of `text` that some weight of `fonts` lacks, or all of them if there are no fonts.
fn lacking(text: &str, fonts: &[impl AsRef<[u8]>]) -> String {
    let charmap = |font| {
        let families = Collection::default().register_fonts(Blob::from(<[u8]>::to_vec(font)), None);
        families[0].1[0].charmap_index().charmap(font).unwrap()
    };
    let charmaps: Vec<_> = fonts.iter().map(|font| charmap(font.as_ref())).collect();
    let is_drawn = |character: char| {
        let has_glyph = |charmap: &Charmap| charmap.map(character).is_some_and(|glyph| glyph > 0);
        !charmaps.is_empty() && charmaps.iter().all(has_glyph)
    };
    text.chars().filter(|&character| !character.is_control() && !is_drawn(character)).collect()
}

#[test]
fn each_language_has_a_glyph_for_every_character_of_its_messages() {
    for language in LANGUAGES {
        let pack = language.built_in().unwrap();
        let sample_numbers = Translation::new(pack.tag, &pack.messages).say(number(1_234_567_890));
        let beyond_inter = lacking(&(pack.messages + &sample_numbers), &TEXT_FONTS);
        assert_eq!(lacking(&beyond_inter, &pack.fonts), "", "{}: run scripts/cut-fonts", pack.tag);
    }
}

#[test]
fn the_list_of_languages_and_the_signs_in_the_code_need_no_languages_own_fonts() {
    let names: String = LANGUAGES.iter().map(|language| language.name).collect();
    assert_eq!(lacking(&lacking(&names, &TEXT_FONTS), &[NAMES_FONT]), "", "run scripts/cut-fonts");
    for folder in ["src/app/ui", "src/app/screens"] {
        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        assert_eq!(lacking(&code, &TEXT_FONTS), "", "add these to scripts/cut-fonts");
    }
}

#[test]
fn a_missing_glyph_is_found() {
    assert_eq!(lacking("Ab Яя 角", &TEXT_FONTS), "角");
}

#[test]
fn the_icon_font_has_every_icon() {
    let fonts = Collection::default().register_fonts(Blob::from(ICON_FONT.to_vec()), None);
    let charmap = fonts[0].1[0].charmap_index().charmap(ICON_FONT).unwrap();
    let variants = include_str!("../style/icons.rs").lines().filter_map(|line| line.strip_suffix(','));
    assert!(variants.clone().count() > 10);
    for variant in variants {
        let code_point = variant.split_once("= 0x").map(|(_, hex)| u32::from_str_radix(hex, 16).unwrap());
        assert!(
            code_point.and_then(|point| charmap.map(point)).is_some(),
            "no {variant}: run scripts/cut-icons"
        );
    }
}

#[test]
fn glyphs_take_little_memory_through_screens_in_every_language() {
    let mut harness = Harness::playing(dealt(4, 1));
    harness.system().reduced_motion = true;
    for screen in [Screen::Settings, Screen::HowToPlay, Screen::Learn] {
        harness.show(screen);
        for language in LANGUAGES {
            harness.system().language = language.tag.into();
            harness.frame();
            let bytes = harness.resource::<FontAtlasSet>().total_bytes(harness.resource());
            assert!(bytes < 3_000_000, "{bytes} on {screen:?} in {}", language.tag);
        }
    }
}
