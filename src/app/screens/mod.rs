//! One file or folder a screen: the state goes in, and a page comes out.

mod alerts;
mod analysis;
mod bookmarks;
mod causes;
pub mod coach;
mod daily;
mod game_facts;
mod how_to_play;
mod import;
mod keys;
mod menu;
mod my_games;
mod new_game;
mod notices;
pub mod playing;
mod progress;
mod settings;
mod share;
pub mod speech;
mod times;
mod transfer;
mod unsaved;

use bevy::prelude::*;
pub use share::post_text;
use silk2048::controller::Screen;

use super::Stage;
use super::ui::{Page, PageWriter, Ui};

pub fn plugin(app: &mut App) {
    let systems = (speech::speak, show_screen, playing::gain::float_points).chain();
    app.init_resource::<speech::Announcement>()
        .add_message::<speech::Reading>()
        .add_systems(Update, systems.in_set(Stage::Screens));
}

fn page(ui: &Ui) -> Page {
    match ui.controller.screen() {
        Screen::Play => playing::page(ui),
        Screen::Menu => menu::page(ui),
        Screen::NewGame => new_game::page(ui),
        Screen::Settings => settings::page(ui),
        Screen::HowToPlay => how_to_play::page(ui),
        Screen::Daily => daily::page(ui),
        Screen::Calendar => daily::calendar::page(ui),
        Screen::Keys => keys::page(ui),
        Screen::MyGames => my_games::list(ui),
        Screen::Game(id) => my_games::one(ui, id),
        Screen::Statistics => progress::page(ui),
        Screen::Records => progress::records::page(ui),
        Screen::Share(game) => share::page(ui, game),
        Screen::Analysis => analysis::page(ui),
        Screen::Bookmarks => bookmarks::page(ui),
        Screen::Import => import::page(ui),
        Screen::Transfer(game) => transfer::page(ui, game),
        Screen::Review => coach::summary::page(ui),
        Screen::Moment => coach::moment::page(ui),
        Screen::Replay => coach::replay::page(ui),
        Screen::Learn => coach::learn::page(ui),
        Screen::Lesson => coach::lesson::page(ui),
        Screen::Practice => coach::practice::page(ui),
        Screen::Unsaved => unsaved::page(ui),
    }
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
