use silk2048::Size;
use silk2048::controller::{Action, AssistAction, GameAction, ReplayAction, Screen};

use crate::app::style::{Icon, Tone};
use crate::app::ui::{Page, Ui, View};

pub fn page(ui: &Ui) -> Page {
    let game = ui.controller.game();
    let row = |label, icon, action| ui.row(label).icon(icon).on_press(action);
    let daily = ui
        .row("daily")
        .toned_icon(Icon::Flame, Tone::Bad)
        .chevron()
        .on_press(Action::Game(GameAction::Daily));
    let new_game =
        row("new-game", Icon::Plus, Action::Show(Screen::NewGame)).value(game.board().size().to_string());
    let review = Action::Replay(ReplayAction::Open { game: None, reviewed: true });
    let this_game = [
        row("review", Icon::GraduationCap, review).enabled(game.moves_played() > 0),
        row("autoplay", Icon::Bot, Action::Assist(AssistAction::ToggleAutoplay)).enabled(!game.is_over()),
        row("share", Icon::Share2, Action::Show(Screen::Share(None))),
        row("previous-game", Icon::History, Action::Game(GameAction::GoBack))
            .enabled(ui.controller.previous_game().is_some()),
    ];
    let screens = [
        row("games", Icon::Library, Action::Show(Screen::MyGames)),
        row("import", Icon::FolderOpen, Action::Show(Screen::Import)),
        row("statistics", Icon::TrendingUp, Action::Show(Screen::Statistics)),
        row("settings", Icon::Settings, Action::Show(Screen::Settings)),
        row("keys", Icon::Keyboard, Action::Show(Screen::Keys)),
    ];
    ui.page("menu").cards([ui.list([daily]), ui.list([new_game]), ui.list(screens), ui.list(this_game)])
}

pub fn size_choices(ui: &Ui, chosen: Size, action: impl Fn(Size) -> Action) -> View {
    ui.choices(5, Size::PLAYABLE.map(|size| ui.button(size.to_string(), action(size)).chosen(size == chosen)))
}
