//! The analysis board: the coach's values for any position, and the tools to set one.

use silk2048::controller::{
    Action, Analysing, AnalysisAction, AnalysisBoard, LearnAction, Screen, ShareAction, Values,
};
use silk2048::gesture::Shortcut;
use silk2048::language::figures::rough_number;
use silk2048::learn::Aim;
use silk2048::review::Trust;
use silk2048::review::coach::Analysis;
use silk2048::{Size, Tile};

use crate::app::screens::parts::board_words::about_cell;
use crate::app::screens::parts::game_facts::waiting_for_solver;
use crate::app::screens::parts::moving::moving_tiles;
use crate::app::screens::parts::{sentences, steps, verdict_view};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::widgets::{Bar, Button};
use crate::app::ui::{BoardOverlay, Device, Page, Ui, View};

/// On a phone: the values, and enough of the next card to show that there is more.
const ROOM_FOR_CARDS: f32 = 250.0;
/// That of four bars and a reason, whatever the card holds, so that the cards under it keep still.
const VALUES_HEIGHT: f32 = 172.0;

const fn action(action: AnalysisAction) -> Action {
    Action::Analysis(action)
}

pub fn page(ui: &Ui, analysing: &Analysing) -> Page {
    let (board, values) = (analysing.board(), values(ui, analysing));
    let page = moving_tiles(ui, ui.page("analyse"))
        .trailing(bookmark_button(ui, board))
        .trailing(
            ui.icon_button(Icon::ClipboardPaste, "paste-board", Action::Share(ShareAction::Paste)).bare(),
        )
        .with_board(ROOM_FOR_CARDS)
        .overlay(overlay(ui, board, values))
        .card(values_card(ui, analysing, values))
        .with_cards_whole()
        .cards([editor(ui, board), drills(ui, board, values), sharing(ui, board), sizes(ui)])
        .buttons(buttons(ui, board, values));
    with_keys(page, board)
}

fn values(ui: &Ui, analysing: &Analysing) -> Values {
    match analysing.values(ui.play(), ui.controller.progress()) {
        Values::Coming(_) if ui.controller.thinking().is_slow() => Values::Coming(None),
        values => values,
    }
}

/// What a screen reader says once: where the cursor is, or else the coach's advice.
pub fn news(ui: &Ui, analysing: &Analysing) -> Option<Phrase> {
    let board = analysing.board();
    match (board.cursor(), values(ui, analysing)) {
        (Some(cell), _) => Some(about_cell("said-cell", board.board(), cell, &ui.words)),
        (None, Values::Known(analysis)) => Some(sentences::verdict(&analysis.hint())),
        (None, _) => None,
    }
}

fn bookmark_button<'a>(ui: &'a Ui, board: &AnalysisBoard) -> Button<'a> {
    let (icon, name) = match ui.controller.progress().bookmark_of(board.board()).is_some() {
        true => (Icon::BookmarkCheck, "remove-bookmark"),
        false => (Icon::Bookmark, "add-bookmark"),
    };
    ui.icon_button(icon, name, Action::ToggleBookmark).bare().enabled(board.board().largest().is_some())
}

fn overlay(ui: &Ui, board: &AnalysisBoard, values: Values) -> BoardOverlay {
    let overlay = match (board.cursor().filter(|_| *ui.device != Device::Touch), values) {
        (Some(cursor), _) => BoardOverlay::default().outline([cursor], Tone::Caution),
        (None, Values::Known(analysis)) => verdict_view::overlay(&analysis.hint()),
        (None, _) => BoardOverlay::default(),
    };
    overlay.on_press(|cell| Some(action(AnalysisAction::Press(cell))))
}

fn values_card(ui: &Ui, analysing: &Analysing, values: Values) -> View {
    let board = analysing.board();
    let contents = match values {
        Values::Known(analysis) | Values::Coming(Some(analysis)) => {
            return ui.card(advice(ui, analysing, &analysis)).at_least_high(VALUES_HEIGHT);
        }
        Values::Coming(None) => vec![ui.quiet(waiting_for_solver(ui))],
        Values::Unavailable => vec![ui.quiet("values-unavailable")],
        Values::Withheld if ui.play().is_unaided() => vec![ui.body("values-ruled-out")],
        Values::Withheld => {
            let show = ui.button("show-values", Action::ShowValues).icon(Icon::Lightbulb);
            vec![ui.body("values-are-a-hint"), show.into()]
        }
        Values::NoMove if board.awaits_tile() => {
            vec![ui.heading("place-new-tile"), ui.body(how_to_place(ui))]
        }
        Values::NoMove if board.board().is_stuck() => vec![ui.heading("over")],
        Values::NoMove => vec![ui.body("empty-board")],
    };
    ui.card(contents).centred().at_least_high(VALUES_HEIGHT)
}

fn advice(ui: &Ui, analysing: &Analysing, analysis: &Analysis) -> [View; 3] {
    let with_solver = |(direction, bar)| {
        let points = analysing.solvers_points(direction).map(|points| ui.say(rough_number(points)));
        Bar { note: points, ..bar }
    };
    let bars: Vec<_> = verdict_view::bars(ui, analysis, None).map(with_solver).collect();
    let solver = bars.iter().any(|bar| bar.note.is_some()).then(|| ui.quiet("solvers-points"));
    let titles =
        View::row(8.0, [ui.quiet(sentences::chance_of(analysis.assessment.target)).growing(), solver.into()]);
    [
        View::column(5.0, [titles, ui.bars(bars)]),
        ui.rich(sentences::verdict(&analysis.hint())),
        verdict_view::trust(ui, Trust::of(&analysis.board)).into(),
    ]
}

