//! The game as Bevy plugins. `docs/architecture.md` follows one frame through them.

mod action;
mod announce;
mod assist;
mod dispatch;
mod engine;
mod fonts;
mod input;
mod layout;
mod notice;
mod pace;
pub mod platform;
mod play;
mod playing;
mod replay;
mod saving;
mod screen;
mod settings;
mod sharing;
mod shelf;
mod sound;
#[cfg(test)]
mod tests;
mod theme;
mod thinking;
mod tiles;
mod ui;
mod words;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};
use silk2048::store::Store;

/// The stages of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Keys, pointers and the platform become actions.
    Input,
    /// Every action is applied, in order.
    Apply,
    /// Theme, language and layout follow the settings and the window; the solver is asked.
    Derive,
    Spawn,
    Slide,
    Pop,
    /// Tiles and screens are written to their nodes; sounds and announcements go out.
    Present,
    Save,
}

/// The whole game but for the engine and the platform, so that tests can run it without a window.
struct GamePlugin {
    store: Store,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use Stage::{Apply, Derive, Input, Pop, Present, Save, Slide, Spawn};
        // Tweens step first. One that starts in this frame then owes nothing to the time before
        // it, however long the game had been at rest.
        let tweens = AnimationSystem::AnimationUpdate;
        app.add_plugins(TweeningPlugin)
            .configure_sets(Update, (tweens, Input, Apply, Derive, Spawn, Slide, Pop, Present, Save).chain())
            .add_plugins((platform::plugin, screen::plugin, notice::plugin, pace::plugin));
        saving::resume(app, &self.store);
        app.add_plugins((playing::plugin, theme::plugin, words::plugin, fonts::plugin, layout::plugin))
            .add_plugins((input::plugin, dispatch::plugin, shelf::plugin, replay::plugin))
            .add_plugins((thinking::plugin, assist::plugin, tiles::plugin, ui::plugin))
            .add_plugins((sound::plugin, announce::plugin, saving::plugin));
    }
}

/// Runs a system at once, with an input.
fn run<I: 'static, O: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<In<I>, O, M> + 'static,
    input: I,
) -> O {
    world.run_system_cached_with(system, input).expect("every resource is there from the start")
}

/// Opens what the command line named, before the first frame.
#[cfg(not(target_arch = "wasm32"))]
fn open_at_start(app: &mut App, shared: silk2048::share::Shared) {
    run(app.world_mut(), sharing::open, shared);
}
