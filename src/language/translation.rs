//! Puts phrases into one language: Fluent chooses the words and plurals, and ICU writes the numbers.

use std::convert::Infallible;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::memoizer::MemoizerKind;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_decimal::{DecimalFormatter, DecimalFormatterPreferences};
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use unic_langid::LanguageIdentifier;

use super::phrase::Argument;
use super::{Language, Phrase, Wording};

/// Fluent's numbers are floats, which would round the last digits of a larger score.
const LARGEST_EXACT_COUNT: u64 = 1 << f64::MANTISSA_DIGITS;

pub struct Translation {
    /// Its tag.
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Translation {
    /// English stands in for any message that is missing or cannot be read.
    pub fn new(language: &'static str, messages: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // The marks that isolate arguments have no glyphs, and no language here runs right to left.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_count));
        for source in Language::english().messages.into_iter().chain([messages]) {
            let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Self { language, bundle }
    }

    pub fn english() -> Self {
        Self::new(Language::english().tag, "")
    }

    pub fn say(&self, wording: impl Wording) -> String {
        wording.said_in(self)
    }

    pub(super) fn format(&self, Phrase { message, arguments }: Phrase) -> String {
        let arguments: FluentArgs =
            arguments.into_iter().map(|(name, argument)| (name, self.value_of(argument))).collect();
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(message).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{message} in {}: {errors:?}", self.language);
        text.map_or_else(|| message.to_owned(), Into::into)
    }

    fn value_of(&self, argument: Argument) -> FluentValue<'static> {
        match argument {
            Argument::Text(text) => text.into(),
            Argument::Phrase(phrase) => self.format(phrase).into(),
            Argument::Count(count @ ..=LARGEST_EXACT_COUNT) => count.into(),
            Argument::Count(count) => NumberStyle::of(self.language).write(count).into(),
        }
    }
}

fn write_count(value: &FluentValue, memoizer: &impl MemoizerKind) -> Option<String> {
    let FluentValue::Number(count) = value else { return None };
    memoizer.with_try_get_threadsafe((), |style: &NumberStyle| style.write(count.value as u64)).ok()
}

/// How a language writes numbers. ICU's formatter cannot be shared between threads, and is cheap to make.
struct NumberStyle(DecimalFormatterPreferences);

impl NumberStyle {
    fn of(tag: &str) -> Self {
        Self(Locale::try_from_str(tag).unwrap_or(Locale::UNKNOWN).into())
    }

    fn write(&self, count: u64) -> String {
        let formatter = DecimalFormatter::try_new(self.0, Default::default());
        formatter.expect("ICU's own data covers every locale").format(&count.into()).to_string()
    }
}

impl Memoizable for NumberStyle {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self::of(&language.to_string()))
    }
}
