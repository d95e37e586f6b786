//! The game in a page. `web/src` is the other half, and `host` the seam between them.

mod errands;
mod events;
mod host;
mod mirror;
mod storage;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;
use bevy::render::settings::WgpuSettings;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use silk2048::store::Store;
use wasm_bindgen::prelude::Closure;

use super::Surroundings;
use crate::app::{GamePlugin, engine};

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

    app.insert_resource(Surroundings::new(String::new(), |millis| host::local_date(millis as f64).into()))
        .add_plugins(GamePlugin { store: Store::new(storage::BrowserStorage) })
        .add_plugins((events::plugin, errands::plugin, mirror::plugin))
        .add_systems(Last, host::watch_for_gamepads)
        .run();
    ExitCode::SUCCESS
}
