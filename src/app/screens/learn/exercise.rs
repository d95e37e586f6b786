//! What every exercise shows: a dash for each task, the board, one card, and what to do next.

use bevy::prelude::*;
use silk2048::controller::{Action, Exercise, ExerciseAction, ExerciseKind, Item};
use silk2048::store::Tally;

use super::{drill, lesson, puzzle};
use crate::app::screens::parts::moving::moving_tiles;
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::widgets::Button;
use crate::app::ui::{Device, Page, Ui, View};

const DASHES: f32 = 6.0;
/// A headline, three lines of a reason, and a quiet line.
const ROOM_FOR_CARD: f32 = 140.0;

pub(super) const NEXT: Action = Action::Exercise(ExerciseAction::Next);

/// The card under the board. A screen reader is told the same.
#[derive(Default)]
pub(super) struct Card {
    pub headline: Option<(Phrase, Tone)>,
    /// At the far end of the headline. It changes too often to be said.
    pub aside: Option<Phrase>,
    /// Rich text.
    pub body: Option<Phrase>,
    pub note: Option<String>,
}

pub fn page(ui: &Ui, exercise: &Exercise) -> Page {
    match exercise.kind() {
        ExerciseKind::Lesson(step) => lesson::page(ui, exercise, step),
        ExerciseKind::Drill(_) | ExerciseKind::OwnDrill(..) => drill::page(ui, exercise),
        ExerciseKind::Puzzles | ExerciseKind::Practice => puzzle::page(ui, exercise),
    }
}

/// A full stop keeps a screen reader from running a heading into what follows it.
pub fn news(ui: &Ui, exercise: &Exercise) -> Vec<String> {
    let Card { headline, body, note, .. } = match exercise.kind() {
        ExerciseKind::Lesson(step) => lesson::card(ui, exercise, step),
        ExerciseKind::Drill(_) | ExerciseKind::OwnDrill(..) => drill::card(ui, exercise),
        ExerciseKind::Puzzles | ExerciseKind::Practice => puzzle::card(ui, exercise),
    };
    let parts = [headline.map(|(headline, _)| ui.say(headline)), body.map(|body| ui.say(body)), note];
    let as_sentence = |part: String| match part.ends_with(char::is_alphanumeric) {
        true => ui.say(Phrase::new("said-sentence").with("words", part)),
        false => part,
    };
    parts.into_iter().flatten().map(as_sentence).collect()
}

/// Adds the dashes, the board, the card, and the moves.
pub(super) fn with_board(ui: &Ui, page: Page, dashes: View, card: Card) -> Page {
    moving_tiles(
        ui,
        page.strip(dashes, DASHES).with_board(ROOM_FOR_CARD).card(card.view(ui)).with_cards_whole(),
    )
}

/// The page after the last task.
pub(super) fn with_result(ui: &Ui, page: Page, exercise: &Exercise, mark: (Icon, Tone), card: Card) -> Page {
    let words = [
        Some(ui.disc(Some(mark), 56.0)),
        card.headline.map(|(headline, _)| ui.heading(headline)),
        card.body.map(|body| ui.rich(body)),
        card.note.map(|note| ui.quiet(note)),
    ];
    page.card(ui.card([View::column(10.0, words).centred().padded(0.0, 12.0), dashes(ui, exercise)]))
}

pub(super) fn dashes(ui: &Ui, exercise: &Exercise) -> View {
    let tone = |(place, item): (usize, &Item)| match item.is_success {
        Some(true) => Some(Tone::Good),
        Some(false) => Some(Tone::Bad),
        None => (place == exercise.place()).then_some(Tone::Muted),
    };
    ui.steps(exercise.items().iter().enumerate().map(tone))
}

pub(super) fn next_button<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("next", NEXT).icon(Icon::ChevronRight).main()
}

pub(super) fn tally_of(Tally { won, tries }: Tally) -> Phrase {
    Phrase::new("nth-of").counting("nth", won).counting("count", tries)
}

pub(super) fn how_to_answer(ui: &Ui) -> String {
    ui.say(match *ui.device {
        Device::Keyboard => "answer-by-keys",
        Device::Touch => "answer-by-touch",
        Device::Gamepad => "answer-by-gamepad",
    })
}

impl Card {
    pub fn headed(headline: Phrase, tone: Tone) -> Self {
        Self { headline: Some((headline, tone)), ..default() }
    }

    /// A verdict tints it. It glides in whenever it says something new.
    fn view(self, ui: &Ui) -> View {
        let key = format!("{:?} {:?}", self.headline, self.body);
        let tone = self.headline.as_ref().map_or(Tone::Plain, |(_, tone)| *tone);
        let aside = self.aside.map(|aside| ui.quiet(aside).rigid());
        let headline = self
            .headline
            .map(|(headline, tone)| View::row(8.0, [ui.toned(headline, tone).growing(), aside.into()]));
        let lines = [headline, self.body.map(|body| ui.rich(body)), self.note.map(|note| ui.quiet(note))];
        ui.tinted_card(tone, [View::column(4.0, lines)]).entering(key, vec2(0.0, 10.0))
    }
}
