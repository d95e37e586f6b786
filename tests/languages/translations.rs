//! Each translation against the English.

use silk2048::language::{LANGUAGES, Language, Phrase, Translation};

use crate::catalogue::{Catalogue, Names, Parts, translation};

const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];
const EDGES: [&str; 4] = ["left", "right", "top", "bottom"];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The English keywords that a variable arrives as, which no other language may show.
fn keywords_of(variable: &str) -> Option<[&str; 4]> {
    match variable {
        "direction" | "played" | "best" | "other" => Some(DIRECTIONS),
        "edge" => Some(EDGES),
        _ => None,
    }
}

/// The plural forms that a language has for the amounts in a game, as Fluent chooses them.
fn plural_forms(tag: &'static str) -> Names {
    let variants =
        PLURAL_FORMS.map(|form| format!("[{form}] {form}\n")).concat().replace("[other]", "*[other]");
    let probe = Translation::new(tag, &format!("form = {{ $amount ->\n{variants}}}"));
    (0..30).map(|amount| probe.say(Phrase::new("form").counting("amount", amount))).collect()
}

/// The named variants, such as `blunder`, that a message has for a variable.
fn named_variants(parts: &Parts, variable: &str) -> Names {
    let keys = parts.choices.iter().filter(|(chosen_by, _)| chosen_by == variable).flat_map(|(_, keys)| keys);
    keys.filter(|key| !PLURAL_FORMS.contains(&key.as_str()) && key.parse::<u32>().is_err()).cloned().collect()
}

fn faults_against_english(english: &Catalogue, other: &Catalogue) -> Vec<String> {
    let mut faults = Vec::new();
    for name in english.messages.keys() {
        if !other.messages.contains_key(name) {
            faults.push(format!("{name} is missing"));
            continue;
        }
        let (original, translated) = (english.whole(name), other.whole(name));
        if original.variables() != translated.variables() {
            faults.push(format!("{name} needs the variables {:?}", original.variables()));
        }
        for variable in original.variables().iter().filter(|variable| keywords_of(variable).is_none()) {
            if named_variants(&original, variable) != named_variants(&translated, variable) {
                faults.push(format!("{name} needs the variants {:?}", named_variants(&original, variable)));
            }
        }
    }
    for name in other.messages.keys() {
        if !english.messages.contains_key(name) && !other.is_used_by_another(name) {
            faults.push(format!("{name} is unused"));
        }
    }
    faults
}

fn faults_of_grammar(catalogue: &Catalogue) -> Vec<String> {
    let plural_forms = plural_forms(catalogue.tag);
    let mut faults = Vec::new();
    for (name, parts) in &catalogue.messages {
        for variable in parts.written.iter().filter(|variable| keywords_of(variable).is_some()) {
            if catalogue.tag != "en" {
                faults.push(format!("{name} shows ${variable} in English"));
            }
        }
        for (variable, keys) in &parts.choices {
            let is_plural = keys.iter().any(|key| key != "other" && PLURAL_FORMS.contains(&key.as_str()));
            if is_plural && !keys.is_superset(&plural_forms) {
                faults.push(format!("{name} needs the plural forms {plural_forms:?}"));
            }
            let Some(keywords) = keywords_of(variable) else { continue };
            let is_known = |key: &String| key == "other" || keywords.contains(&key.as_str());
            if !keys.iter().all(is_known) || !(keys.contains("other") || keys.len() == keywords.len()) {
                faults.push(format!("{name} needs the variants {keywords:?}"));
            }
        }
    }
    faults
}

fn assert_no_faults(find: impl Fn(&Catalogue) -> Vec<String>) {
    let mut faults = Vec::new();
    for catalogue in Catalogue::all() {
        faults.extend(find(&catalogue).iter().map(|fault| format!("{}: {fault}", catalogue.tag)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_every_message_with_the_same_variables_and_variants() {
    let english = Catalogue::of(Language::english());
    assert_no_faults(|other| faults_against_english(&english, other));
}

#[test]
fn every_choice_has_all_the_plural_forms_or_directions_of_its_language() {
    assert_no_faults(faults_of_grammar);
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = Catalogue::parse(
        "en",
        "lost = Lost\nwon = Won { $tile }\ngo = Go { $best }\ngrade = { $grade ->\n[good] Good\n*[poor] Poor\n}",
    );
    let russian = Catalogue::parse(
        "ru",
        "won = { $moves ->\n[one] Ход\n*[many] Ходов\n}\ngo = { $best } { way }\ngrade = { $grade ->\n*[poor] Плохо\n}\n\
         way = { $best ->\n[left] влево\n*[down] вниз\n}\nspare = Лишнее",
    );
    let against_english = [
        r#"grade needs the variants {"good", "poor"}"#,
        "lost is missing",
        r#"won needs the variables {"tile"}"#,
        "spare is unused",
    ];
    assert_eq!(faults_against_english(&english, &russian), against_english);
    let of_grammar = [
        "go shows $best in English",
        r#"way needs the variants ["left", "right", "up", "down"]"#,
        r#"won needs the plural forms {"few", "many", "one"}"#,
    ];
    assert_eq!(faults_of_grammar(&russian), of_grammar);
}

/// Only some texts are drawn with stress, so stars in any other would be shown.
#[test]
fn stress_is_closed_and_is_where_english_has_it() {
    let (english, in_english) = (Catalogue::of(Language::english()), Translation::english());
    assert_no_faults(|other| {
        let in_other = translation(other.tag);
        let mut faults = Vec::new();
        for name in english.messages.keys().filter(|name| other.messages.contains_key(*name)) {
            let variables = &english.whole(name).variables() | &other.whole(name).variables();
            for amount in [0, 1, 2, 5] {
                let blank = Phrase::new(name.clone().leak());
                let phrase =
                    variables.iter().fold(blank, |phrase, name| phrase.counting(name.clone().leak(), amount));
                let marks = |translation: &Translation| translation.say(phrase.clone()).matches("**").count();
                if marks(&in_other) % 2 == 1 || (marks(&in_other) == 0) != (marks(&in_english) == 0) {
                    faults.push(format!("{name} has the wrong ** for {amount}"));
                }
            }
        }
        faults
    });
}

#[test]
fn each_language_is_listed_by_its_own_name() {
    let names: Names =
        LANGUAGES.iter().map(|language| translation(language.tag).say("language-name")).collect();
    assert!(names.iter().eq(LANGUAGES.iter().map(|language| language.name)), "{names:?}");
}

#[test]
fn english_stands_in_for_a_message_that_is_missing_or_damaged() {
    let german = Translation::new("de", "score = Punkte\nundo = { $ }\nmenu = Menü");
    assert_eq!(
        ["score", "undo", "menu", "hint"].map(|name| german.say(name)),
        ["Punkte", "Undo", "Menü", "Hint"]
    );
}
