//! The few sizes of type, and icons.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::language::with_words_kept_whole;

use crate::app::style::fonts::{font, icon_font};
use crate::app::style::{Icon, Tone, Wording};
use crate::app::ui::view::Lettering;
use crate::app::ui::{Ui, View};

pub(super) const BODY: f32 = 15.0;
const QUIET: f32 = 13.0;
const LINE_HEIGHT: f32 = 1.3;
/// A message puts this on both sides of the words to stress.
const STRESS: &str = "**";
const BETWEEN_FACTS: &str = " · ";
/// Has no width, and keeps a line from ending beside it.
const JOINER: char = '\u{2060}';
const NO_BREAK_SPACE: char = '\u{a0}';
/// A quarter of an em between joiners. Parley ends a line at a no-break space that does not fit on it.
const UNBROKEN_SPACE: &str = "\u{2060}\u{2005}\u{2060}";
/// In ems. A longer fact may wrap, since the narrowest place for facts would not hold it.
const LONGEST_WHOLE_FACT: f32 = 9.0;

impl Ui<'_> {
    /// Text of any size. Prefer the named ones below.
    pub fn text(&self, text: impl Wording, size: f32, weight: FontWeight) -> View {
        let text = self.say(text);
        let line_height = if size > 18.0 { 1.15 } else { LINE_HEIGHT };
        lettering(
            with_words_kept_whole(&with_facts_kept_whole(&text)).replace(NO_BREAK_SPACE, UNBROKEN_SPACE),
            font(size, weight),
            self.theme.ink,
            line_height,
        )
        .meaning(Role::Label, text)
    }

    /// One line, at `size` or as much smaller as it takes to fit `width`.
    pub fn fitted(&self, text: impl Wording, size: f32, weight: FontWeight, width: f32) -> View {
        let text = self.say(text);
        let fitting = (width / width_in_ems(&text)).floor();
        self.text(text, size.min(fitting), weight).on_one_line()
    }

    /// A page's title. It leaves room for the way back and for something after it.
    pub fn title(&self, text: impl Wording) -> View {
        self.fitted(text, 22.0, FontWeight::BOLD, self.layout.panel.width - 100.0)
    }

    /// The one number or sentence that a card is about.
    pub fn large(&self, text: impl Wording, size: f32) -> View {
        self.text(text, size, FontWeight::BOLD)
    }

    pub fn heading(&self, text: impl Wording) -> View {
        self.text(text, 18.0, FontWeight::BOLD)
    }

    pub fn strong(&self, text: impl Wording) -> View {
        self.text(text, BODY, FontWeight::SEMIBOLD)
    }

    pub fn body(&self, text: impl Wording) -> View {
        self.text(text, BODY, FontWeight::NORMAL)
    }

    pub fn quiet(&self, text: impl Wording) -> View {
        self.text(text, QUIET, FontWeight::NORMAL).coloured(self.theme.muted)
    }

    /// Bold text in a tone's colour, such as a grade or a change.
    pub fn toned(&self, text: impl Wording, tone: Tone) -> View {
        self.text(text, BODY, FontWeight::BOLD).coloured(self.theme.strong(tone))
    }

    /// Body text in which `**these words**` are bold.
    pub fn rich(&self, text: impl Wording) -> View {
        self.rich_in(text, Tone::Plain)
    }

    /// The same, with the bold words in a tone's colour.
    pub fn rich_in(&self, text: impl Wording, tone: Tone) -> View {
        self.stressed(&self.say(text), tone, |part| self.body(part))
    }

    /// Of a text that opens with its point in bold, only that, as body text.
    pub fn stressed_part(&self, text: impl Wording) -> View {
        self.body(self.say(text).split(STRESS).nth(1).unwrap_or_default().to_owned())
    }

    /// Quiet text with bold words.
    pub fn quiet_rich(&self, text: impl Wording, tone: Tone) -> View {
        self.stressed(&self.say(text), tone, |part| self.quiet(part))
    }

    fn stressed(&self, text: &str, tone: Tone, plain: impl Fn(String) -> View) -> View {
        let span = |(index, part): (usize, &str)| {
            plain(part.to_owned()).lettered(|lettering| {
                lettering.is_span = true;
                let is_stressed = index % 2 == 1;
                if is_stressed {
                    lettering.font.weight = FontWeight::BOLD;
                    lettering.colour = self.theme.strong(tone);
                }
            })
        };
        let drawn = with_words_kept_whole(text);
        let spans = drawn.split(STRESS).enumerate().filter(|(_, part)| !part.is_empty()).map(span);
        plain(String::new()).holding(spans).spoken_as(Role::Label, text.replace(STRESS, ""))
    }

    /// Room enough for text of this size and width, for a part whose height must be known beforehand.
    pub fn text_height(&self, text: impl Wording, size: f32, width: f32) -> f32 {
        let lines = lines_taken(&self.say(text).replace(STRESS, ""), width / size);
        (lines as f32 * size * LINE_HEIGHT).ceil()
    }

    pub fn icon(&self, icon: Icon, size: f32) -> View {
        lettering(icon.glyph().into(), icon_font(size), self.theme.ink, 1.0).on_one_line().rigid()
    }

    pub fn toned_icon(&self, icon: Icon, tone: Tone) -> View {
        self.icon(icon, 22.0).coloured(self.theme.strong(tone))
    }
}

