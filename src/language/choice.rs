//! Which language a player gets. `web/src/words.js` chooses the same way, before the game has arrived.

use unic_langid::LanguageIdentifier;

use super::{LANGUAGES, Language};

impl Language {
    /// The first of a player's languages that the game has, or else English.
    ///
    /// Each preference is a tag such as `pt-BR`, or a POSIX locale such as `zh_SG.UTF-8`.
    pub fn closest<'a>(preferences: impl IntoIterator<Item = &'a str>) -> Self {
        preferences.into_iter().find_map(Self::readable_by).unwrap_or_else(Self::english)
    }

    fn readable_by(preference: &str) -> Option<Self> {
        let without_encoding = preference.trim().split(['.', '@']).next()?;
        let wanted: LanguageIdentifier = without_encoding.parse().ok()?;
        if matches!(wanted.language.as_str(), "zh" | "yue") {
            return Self::tagged(if reads_traditional(&wanted) { "zh-TW" } else { "zh-CN" });
        }
        let is_same_language =
            |language: &Self| language.tag.split('-').next() == Some(wanted.language.as_str());
        Self::tagged(&wanted.to_string()).or_else(|| LANGUAGES.iter().copied().find(is_same_language))
    }
}

/// The two Chinese translations differ by script, which a tag may only imply.
fn reads_traditional(wanted: &LanguageIdentifier) -> bool {
    match (wanted.script, wanted.region) {
        (Some(script), _) => script == "Hant",
        (None, Some(region)) => matches!(region.as_str(), "TW" | "HK" | "MO"),
        (None, None) => wanted.language == "yue",
    }
}
