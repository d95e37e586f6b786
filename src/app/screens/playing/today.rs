//! What there is to do on a new day, under the board until play begins.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::controller::{Action, DailyAction, GameAction, Screen};

use crate::app::screens::parts::habits::{PUZZLES, mistakes_due};
use crate::app::screens::parts::{daily, rating, steps};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::controls::Control;
use crate::app::ui::{Page, Ui, View};

const HEIGHT: f32 = 110.0;
const PADDING: f32 = 6.0;

/// Not for a new player, nor from the day's first move on.
pub fn is_shown(ui: &Ui) -> bool {
    let last_played = ui.play().last_played().map(ui.calendar.date_of);
    last_played.is_some_and(|day| day < ui.controller.time().today)
}

/// In place of the card for the end of the game, which was an earlier day's news.
pub fn under_ended_game(ui: &Ui, page: Page, today: View) -> Page {
    page.moving_tiles(Action::Move).with_board(HEIGHT).card(today).with_cards_whole().buttons([
        ui.icon_button(Icon::Undo2, "undo", Action::Undo).enabled(ui.play().can_undo()),
        ui.icon_button(Icon::GraduationCap, "review", Action::OpenReview(None)),
        ui.icon_button(Icon::Menu, "menu", Action::Show(Screen::Menu)),
        ui.button("new-game", Action::Game(GameAction::New(None))).icon(Icon::Plus).main(),
    ])
}

pub fn card(ui: &Ui) -> Option<View> {
    let today = ui.controller.today().filter(|_| is_shown(ui))?;
    let puzzles = match mistakes_due(ui) {
        0 => rating::rating(ui).unwrap_or(Phrase::new("try-one")),
        due => Phrase::new("puzzles-due").counting("count", due),
    };
    let step = match ui.controller.progress().next_step() {
        Some(step) => offer(
            ui,
            Icon::Target,
            steps::numbered(step),
            Phrase::new(steps::words(step).title),
            steps::start(step),
        ),
        None => offer(
            ui,
            Icon::Target,
            Phrase::new("learn"),
            Phrase::new("all-steps-passed"),
            Action::Show(Screen::Learn),
        ),
    };
    let offers = [
        offer(
            ui,
            Icon::Calendar,
            Phrase::new("challenge"),
            daily::goal_or_result(ui, today),
            Action::Daily(DailyAction::Show(today)),
        ),
        offer(ui, Icon::Puzzle, Phrase::new("puzzles"), puzzles, PUZZLES),
        step,
    ];
    let offers = View::row(0.0, offers).styled(|node| node.align_items = AlignItems::Stretch);
    let title = ui.card_title("today", streak(ui)).padded(8.0, 2.0);
    Some(ui.card([View::column(0.0, [title, offers])]).padded(PADDING, PADDING).keyed("today"))
}

fn streak(ui: &Ui) -> Option<View> {
    let days = Some(daily::days_running(ui)).filter(|&days| days > 0)?;
    let flame = ui.icon(Icon::Flame, 16.0).coloured(ui.theme.strong(Tone::Bad));
    Some(View::row(4.0, [flame, ui.toned(daily::streak(days), Tone::Bad)]))
}

fn offer(ui: &Ui, icon: Icon, title: Phrase, detail: Phrase, action: Action) -> View {
    let width = (ui.layout.panel.width - 2.0 * PADDING) / 3.0 - 4.0;
    let detail =
        ui.text(detail, 12.0, FontWeight::NORMAL).coloured(ui.theme.muted).centred().breaking_anywhere();
    let title = ui.fitted(title, 14.0, FontWeight::SEMIBOLD, width);
    View::column(1.0, [ui.icon(icon, 20.0), title, detail.styled(|node| node.max_width = px(width))])
        .growing()
        .padded(0.0, 3.0)
        .styled(|node| node.align_items = AlignItems::Center)
        .filled(Color::NONE, 10.0)
        .spoken_whole(Role::Button)
        .pressable(Control::new(action))
}
