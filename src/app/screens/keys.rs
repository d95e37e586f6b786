use accesskit::Role;
use bevy::text::FontWeight;

use crate::app::ui::{Page, Ui, View};

const KEYBOARD: [(&str, &[&str]); 11] = [
    ("key-move", &["← → ↑ ↓", "WASD", "HJKL"]),
    ("undo", &["U", "Ctrl+Z"]),
    ("redo", &["Y", "Ctrl+Y"]),
    ("hint", &["T"]),
    ("autoplay", &["P", "+", "−"]),
    ("new-game", &["N"]),
    ("previous-game", &["B"]),
    ("key-edit", &["X", "E"]),
    ("key-copy", &["Ctrl+C", "Ctrl+V"]),
    ("mute", &["M"]),
    ("key-menu", &["Esc"]),
];
const READING: [(&str, &[&str]); 3] =
    [("key-read-cell", &["Shift", "← → ↑ ↓"]), ("key-read-row", &["1 – 8"]), ("key-read-board", &["0"])];
const GAMEPAD: [(&str, &[&str]); 5] = [
    ("key-confirm", &["A"]),
    ("key-menu", &["B", "Start"]),
    ("undo", &["LB", "X"]),
    ("redo", &["RB"]),
    ("hint", &["Y"]),
];

pub fn page(ui: &Ui) -> Page {
    let tables = [("keyboard", &KEYBOARD[..]), ("screen-readers", &READING), ("gamepad", &GAMEPAD)];
    ui.page("keys").cards(
        tables
            .map(|(title, rows)| ui.titled_card(title, rows.iter().map(|&(what, keys)| row(ui, what, keys)))),
    )
}

fn row(ui: &Ui, what: &'static str, keys: &[&str]) -> View {
    let key_cap = |&key: &&str| {
        let label = ui.text(key.to_owned(), 13.0, FontWeight::SEMIBOLD).rigid();
        View::row(0.0, [label]).padded(8.0, 4.0).filled(ui.theme.button, 6.0)
    };
    View::row(5.0, [ui.body(what).growing()]).holding(keys.iter().map(key_cap)).spoken_whole(Role::Label)
}
