//! The game in a page. `web/src` is the other half, and `host` the seam between them.

mod effects;
mod events;
mod hand_over;
mod host;
mod leaving;
mod mirror;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;
use bevy::render::settings::WgpuSettings;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use silk2048::controller::Event;
use silk2048::page::{self, Surroundings};
use silk2048::store;
use wasm_bindgen::prelude::Closure;

use super::engine;
use crate::app::GamePlugin;
use crate::app::board::{BoardResource, Calendar};
use crate::app::style::SystemPreferences;
use crate::app::ui::Device;

pub fn run() -> ExitCode {
    let window = Window {
        title: "silk2048".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page sizes the canvas. A desktop's size would pass a dense phone's texture limit first.
        resolution: (320, 320).into(),
        resize_constraints: WindowResizeConstraints { min_width: 1.0, min_height: 1.0, ..default() },
        // On, it would swallow F5 and Tab. The page cancels just what it must.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(bevy::app::PanicHandlerPlugin);
    engine::add_core(&mut app, window);
    engine::add_event_loop(&mut app);
    engine::add_drawing(&mut app, WgpuSettings::default());

    // Bevy would quit in silence. A panic reaches the console, and the page says that the game stopped.
    app.insert_resource(RenderErrorHandler(|error, _, _| panic!("{}", error.description)));

    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = move || _ = event_loop.send_event(WinitUserEvent::WakeUp);
    host::on_event(Closure::<dyn Fn()>::new(wake).into_js_value());

    let surroundings = Surroundings::read();
    let mut controller = page::resume();
    // Until the hand-over the player is looking at the starter, whose clock is the one that runs.
    controller.receive(Event::LookedAway);
    app.insert_resource(BoardResource::new(controller))
        .insert_resource(Calendar { now: store::now, date_of: page::local_date })
        .insert_resource(preferences(&surroundings))
        .insert_resource(if surroundings.has_touch { Device::Touch } else { Device::Keyboard })
        .add_plugins((
            GamePlugin,
            hand_over::plugin,
            events::plugin,
            effects::plugin,
            leaving::plugin,
            mirror::plugin,
        ))
        .add_systems(Last, host::watch_for_gamepads)
        .run();
    ExitCode::SUCCESS
}

fn preferences(surroundings: &Surroundings) -> SystemPreferences {
    SystemPreferences {
        language: surroundings.language.clone(),
        dark: surroundings.prefers_dark,
        reduced_motion: surroundings.prefers_reduced_motion,
        can_vibrate: surroundings.can_vibrate,
        unsafe_edges: surroundings.unsafe_edges,
    }
}
