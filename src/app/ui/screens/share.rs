use silk2048::store::GameId;

use super::settings::site;
use crate::app::action::{Action, ShareAction};
use crate::app::ui::Ui;
use crate::app::ui::view::View;

pub fn view(ui: &Ui, game: Option<GameId>) -> View {
    let button = |label, action| ui.button(label, Action::Share(action));
    let has_site = ui.around.site.is_some() || ui.preferences.site.is_some();
    let send = [
        button("copy-link", ShareAction::CopyLink(game)).enabled(has_site),
        button("copy-code", ShareAction::CopyCode(game)),
        button("copy-result", ShareAction::CopyResult(game)),
        button("save-file", ShareAction::SaveFile(game)),
    ];
    let receive =
        ui.buttons([button("paste", ShareAction::Paste), button("open-file", ShareAction::OpenFile)]);
    let mut sections = vec![
        ui.section("send-game", ui.button_grid(send)),
        ui.section("open-game", View::column(6.0, [receive, ui.quiet(ui.say("open-note"))])),
    ];
    sections.extend(ui.around.site.is_none().then(|| ui.section("site", site(ui))));
    ui.sheet("share", sections)
}