fn editor(ui: &Ui, board: &AnalysisBoard) -> View {
    let choose = |tile| action(AnalysisAction::ChooseTile(tile));
    let tiles = match board.awaits_tile() {
        true => ui.tile_choices([2, 4].map(Tile::from_value), Some(board.tile_to_place()), choose),
        false => ui.tile_choices(board.tiles_to_choose(), board.chosen_tile(), choose),
    };
    let how = match *ui.device {
        // The card above says this too, but on a phone it may be scrolled away.
        _ if board.awaits_tile() => how_to_place(ui),
        Device::Keyboard if board.cursor().is_some() => "edit-typing",
        Device::Keyboard => "edit-by-keys",
        Device::Touch | Device::Gamepad => "edit-by-touch",
    };
    let placer = |label, by_player| {
        ui.button(label, action(AnalysisAction::PlaceTiles(by_player)))
            .chosen(board.places_tiles() == by_player)
    };
    let placers = ui.buttons([
        placer("tiles-by-chance", false).icon(Icon::Dices),
        placer("tiles-by-hand", true).icon(Icon::Pointer),
    ]);
    let contents = [tiles, ui.quiet(how), ui.card_title("new-tiles", None), placers];
    // On a phone, a title would push the first row of tiles out of sight.
    if ui.layout.is_wide() { ui.titled_card("edit-board", contents) } else { ui.card(contents) }
}

fn how_to_place(ui: &Ui) -> &'static str {
    if *ui.device == Device::Touch { "place-by-touch" } else { "place-by-keys" }
}

/// Not for the game in play while it counts, since a drill's example would be a hint.
fn drills(ui: &Ui, board: &AnalysisBoard, values: Values) -> View {
    let row = |tile: u64| {
        let row = ui.row(Phrase::new("drill-to-tile").with("tile", tile)).icon(Icon::Target);
        let row = match steps::rate_of_success(ui.controller.progress().own_drill(board.board(), tile)) {
            Some(rate) => row.detail(rate),
            None => row,
        };
        let can_be_drilled = !matches!(values, Values::Withheld | Values::NoMove);
        row.chevron().on_press(Action::Learn(LearnAction::OwnDrill(tile))).enabled(can_be_drilled)
    };
    ui.list(Aim::tiles_to_make(board.board()).into_iter().map(row))
}

fn sharing(ui: &Ui, board: &AnalysisBoard) -> View {
    let has_tiles = board.board().largest().is_some();
    let link = ui.row("copy-link").icon(Icon::Link);
    let link = match ui.controller.site() {
        Some(_) => link.on_press(action(AnalysisAction::CopyLink)).enabled(has_tiles),
        None => link.detail("no-site").on_press(Action::Share(ShareAction::PasteSite)),
    };
    let bookmarks =
        ui.row("bookmarks").icon(Icon::Bookmark).value(ui.controller.progress().bookmarks.len().to_string());
    let is_another = board.position() != ui.controller.game().position();
    ui.list([
        ui.row("take-game").icon(Icon::Grid2X2).on_press(Action::AnalyseGame).enabled(is_another),
        ui.row("copy-board").icon(Icon::Copy).on_press(action(AnalysisAction::CopyText)).enabled(has_tiles),
        link,
        bookmarks.chevron().on_press(Action::Show(Screen::Bookmarks)),
    ])
}

fn sizes(ui: &Ui) -> View {
    let buttons = Size::all().map(|size| ui.button(size.to_string(), action(AnalysisAction::Clear(size))));
    ui.titled_card("clear-board", [ui.choices(5, buttons)])
}

fn buttons<'a>(ui: &'a Ui, board: &AnalysisBoard, values: Values) -> Vec<Button<'a>> {
    let place = |value: u8| {
        ui.button(Phrase::new("place-tile").with("tile", value), action(AnalysisAction::Type(value)))
    };
    let undo = ui.icon_button(Icon::Undo2, "undo", Action::Undo).enabled(board.can_undo());
    let redo = ui.icon_button(Icon::Redo2, "redo", Action::Redo).enabled(board.can_redo());
    if board.awaits_tile() && *ui.device != Device::Touch {
        return vec![undo, place(4), place(2).main()];
    }
    let main = if board.cursor().is_some() && !board.awaits_tile() {
        ui.button("done-editing", action(AnalysisAction::ToggleEditingByKeys)).icon(Icon::Check)
    } else {
        let can_be_played = values != Values::NoMove;
        ui.button("play-position", Action::PlayFromHere).icon(Icon::Play).enabled(can_be_played)
    };
    vec![undo, redo, main.main()]
}

fn with_keys(page: Page, board: &AnalysisBoard) -> Page {
    let has_cursor = board.cursor().is_some();
    let page = page
        .on(Shortcut::Undo, Action::Undo)
        .on(Shortcut::Redo, Action::Redo)
        .on(Shortcut::Copy, action(AnalysisAction::CopyText))
        .on(Shortcut::Letter('e'), action(AnalysisAction::ToggleEditingByKeys))
        .on(Shortcut::Faster, action(AnalysisAction::Double))
        .on(Shortcut::Slower, action(AnalysisAction::Halve));
    if !has_cursor {
        // The digits go on reading rows aloud.
        return page;
    }
    let page = (0..=9)
        .fold(page, |page, digit| page.on(Shortcut::Digit(digit), action(AnalysisAction::Type(digit))));
    if board.awaits_tile() {
        page
    } else {
        page.on(Shortcut::Back, action(AnalysisAction::ToggleEditingByKeys))
    }
}
