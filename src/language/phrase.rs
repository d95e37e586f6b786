//! What there is to say, before it is in any language.

use std::fmt::Display;

use super::Translation;

/// A message and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub message: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Count(u64),
    Phrase(Phrase),
}

impl<T: Display> From<T> for Argument {
    fn from(text: T) -> Self {
        Self::Text(text.to_string())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl Phrase {
    pub const fn new(message: &'static str) -> Self {
        Self { message, arguments: Vec::new() }
    }

    /// Adds another phrase, or what is the same in every language: a tile, a size, or a direction's keyword.
    pub fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name, argument.into()));
        self
    }

    /// Adds an amount. The language groups its digits, and may choose a plural by it.
    pub fn counting(mut self, name: &'static str, count: impl TryInto<u64>) -> Self {
        self.arguments.push((name, Argument::Count(count.try_into().unwrap_or_default())));
        self
    }
}

/// What a widget takes as its text: a message's name, a [`Phrase`], or a `String` to show as it is.
pub trait Wording {
    fn said_in(self, translation: &Translation) -> String;
}

impl Wording for &'static str {
    fn said_in(self, translation: &Translation) -> String {
        translation.format(Phrase::new(self))
    }
}

impl Wording for Phrase {
    fn said_in(self, translation: &Translation) -> String {
        translation.format(self)
    }
}

impl Wording for String {
    fn said_in(self, _: &Translation) -> String {
        self
    }
}
