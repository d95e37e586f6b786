//! One file or folder a screen: the state goes in, and a page comes out.

mod analysis;
mod bookmarks;
mod daily;
mod how_to_play;
mod import;
mod keys;
mod learn;
mod menu;
mod my_games;
mod new_game;
pub mod parts;
pub mod playing;
mod progress;
mod review;
mod settings;
mod share;
pub mod speech;
mod transfer;
mod unsaved;

use bevy::prelude::*;
pub use share::{post_lines, post_text};
use silk2048::controller::{Screen, ScreenState};

use super::FrameStep;
use super::ui::{Page, PageWriter, Ui};
use parts::{alerts, notices};

pub fn plugin(app: &mut App) {
    let systems = (speech::speak, show_screen, playing::gain::float_points).chain();
    app.init_resource::<speech::Announcement>()
        .add_message::<speech::Reading>()
        .add_systems(Update, systems.in_set(FrameStep::Screens));
}

fn page(ui: &Ui) -> Page {
    match ui.controller.screen() {
        Screen::Play => playing::page(ui),
        Screen::Menu => menu::page(ui),
        Screen::NewGame => with_state(ui, new_game::page),
        Screen::Settings => settings::page(ui),
        Screen::HowToPlay => how_to_play::page(ui),
        Screen::Daily => with_state(ui, daily::page),
        Screen::Calendar => with_state(ui, daily::calendar::page),
        Screen::Keys => keys::page(ui),
        Screen::MyGames => with_state(ui, my_games::list),
        Screen::Game(id) => with_state(ui, |ui, my_games| my_games::one(ui, my_games, id)),
        Screen::Progress => with_state(ui, progress::page),
        Screen::Records => with_state(ui, progress::records::page),
        Screen::Share(game) => with_state(ui, |ui, post| share::page(ui, post, game)),
        Screen::Analysis => with_state(ui, analysis::page),
        Screen::Bookmarks => bookmarks::page(ui),
        Screen::Import => import::page(ui),
        Screen::Transfer(game) => transfer::page(ui, game),
        Screen::Review => with_state(ui, review::summary::page),
        Screen::Moment => with_state(ui, review::moment::page),
        Screen::Replay => with_state(ui, review::replay::page),
        Screen::Learn => with_state(ui, learn::page),
        Screen::Exercise => with_state(ui, learn::exercise::page),
        Screen::Unsaved => unsaved::page(ui),
    }
}

fn with_state<T: ScreenState>(ui: &Ui, page: impl FnOnce(&Ui, &T) -> Page) -> Page {
    page(ui, ui.controller.state().expect("the controller opens such a screen only with its state"))
}

fn show_screen(ui: Ui, announcement: Res<speech::Announcement>, mut writer: PageWriter) {
    if !ui.is_changed() && !announcement.is_changed() {
        return;
    }
    let (page, alert, notice) = (page(&ui), alerts::card(&ui), notices::card(&ui));
    let page = match ui.controller.screen() {
        // It has one place for messages, and chooses among them itself.
        Screen::Play => page.alert(alert),
        // It is all about the alert.
        Screen::Unsaved => page.notice(notice),
        _ => page.alert(alert).notice(notice),
    };
    writer.show(&ui, page, &announcement.text);
}
