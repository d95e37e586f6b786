use accesskit::Role;

use crate::app::action::Action;
use crate::app::ui::Ui;
use crate::app::ui::controls::Control;
use crate::app::ui::view::View;
use crate::app::ui::widgets::as_control;

pub fn view(ui: &Ui) -> View {
    let keyboard = [
        ("key-move", "← → ↑ ↓ · WASD · HJKL"),
        ("undo", "U · Ctrl+Z"),
        ("redo", "R · Ctrl+Y"),
        ("hint", "T"),
        ("autoplay", "P · + −"),
        ("new-game", "N"),
        ("previous-game", "B"),
        ("key-copy", "Ctrl+C · Ctrl+V"),
        ("mute", "M"),
        ("key-menu", "Esc"),
    ];
    let reading = [("key-read-cell", "Shift + ← → ↑ ↓"), ("key-read-row", "1 – 8"), ("key-read-board", "0")];
    let gamepad =
        [("key-confirm", "A"), ("key-menu", "B · Start"), ("undo", "LB · X"), ("redo", "RB"), ("hint", "Y")];
    ui.sheet(
        "keys",
        [
            ui.section("keyboard", table(ui, &keyboard)),
            ui.section("screen-readers", table(ui, &reading)),
            ui.section("gamepad", table(ui, &gamepad)),
        ],
    )
}

/// Focusable, so that keys and gamepads can scroll to it.
fn table(ui: &Ui, rows: &[(&'static str, &str)]) -> View {
    let row = |&(what, keys): &(&'static str, &str)| {
        let keys = ui.strong(keys.into(), 13.0).styled(|node| node.flex_shrink = 0.0);
        View::row(8.0, [ui.body(ui.say(what)).growing(), keys])
    };
    let table = ui.panel(7.0, rows.iter().map(row));
    let spoken = table.wording();
    as_control(table.spoken_as(Role::Note, spoken), Control::new(Action::Interrupt, ui.theme.button))
}
