//! Unicode lets a line end after any Korean syllable, but Korean is read more easily when it wraps at spaces.

const WORD_JOINER: char = '\u{2060}';

/// `text` with an unseen joiner wherever a line could end inside a Korean word. Other text is left as it is.
pub fn with_words_kept_whole(text: &str) -> String {
    let is_hangul = |character: char| ('\u{ac00}'..='\u{d7a3}').contains(&character);
    let is_in_word = |character: char| !character.is_whitespace() && character != WORD_JOINER;
    let mut joined = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars() {
        // The stars around stressed words are never drawn, so they neither start a word nor end one.
        if character != '*' {
            let pair = [previous, character];
            if pair.into_iter().all(is_in_word) && pair.into_iter().any(is_hangul) {
                joined.push(WORD_JOINER);
            }
            previous = character;
        }
        joined.push(character);
    }
    joined
}
