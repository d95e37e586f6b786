use silk2048::controller::{Action, ShareAction};
use silk2048::gesture::Shortcut;
use silk2048::store::GameId;

use super::settings::site;
use crate::app::style::Icon;
use crate::app::ui::{Page, Ui};

pub fn page(ui: &Ui, game: Option<GameId>) -> Page {
    let row = |label, icon, action| ui.row(label).icon(icon).on_press(Action::Share(action));
    let send = [
        row("copy-link", Icon::Link, ShareAction::CopyLink(game)).enabled(ui.controller.site().is_some()),
        row("copy-code", Icon::Code, ShareAction::CopyCode(game)),
        row("copy-result", Icon::Copy, ShareAction::CopyResult(game)),
        row("save-file", Icon::Download, ShareAction::SaveFile(game)),
    ];
    let receive = [
        row("paste", Icon::ClipboardPaste, ShareAction::Paste).detail("open-note"),
        row("open-file", Icon::FolderOpen, ShareAction::OpenFile),
    ];
    ui.page("share")
        .cards([ui.list(send), ui.list(receive)])
        .card(site(ui))
        .on(Shortcut::Copy, Action::Share(ShareAction::CopyCode(game)))
}
