//! What a screen reader is told as the game goes on.

use bevy::prelude::*;
use silk2048::look::grouped;
use silk2048::{Board, Cell, Direction};

use super::Stage;
use super::action::Reading;
use super::assist::Assist;
use super::notice::Notices;
use super::play::BoardChange;
use super::replay::Shown;
use super::words::{Phrase, Words};

pub fn plugin(app: &mut App) {
    let systems = (announce_change, announce_notices).chain();
    app.init_resource::<Announcement>()
        .add_systems(Update, systems.after(Stage::Derive).before(Stage::Present));
}

#[derive(Resource, Default)]
pub struct Announcement {
    pub text: String,
    /// The cell last read out.
    cursor: Option<Cell>,
}

impl Announcement {
    fn say(&mut self, text: String) {
        // A live region speaks only when it changes, so a repeat differs by a silent space.
        self.text = if text == self.text { text + "\u{a0}" } else { text };
    }
}

pub fn cell_text(board: &Board, cell: Cell, words: &Words) -> String {
    board.get(cell).map_or_else(|| words.say("empty"), |tile| tile.to_string())
}

fn placed(message: &'static str, board: &Board, cell: Cell, words: &Words) -> String {
    let phrase = Phrase::new(message).with("tile", cell_text(board, cell, words));
    words.say(phrase.with("row", cell.row + 1).with("column", cell.column + 1))
}

pub fn read(
    In(reading): In<Reading>,
    shown: Shown,
    words: Res<Words>,
    mut announcement: ResMut<Announcement>,
) {
    let board = shown.game().board();
    let last = board.size().side() - 1;
    let row_text = |row: usize| {
        let cells: Vec<_> = (0..=last).map(|column| cell_text(board, Cell { row, column }, &words)).collect();
        words.say(Phrase::new("said-row").with("row", row + 1).with("cells", cells.join(", ")))
    };
    let text = match reading {
        Reading::Row(row) => row_text(row.min(last)),
        Reading::Board => (0..=last).map(row_text).collect::<Vec<_>>().join(" "),
        Reading::NextCell(direction) => {
            let step = |Cell { row, column }| match direction {
                Direction::Left => (row, column.saturating_sub(1)),
                Direction::Right => (row, column + 1),
                Direction::Up => (row.saturating_sub(1), column),
                Direction::Down => (row + 1, column),
            };
            let (row, column) = announcement.cursor.map_or((0, 0), step);
            let cell = *announcement.cursor.insert(Cell { row: row.min(last), column: column.min(last) });
            placed("said-cell", board, cell, &words)
        }
    };
    announcement.say(text);
}

fn announce_change(
    mut changes: MessageReader<BoardChange>,
    shown: Shown,
    assist: Res<Assist>,
    words: Res<Words>,
    mut announcement: ResMut<Announcement>,
) {
    // Nobody can listen as fast as autoplay moves.
    let Some(&change) = changes.read().last().filter(|_| !assist.is_autoplaying()) else { return };
    let (game, say) = (shown.game(), |phrase: Phrase| words.say(phrase));
    let toward = |message, direction: Direction| say(Phrase::new(message).with("direction", direction));
    let mut parts = vec![];
    match change {
        BoardChange::Blocked(direction) => parts.push(toward("said-blocked", direction)),
        BoardChange::Undone(_) => parts.push(words.say("said-undone")),
        BoardChange::Replaced => parts.push(say(Phrase::new("said-game").with("size", game.board().size()))),
        BoardChange::Jumped => parts.push(say(Phrase::new("said-move").with("move", game.moves_played()))),
        BoardChange::Moved(made) => {
            parts.push(toward("said-moved", made.direction));
            let mut merges: Vec<_> =
                made.slide.paths().filter(|path| path.merged).map(|path| path.to).collect();
            merges.sort();
            merges.dedup();
            parts.extend(merges.iter().map(|&cell| placed("said-merged", &made.slide.board, cell, &words)));
            parts.push(placed("said-spawned", game.board(), made.spawned.0, &words));
            parts.extend(made.wins.then(|| say(Phrase::new("won").with("tile", game.board().size().goal()))));
        }
    }
    if !matches!(change, BoardChange::Blocked(_)) {
        parts.push(say(Phrase::new("said-score").with("score", grouped(game.score()))));
    }
    parts.extend(game.is_over().then(|| words.say("over")));
    parts.extend(shown.verdict_on_next_move().map(say));
    announcement.say(parts.join(" "));
}

/// Reads out each hint, notice and alert once, after whatever else this frame has to say.
fn announce_notices(
    notices: Res<Notices>,
    assist: Res<Assist>,
    words: Res<Words>,
    mut announcement: ResMut<Announcement>,
    mut said: Local<Vec<Phrase>>,
) {
    if !notices.is_changed() && !assist.is_changed() {
        return;
    }
    let notice = notices.notice.as_ref().map(|notice| notice.text.clone());
    let showing: Vec<_> =
        [assist.hint_phrase(), notice, notices.alert.clone()].into_iter().flatten().collect();
    let mut parts: Vec<_> = showing
        .iter()
        .filter(|&phrase| !said.contains(phrase))
        .map(|phrase| words.say(phrase.clone()))
        .collect();
    *said = showing;
    if !parts.is_empty() {
        if announcement.is_changed() {
            parts.insert(0, announcement.text.clone());
        }
        announcement.say(parts.join(" ").trim().to_owned());
    }
}
