//! The list of kept games, and one game from it.

use accesskit::Role;
use bevy::prelude::*;
use silk2048::store::{GameId, Summary};

use super::message::{marks, tally};
use crate::app::action::{Action, ReplayAction, ShareAction, ShelfAction};
use crate::app::screen::Screen;
use crate::app::sharing::written_date;
use crate::app::ui::Ui;
use crate::app::ui::controls::Control;
use crate::app::ui::view::View;
use crate::app::ui::widgets::{RADIUS, as_control};
use crate::app::words::Phrase;

const GAMES_A_PAGE: usize = 20;

pub fn list(ui: &Ui) -> View {
    let games = ui.shelf.games();
    let pages = games.len().div_ceil(GAMES_A_PAGE).max(1);
    let page = ui.shelf.page.min(pages - 1);
    let rows = games.iter().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE).map(|game| row(ui, game));
    let transfer = [
        ("paste", ShareAction::Paste),
        ("open-file", ShareAction::OpenFile),
        ("back-up", ShareAction::BackUp),
    ];

    let mut parts = vec![ui.buttons(transfer.map(|(label, action)| ui.button(label, Action::Share(action))))];
    parts.extend((pages > 1).then(|| pager(ui, page, pages)));
    parts.push(if games.is_empty() {
        ui.quiet(ui.say("no-games")).centred()
    } else {
        View::column(6.0, rows)
    });
    let unreadable = ui.shelf.listing.iter().flat_map(|listing| &listing.unreadable).take(GAMES_A_PAGE);
    parts.extend(
        unreadable.map(|error| ui.quiet(ui.say(Phrase::new("unreadable-kept").with("cause", error)))),
    );
    ui.sheet("games", parts)
}

pub fn one(ui: &Ui, id: GameId) -> View {
    let Some(game) = ui.shelf.game(id) else { return ui.sheet("game", []) };
    let replay = |label, reviewed| {
        ui.button(label, Action::Replay(ReplayAction::Open { game: Some(id), reviewed }))
            .enabled(game.moves > 0)
    };
    let resume = ui.button("resume", Action::Shelf(ShelfAction::Resume(id))).primary(true).by_default();
    let others = [
        replay("review", true),
        replay("replay", false),
        ui.button("share", Action::Show(Screen::Share(Some(id)))),
        ui.button("delete", Action::Shelf(ShelfAction::Delete(id))),
    ];
    let about = View::row(14.0, [ui.small_board(&game.board, 148.0), details(ui, game).growing()]);
    ui.sheet("game", [about, View::column(6.0, [ui.buttons([resume]), ui.button_grid(others)])])
}

fn row(ui: &Ui, game: &Summary) -> View {
    let details = details(ui, game);
    let spoken = details.wording();
    let row = View::row(12.0, [ui.small_board(&game.board, 56.0), details.growing()]).padded(8.0, 8.0);
    let control = Control::new(Action::Show(Screen::Kept(game.id)), ui.theme.button);
    as_control(row.filled(ui.theme.button, RADIUS).spoken_as(Role::Button, spoken), control)
}

fn details(ui: &Ui, game: &Summary) -> View {
    let state = ui.say(if game.board.is_stuck() { "finished" } else { "unfinished" });
    let date = written_date((ui.around.date_of)(game.updated));
    let facts =
        [game.board.size().to_string(), date, state].into_iter().chain(marks(ui, game.origin, game.aids));
    let facts = facts.collect::<Vec<_>>().join(" · ");
    View::column(3.0, [ui.strong(ui.say(tally(game.score, game.moves)), 14.0), ui.quiet(facts)])
}

fn pager(ui: &Ui, page: usize, pages: usize) -> View {
    let turn = |symbol, name, to: usize| {
        ui.symbol_button(symbol, name, Action::Shelf(ShelfAction::Page(to))).enabled(to < pages)
    };
    let place = ui.quiet(ui.say(Phrase::new("page").counting("page", page + 1).counting("pages", pages)));
    View::row(
        8.0,
        [
            ui.show(turn("←", "newer", page.wrapping_sub(1))),
            place.centred().growing(),
            ui.show(turn("→", "older", page + 1)),
        ],
    )
}
