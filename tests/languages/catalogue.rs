//! What a language's messages are made of, as Fluent's own parser reads them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use silk2048::language::{LANGUAGES, Language, Translation};

pub type Names = BTreeSet<String>;

pub struct Catalogue {
    pub tag: &'static str,
    pub messages: BTreeMap<String, Parts>,
}

#[derive(Clone, Default)]
pub struct Parts {
    /// The variables that are written into the text.
    pub written: Names,
    /// Each choice by a variable, with the keys of its variants.
    pub choices: Vec<(String, Names)>,
    /// The other messages that this one uses.
    pub references: Names,
}

impl Catalogue {
    pub fn parse(tag: &'static str, source: &str) -> Self {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable, errors)| {
            let junk: Vec<_> =
                readable.body.iter().filter(|entry| matches!(entry, Entry::Junk { .. })).collect();
            panic!("{tag} cannot be read: {errors:?}\n{junk:#?}")
        });
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut parts = Parts::default();
            parts.add_pattern(&message.value.expect("no message has only attributes"));
            let name = message.id.name;
            assert!(messages.insert(name.to_owned(), parts).is_none(), "{tag} has {name} twice");
        }
        Self { tag, messages }
    }

    pub fn of(language: Language) -> Self {
        Self::parse(language.tag, &language.built_in().unwrap().messages)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().copied().map(Self::of)
    }

    /// A message's parts, with those of every message that it uses.
    pub fn whole(&self, name: &str) -> Parts {
        let own = self.messages.get(name).unwrap_or_else(|| panic!("{} uses {name}, and lacks it", self.tag));
        let mut whole = own.clone();
        for used in own.references.iter().map(|reference| self.whole(reference)) {
            whole.written.extend(used.written);
            whole.choices.extend(used.choices);
        }
        whole
    }

    pub fn is_used_by_another(&self, name: &str) -> bool {
        self.messages.values().any(|parts| parts.references.contains(name))
    }
}

impl Parts {
    pub fn variables(&self) -> Names {
        self.written.iter().chain(self.choices.iter().map(|(variable, _)| variable)).cloned().collect()
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.written.insert(id.name.into());
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    self.references.insert(id.name.into());
                }
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                    let keys = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                            key.into()
                        }
                    });
                    self.choices.push((id.name.into(), keys.collect()));
                    for variant in variants {
                        self.add_pattern(&variant.value);
                    }
                }
                other => panic!("the game gives its messages no terms or functions: {other:?}"),
            }
        }
    }
}

pub fn translation(tag: &str) -> Translation {
    let pack = Language::tagged(tag).and_then(Language::built_in).unwrap();
    Translation::new(pack.tag, &pack.messages)
}
