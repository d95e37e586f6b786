//! Which language a system's preferences lead to.

use silk2048::language::Language;

fn closest(preferences: &str) -> &'static str {
    Language::closest(preferences.split(',')).tag
}

/// The page's tests read the same table, since the page chooses before the game has arrived.
#[test]
fn the_first_language_that_the_game_has_is_chosen_whatever_its_region() {
    for line in include_str!("../data/language-choices.tsv").lines() {
        let (expected, preferences) = line.split_once('\t').unwrap();
        assert_eq!(closest(preferences), expected, "{preferences}");
    }
}

#[test]
fn posix_locales_are_understood() {
    for (locale, expected) in
        [("zh_SG.UTF-8", "zh-CN"), ("ZH_hk", "zh-TW"), ("de_DE@euro", "de"), ("C.UTF-8", "en"), ("", "en")]
    {
        assert_eq!(closest(locale), expected, "{locale}");
    }
}
