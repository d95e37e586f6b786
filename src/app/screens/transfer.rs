//! Codes, files and backups, one level below the Share button.

use silk2048::controller::{Action, Screen, ShareAction};
use silk2048::gesture::Shortcut;
use silk2048::store::GameId;

use crate::app::style::Icon;
use crate::app::ui::{Page, Ui, View};

pub fn page(ui: &Ui, game: Option<GameId>) -> Page {
    let row = |label, icon, action| ui.row(label).icon(icon).on_press(Action::Share(action));
    let send = [
        row("copy-link", Icon::Link, ShareAction::CopyLink(game)).enabled(ui.controller.site().is_some()),
        row("copy-code", Icon::Code, ShareAction::CopyCode(game)),
        row("save-file", Icon::Download, ShareAction::SaveFile(game)),
    ];
    let import = ui.row("import").icon(Icon::FolderOpen).chevron();
    let back_up = row("back-up", Icon::Archive, ShareAction::BackUp).detail("back-up-note");
    ui.page("codes-and-files")
        .cards([ui.list(send), ui.list([import.on_press(Action::Show(Screen::Import)), back_up])])
        .card(site(ui))
        .on(Shortcut::Copy, Action::Share(ShareAction::CopyCode(game)))
}

/// Where links point, if that is the player's to say.
fn site(ui: &Ui) -> Option<View> {
    ui.controller.can_set_site().then(|| {
        let address = ui.controller.site().map_or_else(|| ui.say("no-site"), str::to_owned);
        let paste = ui.button("paste-site", Action::Share(ShareAction::PasteSite));
        ui.titled_card(
            "site",
            [View::row(8.0, [ui.quiet(address).breaking_anywhere().growing(), paste.into()])],
        )
    })
}
