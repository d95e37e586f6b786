//! Telling the lines of a board from the text around them.

use super::cell::{QUOTES, is_cell};
use super::{BoardError, FIELD_SEPARATORS, is_separator};

const UPRIGHT_RULES: [char; 11] = ['│', '┃', '║', '┆', '┇', '┊', '┋', '╎', '╏', '¦', '‖'];

/// One line of text, or the part of it between slashes.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub text: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Mostly cells.
    Row,
    /// A grid's horizontal line.
    Rule,
    Gap,
    Prose,
}

impl Line {
    fn new(text: &str) -> Self {
        let words: Vec<_> = words(text).collect();
        let cell_count = words.iter().filter(|word| is_cell(word)).count();
        let kind = if text.trim_matches(' ').is_empty() {
            Kind::Gap
        } else if is_rule(text) {
            Kind::Rule
        } else if words.is_empty() || 2 * cell_count > words.len() {
            Kind::Row
        } else {
            Kind::Prose
        };
        Self { text: text.to_owned(), kind }
    }

    pub fn words(&self) -> Vec<String> {
        words(&self.text).map(String::from).collect()
    }

    /// What lies between commas, tabs and the like, blanks included.
    pub fn fields(&self) -> Vec<String> {
        self.text.split(FIELD_SEPARATORS).map(|field| field.trim().to_owned()).collect()
    }

    /// Whether it is a row of more than a lone number.
    pub fn has_cells(&self) -> bool {
        self.kind == Kind::Row && self.words().len().max(self.fields().len()) > 1
    }

    /// Whether it would pass for another row like `row`, but for its bad cells.
    pub fn resembles(&self, row: &Self) -> bool {
        let (words, field_count) = (self.words(), self.fields().len());
        let is_as_wide =
            words.len() == row.words().len() || (field_count > 1 && field_count == row.fields().len());
        // An empty row in a mark that is not ours, such as `o o o o`.
        let repeats_one_word = words.len() > 1 && words.iter().all(|word| *word == words[0]);
        is_as_wide && (repeats_one_word || words.iter().any(|word| is_cell(word))) && self.score().is_none()
    }

    /// The number in a line such as `Score: 20`, which the console prints under its board.
    pub fn score(&self) -> Option<u64> {
        let (label, rest) = self.text.trim_start().split_at_checked("score".len())?;
        let number = rest.trim_start_matches([':', ' ', ',', '\t']).split(' ').next()?;
        let digits = number.trim_end_matches('.').replace(',', "");
        digits.parse().ok().filter(|_| label.eq_ignore_ascii_case("score"))
    }
}

/// Splits `text` into lines. Where it holds lists in brackets, those are the lines.
pub(super) fn split(text: &str) -> Result<Vec<Line>, BoardError> {
    let text = text.replace(UPRIGHT_RULES, "|").replace("\r\n", "\n");
    let unquoted: Vec<_> = text.split(['\n', '\r']).map(without_quotation_marks).collect();
    if let Some(lists) = lists(&unquoted.join(" "))? {
        return Ok(lists);
    }
    Ok(unquoted.into_iter().flat_map(split_at_slashes).collect())
}

/// A mail program's `> `, and the backticks of inline code.
fn without_quotation_marks(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '>']);
    if line.starts_with("```") && !line.contains(|character: char| character.is_ascii_digit()) {
        "code fence"
    } else {
        line.trim_end_matches(' ').trim_matches('`')
    }
}

/// The innermost lists, as Python, NumPy and C print them. None if too few cells are in lists to be a board.
fn lists(text: &str) -> Result<Option<Vec<Line>>, BoardError> {
    let (openers, closers) = (['[', '{'], [']', '}']);
    let innermost = text.split(openers).skip(1).filter_map(|after| Some(after.split_once(closers)?.0));
    let lists: Vec<_> = innermost.map(Line::new).filter(|list| list.words().len() > 1).collect();
    if !lists.iter().any(Line::has_cells) {
        return Ok(None);
    }
    let is_cut_off = text.matches(openers).count() > text.matches(closers).count();
    if is_cut_off {
        return Err(BoardError::Json("it is cut off".into()));
    }
    let cell_count: usize = lists.iter().map(|list| list.words().len()).sum();
    Ok((cell_count >= 4).then_some(lists))
}

fn split_at_slashes(line: &str) -> Vec<Line> {
    // `[2][4]` gives each cell its own brackets.
    let line = line.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|");
    let parts: Vec<_> = without_label(&line).split('/').map(Line::new).collect();
    // Other slashes belong to dates and addresses.
    if parts.iter().any(Line::has_cells) { parts } else { vec![Line::new(&line)] }
}

/// What follows the colon in `My board: 2 0/0 4`.
fn without_label(line: &str) -> &str {
    let is_score = Line::new(line).score().is_some();
    line.rsplit_once(": ").filter(|_| !is_score).map_or(line, |(_, rest)| rest)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.trim_matches(QUOTES).is_empty())
}

/// Single dashes, and underscores between bars, are empty cells.
fn is_rule(text: &str) -> bool {
    let is_box_drawing = |character: char| ('\u{2500}'..='\u{259f}').contains(&character);
    let is_drawn =
        text.chars().all(|character| is_box_drawing(character) || "-=+_|:~*#— ".contains(character));
    let is_one_stroke = !text.trim().contains([' ', '|']) && text.trim().len() > 2;
    let has_stroke = ["---", "==", "+", ":-", "-:"].iter().any(|stroke| text.contains(stroke))
        || text.contains(is_box_drawing);
    is_drawn && (is_one_stroke || has_stroke)
}
