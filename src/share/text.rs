//! A file's bytes as text.

use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};

/// The text of the file called `name`. A 2048verse file is Latin-1 and any other is UTF-8, unless a
/// byte-order mark says otherwise. A byte that makes no character becomes `�`, which no format accepts.
pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> Cow<'a, str> {
    let is_verse = name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("vrs"));
    let (text, ..) = if is_verse { WINDOWS_1252 } else { UTF_8 }.decode(bytes);
    text
}
