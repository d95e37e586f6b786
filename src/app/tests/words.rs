use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use parley::fontique::{Blob, Collection};

use crate::app::style::fonts::{FONTS, ICON_FONT};
use crate::app::style::words::{LANGUAGES, Words};

/// Each message, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = Vec::new();
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if let Some((name, _)) = line.split_once(" = ").filter(|_| line.starts_with(char::is_alphabetic)) {
            messages.push((name, BTreeSet::new()));
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        messages.last_mut().into_iter().for_each(|(_, used)| used.extend(variables.clone()));
    }
    let mut by_name = BTreeMap::new();
    for (name, variables) in messages {
        assert!(by_name.insert(name, variables).is_none(), "two files have a message {name}");
    }
    by_name
}

fn english() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    messages(english_source())
}

fn english_source() -> &'static str {
    LANGUAGES.iter().find(|(tag, _)| *tag == "en").unwrap().1
}

/// The game's code, without its tests.
fn code(path: &Path) -> String {
    match path.read_dir() {
        Ok(_) if path.ends_with("tests") => String::new(),
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    for &(tag, source) in LANGUAGES {
        assert_eq!(messages(source), english(), "{tag}");
        assert_eq!(Words::new(tag).say("language-name"), Words::name_of(source));
    }
}

#[test]
fn the_code_and_the_messages_name_each_other() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"));
    let english = english();
    let calls = [
        "Phrase::new",
        ".say",
        ".page",
        ".button",
        ".row",
        ".detail",
        ".body",
        ".quiet",
        ".strong",
        ".titled_card",
    ];
    for call in calls {
        for name in code.split(&format!("{call}(\"")).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(english.contains_key(name), "no message {name}");
        }
    }
    for name in english.into_keys().filter(|name| !name.starts_with("page-") && *name != "language-name") {
        let is_in_another_message = english_source().contains(&format!("{{ {name} }}"));
        assert!(is_in_another_message || code.contains(&format!("\"{name}\"")), "nothing says {name}");
    }
}

#[test]
fn the_fonts_have_a_glyph_for_every_character_of_every_message_and_symbol() {
    let charmap = |font: &'static [u8]| {
        let fonts = Collection::default().register_fonts(Blob::from(font.to_vec()), None);
        fonts[0].1[0].charmap_index().charmap(font).unwrap()
    };
    let charmaps = FONTS.map(charmap);
    let texts = LANGUAGES.iter().map(|(_, source)| (*source).to_owned());
    let written_in_code = ["ui", "screens"]
        .map(|folder| code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app").join(folder)));
    for text in texts.chain(written_in_code) {
        for character in text.chars().filter(|character| !character.is_control()) {
            let weights =
                charmaps.iter().filter(|charmap| charmap.map(character).is_some_and(|glyph| glyph > 0));
            assert!(weights.count() >= 2, "no {character:?}: run scripts/cut-fonts");
        }
    }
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