fn lettering(text: String, font: TextFont, colour: Color, line_height: f32) -> View {
    let (justify, line_break) = (Justify::Left, LineBreak::WordBoundary);
    let mut view = View::default();
    view.own.text = Some(Lettering { text, font, colour, line_height, justify, line_break, is_span: false });
    view
}

/// Has a line of facts wrap between them, after the dot. A long fact may wrap too, but not beside its number.
fn with_facts_kept_whole(text: &str) -> String {
    if !text.contains(BETWEEN_FACTS) {
        return text.to_owned();
    }
    let kept_whole = |fact: &str| {
        let is_short = width_in_ems(fact) <= LONGEST_WHOLE_FACT;
        let mut kept = String::new();
        let followers = fact.chars().skip(1).map(Some).chain([None]);
        for (glyph, next) in fact.chars().zip(followers) {
            let last = kept.chars().next_back();
            let is_beside_number = [last, next].iter().flatten().any(char::is_ascii_digit);
            match glyph {
                ' ' if is_short || is_beside_number => kept.push(NO_BREAK_SPACE),
                _ if wraps_anywhere(glyph) && (is_short || is_beside_number) => {
                    kept.extend([JOINER, glyph, JOINER]);
                }
                _ => kept.push(glyph),
            }
        }
        kept.trim_matches(JOINER).to_owned()
    };
    text.split(BETWEEN_FACTS).map(kept_whole).collect::<Vec<_>>().join("\u{a0}· ")
}

/// Chinese and Japanese need no space to end a line.
fn wraps_anywhere(glyph: char) -> bool {
    ('\u{2e80}'..'\u{ac00}').contains(&glyph)
}

/// A generous guess at a line's width, since text is measured only after a page is built.
pub(super) fn width_in_ems(text: &str) -> f32 {
    let width = |glyph: char| match glyph {
        ' ' | '\u{a0}' | '\u{202f}' | '’' | ',' | '.' | ':' | '·' | 'i' | 'j' | 'l' | 'I' => 0.3,
        'm' | 'w' | 'M' | 'W' | '%' | 'ж' | 'ш' | 'щ' | 'ю' | 'Ж' | 'Ш' | 'Щ' => 0.98,
        '\u{2e80}'.. => 1.0,
        _ if glyph.is_uppercase() => 0.74,
        _ if glyph.is_ascii_lowercase() => 0.59,
        _ if glyph.is_lowercase() => 0.63,
        _ => 0.67,
    };
    text.chars().map(width).sum()
}

/// A guess as generous, at how many lines of `line_width` ems a text wraps into.
fn lines_taken(text: &str, line_width: f32) -> usize {
    let may_end_line = |glyph: char| glyph == ' ' || wraps_anywhere(glyph);
    let (mut lines, mut filled) = (1, 0.0);
    for word in text.split_inclusive(may_end_line) {
        if filled > 0.0 && filled + width_in_ems(word.trim_end()) > line_width {
            (lines, filled) = (lines + 1, 0.0);
        }
        filled += width_in_ems(word);
    }
    lines
}
