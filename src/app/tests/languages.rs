//! Choosing a language, and where its lines end.

use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use silk2048::controller::{Action, Screen, Setting};

use super::harness::{Harness, dealt};

/// The text on each side of every place where a line wraps in the rules, on a narrow phone.
fn wraps_in(language: &str) -> Vec<(String, String)> {
    let mut harness = Harness::playing(dealt(4, 1));
    harness.system().language = language.into();
    harness.resize(320, 568, 1.0);
    harness.show(Screen::HowToPlay);
    let mut wraps = Vec::new();
    for (text, block) in harness.all::<(&Text, &ComputedTextBlock), ()>() {
        // A text with stressed words keeps them all in spans.
        for line in block.buffer().lines().skip(1).filter(|_| !text.is_empty()) {
            let (before, after) = text.split_at(line.text_range().start);
            wraps.push((before.to_owned(), after.to_owned()));
        }
    }
    assert!(wraps.len() >= 4, "{language} wraps only at {wraps:?}");
    wraps
}

#[test]
fn korean_wraps_between_words() {
    for (before, after) in wraps_in("ko") {
        assert!(before.ends_with(' '), "{before} / {after}");
    }
}

#[test]
fn japanese_wraps_without_spaces_and_never_before_a_stop_or_a_small_kana() {
    for (before, after) in wraps_in("ja") {
        assert!(!after.starts_with(['。', '、', 'ー', 'っ', 'ょ']), "{before} / {after}");
    }
}

#[test]
fn a_chosen_language_comes_before_the_systems_unless_the_game_lacks_it() {
    let mut harness = Harness::playing(dealt(4, 1));
    harness.system().language = "nl-BE,fr-BE,en".into();
    harness.show(Screen::Settings);
    harness.expect("Réglages");
    harness.expect("日本語");
    for (chosen, title) in [(Some("ru"), "Настройки"), (Some("tlh"), "Réglages"), (Some("en"), "Settings")]
    {
        harness.act(Action::Set(Setting::Language(chosen)));
        harness.expect(title);
    }
}
