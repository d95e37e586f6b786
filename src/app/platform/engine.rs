//! The parts of Bevy that the game uses, and its workarounds for them.
//!
//! Plugins are named one by one, because whatever `DefaultPlugins` adds is in the download.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::asset::AssetMetaCheck;
use bevy::camera::CompositingSpace;
use bevy::core_pipeline::core_2d::Opaque2d;
use bevy::prelude::*;
use bevy::render::render_phase::ViewBinnedRenderPhases;
use bevy::render::render_resource::{
    CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor, TextureFormat,
};
use bevy::render::settings::WgpuSettings;
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderPlugin, RenderSystems};
use bevy::sprite_render::{SpriteAssetEvents, extract_sprite_events};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};

use crate::app::style::NextFrame;

/// With nothing to look out for, only an event need start a frame.
const ASLEEP: Duration = Duration::from_hours(1);
/// How long a gamepad plugged in at rest may go unnoticed. A page is told of it.
const IDLE_WAIT: Duration = if cfg!(target_arch = "wasm32") { ASLEEP } else { Duration::from_secs(10) };
/// Gamepads never wake the event loop, so they are polled while there is one.
const GAMEPAD_WAIT: Duration = Duration::from_millis(16);

/// What needs neither a display nor a GPU.
pub fn add_core(app: &mut App, window: Window) {
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        bevy::input_focus::InputFocusPlugin,
        // The controller says when the window may close, since it may have games to save first.
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() },
    ));
}

/// Connects to the display. Panics if there is none.
pub fn add_event_loop(app: &mut App) {
    app.add_plugins((WinitPlugin::default(), bevy::gilrs::GilrsPlugin))
        .add_systems(First, stamp_frame.before(TimeSystems))
        .add_systems(Last, choose_wait);
}

/// Starts the renderer, unless `settings` has no backends. Panics if there is no usable GPU.
pub fn add_drawing(app: &mut App, settings: WgpuSettings) {
    app.add_plugins((
        RenderPlugin {
            render_creation: settings.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        },
        ImagePlugin::default(),
        bevy::image::TextureAtlasPlugin,
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        bevy::ui_render::UiRenderPlugin,
    ));
    // The UI smooths its own edges, so multisampling would only cost fill rate.
    // For the compositing space, see `theme::colour`.
    app.world_mut().spawn((Camera2d, Msaa::Off, CompositingSpace::Srgb));

    let drawn = Drawn::default();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        // The UI learns of changed images through the sprite renderer, of which it needs only this.
        render_app.init_resource::<SpriteAssetEvents>().add_systems(ExtractSchedule, extract_sprite_events);
        render_app.add_systems(
            Render,
            (choose_format, go_without_depth)
                .after(RenderSystems::ExtractCommands)
                .before(RenderSystems::PrepareAssets),
        );
        render_app
            .insert_resource(drawn.clone())
            .add_systems(Render, note_drawn.in_set(RenderSystems::Cleanup));
        app.insert_resource(drawn).add_systems(PostUpdate, run_frames_until_drawn);
    }
}

/// To blend in sRGB, Bevy picks a format to which it adds a second view, and WebGL 2 has none of those.
fn choose_format(mut views: Query<&mut ExtractedView>) {
    views.iter_mut().for_each(|mut view| view.target_format = TextureFormat::Rgb10a2Unorm);
}

/// Bevy gives a camera that has this phase a depth buffer as large as the window, and a pass to clear it.
/// The UI uses neither.
fn go_without_depth(mut phases: ResMut<ViewBinnedRenderPhases<Opaque2d>>) {
    phases.clear();
}

/// Whether the latest frame was drawn whole. Shaders load in the background, so the first are not.
#[derive(Resource, Clone, Default)]
pub struct Drawn(Arc<AtomicBool>);

impl Drawn {
    pub fn is_whole(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

fn note_drawn(pipelines: Res<PipelineCache>, drawn: Res<Drawn>, mut frames_ready: Local<u8>) {
    let is_built = |label: &str, pipeline: &CachedPipeline| match (&pipeline.descriptor, &pipeline.state) {
        (PipelineDescriptor::RenderPipelineDescriptor(built), CachedPipelineState::Ok(_)) => {
            built.label.as_deref() == Some(label)
        }
        _ => false,
    };
    // By name, because Bevy also queues pipelines that WebGL 2 never finishes.
    let needed = ["ui_pipeline", "box_shadow_pipeline", "blit pipeline"];
    let ready =
        needed.into_iter().all(|label| pipelines.pipelines().any(|pipeline| is_built(label, pipeline)));
    // A pipeline that has just been built is first used in the frame after.
    *frames_ready = if ready { frames_ready.saturating_add(1) } else { 0 };
    drawn.0.store(*frames_ready > 2, Ordering::Relaxed);
}

fn run_frames_until_drawn(drawn: Res<Drawn>, mut next_frame: ResMut<NextFrame>) {
    if !drawn.is_whole() {
        next_frame.request();
    }
}

/// Bevy would date a frame by the end of the one before, which after a rest is long ago.
fn stamp_frame(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(bevy::platform::time::Instant::now());
}

fn choose_wait(gamepads: Query<&Gamepad>, mut settings: ResMut<WinitSettings>) {
    *settings = waits(!gamepads.is_empty(), cfg!(target_arch = "wasm32"));
}

/// In a page, the canvas counts as unfocused whenever one of the screen reader's elements has the focus.
pub fn waits(has_gamepad: bool, is_in_page: bool) -> WinitSettings {
    let focused = if has_gamepad { GAMEPAD_WAIT } else { IDLE_WAIT };
    let unfocused = if is_in_page { focused } else { ASLEEP };
    WinitSettings {
        focused_mode: UpdateMode::reactive_low_power(focused),
        unfocused_mode: UpdateMode::reactive_low_power(unfocused),
    }
}
