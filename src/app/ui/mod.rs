//! Everything around the board.
//!
//! A screen is a function from the game's state to a [`View`](view::View) tree. Whenever that
//! state changes the tree is built again, and only the nodes that differ are touched. So a new
//! theme, language or window size needs no code of its own.

mod chart;
pub mod controls;
pub mod focus;
pub mod gain;
mod highlight;
mod mount;
mod screens;
pub mod scroll;
pub mod scroll_mark;
pub mod view;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use silk2048::Game;

use super::Stage;
use super::announce::Announcement;
use super::assist::Assist;
use super::input::Device;
use super::layout::Layout;
use super::notice::Notices;
use super::platform::Surroundings;
use super::play::Play;
use super::replay::Replay;
use super::saving::Vault;
use super::screen::Screens;
use super::settings::Preferences;
use super::shelf::Shelf;
use super::theme::Theme;
use super::words::Words;

pub fn plugin(app: &mut App) {
    let systems =
        (show_screen, focus::follow_screen, highlight::follow_input, gain::float_points, scroll::coast);
    let after_layout = (scroll::reveal_focus, scroll_mark::follow_list);
    app.world_mut().spawn(scroll_mark::ScrollMark);
    app.init_resource::<scroll::Fling>()
        .add_systems(Update, systems.chain().in_set(Stage::Present))
        .add_systems(PostUpdate, after_layout.after(bevy::ui::UiSystems::Layout));
}

/// The root of the screen's entities.
#[derive(Component)]
pub struct Root;

/// All that a screen may show.
#[derive(SystemParam)]
pub struct Ui<'w> {
    theme: Res<'w, Theme>,
    words: Res<'w, Words>,
    layout: Res<'w, Layout>,
    screens: Res<'w, Screens>,
    play: Res<'w, Play>,
    assist: Res<'w, Assist>,
    replay: Res<'w, Replay>,
    shelf: Res<'w, Shelf>,
    notices: Res<'w, Notices>,
    vault: Res<'w, Vault>,
    preferences: Res<'w, Preferences>,
    around: Res<'w, Surroundings>,
    device: Res<'w, Device>,
    announcement: Res<'w, Announcement>,
}

impl Ui<'_> {
    fn game(&self) -> &Game {
        self.play.session.game()
    }

    fn is_changed(&self) -> bool {
        let Self { theme, words, layout, screens, play, assist, replay, .. } = self;
        let Self { shelf, notices, vault, preferences, around, device, announcement, .. } = self;
        let all: [&dyn DetectChanges; 14] = [
            theme,
            words,
            layout,
            screens,
            play,
            assist,
            replay,
            shelf,
            notices,
            vault,
            preferences,
            around,
            device,
            announcement,
        ];
        all.iter().any(|resource| resource.is_changed())
    }
}

fn show_screen(mut commands: Commands, ui: Ui, mut mounted: Local<Option<mount::Mounted>>) {
    if ui.is_changed() {
        *mounted = Some(mount::mount(&mut commands, screens::root(&ui), mounted.take(), None));
    }
}
