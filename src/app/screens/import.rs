//! Bringing in a game or a board from elsewhere.

use silk2048::Game;
use silk2048::controller::{Action, ShareAction};
use silk2048::share::BrokenReplay;

use crate::app::screens::parts::causes::what_is_wrong_with_replay;
use crate::app::screens::parts::game_facts::tally;
use crate::app::style::{Icon, Tone};
use crate::app::ui::{Device, Page, Ui, View};

pub fn page(ui: &Ui) -> Page {
    let offer =
        ui.controller.state::<BrokenReplay>().and_then(|broken| Some((broken, broken.before.as_ref()?)));
    match offer {
        Some((broken, part)) => offer_of_part(ui, broken, part.game()),
        None => ways_in(ui),
    }
}

fn ways_in(ui: &Ui) -> Page {
    let kinds = [
        (Icon::History, "import-replays", "import-replays-detail"),
        (Icon::Grid2X2, "import-boards", "import-boards-detail"),
        (Icon::Link, "import-ours", "import-ours-detail"),
    ];
    let kinds = kinds.map(|(icon, kind, detail)| ui.row(kind).icon(icon).detail(detail));
    let dropping = (*ui.device == Device::Keyboard).then(|| ui.quiet("import-by-dropping"));
    let notes = View::column(8.0, [Some(ui.quiet("import-sets-no-records")), dropping]).padded(8.0, 4.0);
    ui.page("import").cards([ui.list(kinds), notes]).buttons([
        ui.button("open-file", Action::Share(ShareAction::OpenFile)).icon(Icon::FolderOpen),
        ui.button("paste", Action::Share(ShareAction::Paste)).icon(Icon::ClipboardPaste).main(),
    ])
}

fn offer_of_part(ui: &Ui, broken: &BrokenReplay, part: &Game) -> Page {
    let cause = ui.body(what_is_wrong_with_replay(broken));
    let reached = ui.quiet(tally(part.score(), part.moves_played())).centred();
    ui.page("import")
        .card(ui.tinted_message(Icon::TriangleAlert, Tone::Bad, cause, []))
        .card(ui.titled_card("import-part-title", [ui.picture_of(part.board(), 128.0), Some(reached)]))
        .buttons([
            ui.button("import-cancel", Action::Back),
            ui.button("import-part", Action::Share(ShareAction::OpenPart)).main(),
        ])
}
