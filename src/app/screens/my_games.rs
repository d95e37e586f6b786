//! The list of stored games, and one game from it.

use silk2048::controller::{Action, GameAction, MyGames, MyGamesAction, Screen, ShareAction};
use silk2048::daily::Date;
use silk2048::gesture::Shortcut;
use silk2048::store::{GameId, StoreError, Summary};

use crate::app::screens::parts::causes::why_not_read;
use crate::app::screens::parts::game_facts::{joined, marks, move_count, short_date, tally};
use crate::app::screens::parts::{notices, own_import};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::widgets::Row;
use crate::app::ui::{Page, Ui, View};

const GAMES_A_PAGE: usize = 20;

pub fn list(ui: &Ui, my_games: &MyGames) -> Page {
    let games: Vec<_> = my_games.games().collect();
    let pages = games.len().div_ceil(GAMES_A_PAGE).max(1);
    let page = my_games.page().min(pages - 1);
    let readable = games.iter().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE).map(|game| game_row(ui, game));
    let unreadable =
        my_games.unreadable().take(GAMES_A_PAGE).map(|(id, error)| unreadable_row(ui, *id, error));
    let rows: Vec<_> = readable.chain(unreadable).collect();
    let content = match rows.is_empty() {
        true => my_games.is_listed().then(|| ui.card([ui.body("no-games").centred()])),
        false => Some(ui.list(rows)),
    };

    let previous = ui.button("previous-game", Action::Game(GameAction::GoBack));
    let transfer = ui.button("codes-and-files", Action::Show(Screen::Transfer(None)));
    let count = Phrase::new("game-count").counting("games", games.len());
    let undo = || Some(ui.button("undo", Action::Undo));
    let deleted =
        deletions(my_games).map(|words| notices::message(ui, Icon::Trash2, Tone::Muted, words, undo()));
    ui.page("games")
        .trailing((!games.is_empty()).then(|| ui.quiet(count)))
        .card((pages > 1).then(|| pager(ui, page, pages)))
        .card(content)
        .notice(deleted)
        .on(Shortcut::Undo, Action::Undo)
        .buttons([previous.enabled(ui.play().previous_game().is_some()), transfer])
}

pub fn deletions(my_games: &MyGames) -> Option<Phrase> {
    (my_games.deletions() > 0).then(|| Phrase::new("games-deleted").counting("games", my_games.deletions()))
}

pub fn one(ui: &Ui, my_games: &MyGames, id: GameId) -> Page {
    let delete = ui
        .row("delete")
        .toned_icon(Icon::Trash2, Tone::Bad)
        .on_press(Action::MyGames(MyGamesAction::Delete(id)));
    let page = ui.page("game");
    if let Some((_, error)) = my_games.unreadable().find(|(listed, _)| *listed == id) {
        let place = ui.quiet(error.place.clone()).breaking_anywhere();
        return page.cards([
            ui.card([ui.strong("unreadable-game"), ui.body(why_not_read(&error.fault)), place]),
            ui.list([delete]),
        ]);
    }
    let Some(game) = my_games.games().find(|game| game.id == id) else { return page };

    let replay = |label, icon, action| ui.row(label).icon(icon).on_press(action).enabled(game.moves > 0);
    let words = View::column(
        2.0,
        [ui.heading(tally(game.score, game.moves)).centred(), ui.quiet(facts(ui, game)).centred()],
    );
    let share = ui.row("share").icon(Icon::Share2).on_press(Action::Show(Screen::Share(Some(id))));
    page.card(ui.card([ui.picture_of(&game.board, 128.0), Some(words)]))
        .card(ui.list([
            replay("review", Icon::GraduationCap, Action::OpenReview(Some(id))),
            replay("replay", Icon::Play, Action::OpenReplay(Some(id))),
            share,
            delete,
        ]))
        .card(own_import::switch(ui, id, game.origin()).map(|switch| ui.list([switch])))
        .buttons([ui.button("resume", Action::MyGames(MyGamesAction::Resume(id))).main()])
        .on(Shortcut::Copy, Action::Share(ShareAction::CopyCode(Some(id))))
}

fn game_row<'a>(ui: &'a Ui, game: &Summary) -> Row<'a> {
    ui.row(Phrase::new("points").counting("score", game.score))
        .leading(ui.small_board(&game.board, 60.0, &[]))
        .detail(joined([ui.say(move_count(game.moves)), facts(ui, game)]))
        .chevron()
        .on_press(Action::Show(Screen::Game(game.id)))
}

fn unreadable_row<'a>(ui: &'a Ui, id: GameId, error: &StoreError) -> Row<'a> {
    ui.row("unreadable-game")
        .toned_icon(Icon::TriangleAlert, Tone::Bad)
        .detail(why_not_read(&error.fault))
        .chevron()
        .on_press(Action::Show(Screen::Game(id)))
}

fn facts(ui: &Ui, game: &Summary) -> String {
    let date = game.daily_date().or_else(|| Date::from_number((ui.calendar.date_of)(game.updated())));
    let date = date.map(|date| short_date(ui, date));
    let state = (!game.is_finished()).then(|| ui.say("unfinished"));
    let marks = marks(game.origin(), game.aids(), &ui.words);
    joined([game.board.size().to_string()].into_iter().chain(date).chain(state).chain(marks))
}

fn pager(ui: &Ui, page: usize, pages: usize) -> View {
    let turn =
        |icon, name, to: usize| ui.icon_button(icon, name, Action::MyGames(MyGamesAction::ShowPage(to)));
    let newer = turn(Icon::ChevronLeft, "newer", page.saturating_sub(1)).enabled(page > 0);
    let older = turn(Icon::ChevronRight, "older", page + 1).enabled(page + 1 < pages);
    let place = ui.quiet(Phrase::new("page").counting("page", page + 1).counting("pages", pages));
    View::row(8.0, [newer.into(), place.centred().growing(), older.into()])
}
