use silk2048::controller::{Action, AnalysisAction, AssistAction, Screen};

use super::daily;
use super::game_facts::joined;
use crate::app::style::{Icon, Phrase};
use crate::app::ui::{Page, Ui};

pub fn page(ui: &Ui) -> Page {
    let game = ui.controller.game();
    let row = |label, icon, action| ui.row(label).icon(icon).on_press(action);
    let learn = row("learn", Icon::GraduationCap, Action::Show(Screen::Learn));
    let learn = match ui.controller.mistakes_due() {
        0 => learn,
        due => learn.value(Phrase::new("mistakes-due").counting("count", due)),
    };
    let ways_to_play = [
        row("new-game", Icon::Plus, Action::Show(Screen::NewGame)).value(next_game(ui)),
        learn,
        row("analyse-position", Icon::ScanSearch, Action::Analysis(AnalysisAction::Open)),
        row("autoplay", Icon::Bot, Action::Assist(AssistAction::ToggleAutoplay)).enabled(!game.is_over()),
    ];
    let the_rest = [
        row("games", Icon::Library, Action::Show(Screen::MyGames)),
        row("progress", Icon::TrendingUp, Action::Show(Screen::Statistics)),
        row("share-this-game", Icon::Share2, Action::Show(Screen::Share(None))),
        row("settings", Icon::Settings, Action::Show(Screen::Settings)),
        row("how-to-play", Icon::CircleQuestionMark, Action::Show(Screen::HowToPlay)),
    ];
    ui.page("menu")
        .card(ui.controller.today().map(|today| ui.list([daily::menu_row(ui, today)])))
        .cards([ui.list(ways_to_play), ui.list(the_rest)])
}

/// What a new game would be, if nothing is changed.
fn next_game(ui: &Ui) -> String {
    let contest = ui.controller.next_contest();
    let rule = ui.say(if contest.unaided { "mark-unaided" } else { "undo-allowed" });
    joined([contest.size.to_string(), rule])
}
