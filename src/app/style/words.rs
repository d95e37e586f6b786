//! Every word the player sees, through Fluent.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use silk2048::look::grouped;

use super::SystemPreferences;
use crate::app::Stage;
use crate::app::board::BoardResource;

/// Each language's tag and messages.
pub const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en";

pub fn plugin(app: &mut App) {
    app.insert_resource(Words::new(ENGLISH)).add_systems(Update, follow_choice.in_set(Stage::Style));
}

/// A message and its arguments, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub message: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Argument {
    Text(String),
    Count(usize),
}

impl Phrase {
    pub const fn new(message: &'static str) -> Self {
        Self { message, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, text: impl ToString) -> Self {
        self.arguments.push((name, Argument::Text(text.to_string())));
        self
    }

    /// Adds a number that the message may choose a plural by.
    pub fn counting(mut self, name: &'static str, count: usize) -> Self {
        self.arguments.push((name, Argument::Count(count)));
        self
    }
}

/// What a widget takes as its text: a message's name, a [`Phrase`], or a `String` to show as it is.
pub trait Wording {
    fn said_in(self, words: &Words) -> String;
}

impl Wording for &'static str {
    fn said_in(self, words: &Words) -> String {
        words.format(Phrase::new(self))
    }
}

impl Wording for Phrase {
    fn said_in(self, words: &Words) -> String {
        words.format(self)
    }
}

impl Wording for String {
    fn said_in(self, _: &Words) -> String {
        self
    }
}

#[derive(Resource)]
pub struct Words {
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// The closest language to `wanted`, such as `zh-CN` for `zh_SG.UTF-8`, or else English.
    pub fn closest(wanted: &str) -> &'static str {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        let tags = || LANGUAGES.iter().map(|&(tag, _)| tag);
        let exact = tags().find(|tag| tag.eq_ignore_ascii_case(wanted));
        exact.or_else(|| tags().find(|tag| primary(tag) == primary(wanted))).unwrap_or(ENGLISH)
    }

    pub fn new(language: &'static str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // The marks that isolate arguments have no glyphs, and no language here runs right to left.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        for &(_, source) in LANGUAGES.iter().filter(|&&(tag, _)| tag == language) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).expect("messages are tested"),
            );
        }
        Self { language, bundle }
    }

    /// What a language calls itself, read without loading all its messages.
    pub fn name_of(source: &'static str) -> &'static str {
        source.lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or_default()
    }

    pub fn say(&self, wording: impl Wording) -> String {
        wording.said_in(self)
    }

    fn format(&self, Phrase { message, arguments }: Phrase) -> String {
        let to_value = |(name, argument)| match argument {
            Argument::Text(text) => (name, FluentValue::from(text)),
            Argument::Count(count) => (name, FluentValue::from(count)),
        };
        let arguments: FluentArgs = arguments.into_iter().map(to_value).collect();
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(message).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{message} in {}: {errors:?}", self.language);
        text.map_or_else(|| message.to_owned(), Into::into)
    }
}

fn follow_choice(board: Res<BoardResource>, system: Res<SystemPreferences>, mut words: ResMut<Words>) {
    if board.is_changed() || system.is_changed() {
        let language = Words::closest(board.settings().language.as_ref().unwrap_or(&system.language));
        if words.language != language {
            *words = Words::new(language);
        }
    }
}
