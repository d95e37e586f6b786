//! Widgets, layout and focus. Nothing here knows any one screen.
//!
//! A screen is a function from the game's state to a [`Page`] of [`View`]s. Whenever that state
//! changes the page is built again, and only the nodes that differ are touched. So a new theme,
//! language or window size needs no code of its own.

mod board_view;
pub mod controls;
pub mod focus;
pub mod highlight;
mod layout;
mod mount;
pub mod navigation;
mod page;
mod places;
pub mod scroll;
pub mod scroll_mark;
mod view;
pub mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiSystems;
pub use board_view::{BoardOverlay, FadedCells, cell_text};
pub use layout::{BoardPlace, WindowLayout};
pub use mount::{PageWriter, Root};
pub use page::{Bindings, Page};
use silk2048::controller::Play;
use silk2048::store::Settings;
pub use view::{View, placed};

use super::FrameStep;
use super::board::{BoardResource, Calendar};
use super::style::{SystemPreferences, Theme, Wording, Words};

pub fn plugin(app: &mut App) {
    let follow_page = (places::follow_page, focus::keep_on_page, highlight::follow_input, scroll::coast);
    app.init_resource::<Device>()
        .init_resource::<Bindings>()
        .init_resource::<FadedCells>()
        .init_resource::<EndingUnderWay>()
        .init_resource::<highlight::Pointing>()
        .add_plugins((layout::plugin, scroll::plugin, scroll_mark::plugin))
        .add_systems(Update, follow_page.chain().in_set(FrameStep::Draw))
        .add_systems(PostUpdate, controls::note_displacement.after(UiSystems::Layout));
}

/// What the player has in hand, as far as is known.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Gamepad,
}

/// Whether the move that won or lost the game is still being shown. The words for it wait until then.
#[derive(Resource, Default, PartialEq)]
pub struct EndingUnderWay(pub bool);

/// All that a screen may show. The widgets are its methods.
#[derive(SystemParam)]
pub struct Ui<'w> {
    pub controller: Res<'w, BoardResource>,
    pub theme: Res<'w, Theme>,
    pub words: Res<'w, Words>,
    pub layout: Res<'w, WindowLayout>,
    pub system: Res<'w, SystemPreferences>,
    pub device: Res<'w, Device>,
    pub calendar: Res<'w, Calendar>,
    needed_height: Res<'w, scroll::NeededHeight>,
    ending: Res<'w, EndingUnderWay>,
}

impl Ui<'_> {
    pub fn say(&self, wording: impl Wording) -> String {
        self.words.say(wording)
    }

    pub fn play(&self) -> &Play {
        self.controller.play()
    }

    pub fn settings(&self) -> &Settings {
        self.controller.settings()
    }

    pub fn have_tiles_landed(&self) -> bool {
        !self.ending.0
    }

    pub fn is_changed(&self) -> bool {
        let Self { controller, theme, words, layout, system, device, needed_height, ending, .. } = self;
        let resources: [&dyn DetectChanges; 8] =
            [controller, theme, words, layout, system, device, needed_height, ending];
        resources.iter().any(|resource| resource.is_changed())
    }
}
