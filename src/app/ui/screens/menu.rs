use silk2048::Size;

use crate::app::action::{Action, AssistAction, PlayAction, ReplayAction};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::app::ui::view::View;

pub fn view(ui: &Ui) -> View {
    let game = ui.game();
    let review = Action::Replay(ReplayAction::Open { game: None, reviewed: true });
    let play = [
        ui.button("daily", Action::Play(PlayAction::Daily)),
        ui.button("previous-game", Action::Play(PlayAction::GoBack))
            .enabled(ui.play.session.previous().is_some()),
    ];
    let this_game = [
        ui.button("review", review).enabled(game.moves_played() > 0),
        ui.button("autoplay", Action::Assist(AssistAction::ToggleAutoplay)).enabled(!game.is_over()),
        ui.button("share", Action::Show(Screen::Share(None))),
    ];
    let screens = [
        ("games", Screen::Games),
        ("statistics", Screen::Statistics),
        ("settings", Screen::Settings),
        ("keys", Screen::Keys),
    ];
    let more = screens.map(|(label, screen)| ui.button(label, Action::Show(screen)));
    let sizes = size_choices(ui, game.board().size(), |size| Action::Play(PlayAction::New(Some(size))));
    ui.sheet(
        "menu",
        [
            ui.section("new-game", View::column(6.0, [sizes, ui.buttons(play)])),
            ui.section("this-game", ui.buttons(this_game)),
            // A phone on its side has no height for a second row.
            ui.section("more", if ui.layout.wide { ui.buttons(more) } else { ui.button_grid(more) }),
        ],
    )
}

pub fn size_choices(ui: &Ui, chosen: Size, action: impl Fn(Size) -> Action) -> View {
    let choices =
        Size::all().map(|size| ui.button_saying(size.to_string(), action(size)).chosen(size == chosen));
    ui.buttons(choices).styled(|node| node.column_gap = bevy::ui::px(4))
}
