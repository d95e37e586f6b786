//! The game in a window.

mod dark_mode;
mod effects;
mod ending;
mod events;
mod file_dialog;
#[cfg(target_os = "linux")]
mod portal;
mod signals;
mod speaker;
mod trouble;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::settings::{MemoryHints, PowerPreference, WgpuLimits, WgpuSettings};
use clap::Parser;
use silk2048::Opening;
use silk2048::controller::{Controller, Event, Start};
use silk2048::flags::OpeningFlags;
use silk2048::share::file::FileError;
use silk2048::share::{self, ShareError, Shared, UnsavedFile};
use silk2048::store::{self, Store};

use super::engine;
use crate::app::board::{BoardResource, Calendar};
use crate::app::style::SystemPreferences;
use crate::app::{GamePlugin, input};

/// 2048 that feels like silk. With no arguments it resumes your game.
#[derive(Parser)]
#[command(name = "silk2048", version)]
struct Args {
    #[command(flatten)]
    opening: OpeningFlags,
    /// A record, share code, board or backup to open
    #[arg(conflicts_with_all = ["size", "seed", "board"])]
    file: Option<PathBuf>,
}

pub fn run() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_large_blocks_back();
    match build(Args::parse()).map(|mut app| app.run()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => {
            if let Some(fault) = ending::GPU_FAULT.lock().ok().and_then(|mut fault| fault.take()) {
                trouble::report(&format!(
                    "the GPU stopped drawing ({fault}). Start the game again to play on."
                ));
            }
            ExitCode::from(code.get())
        }
        Err(error) => {
            trouble::report(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

/// Once it has freed one large block, glibc takes later ones from its heap, which keeps their memory for good.
/// Setting the threshold, even to its default, stops that.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn give_large_blocks_back() {
    // SAFETY: no other thread has started yet.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10) };
}

fn build(args: Args) -> Result<App, Box<dyn std::error::Error>> {
    let requested = match args.file {
        Some(path) => Some(match share::file::read(&path) {
            // The window offers the part before the fault.
            Err(FileError { cause: broken @ ShareError::Replay(_), .. }) => Err(broken),
            read => Ok(read?),
        }),
        None => Opening::from(args.opening).requested()?.map(|record| Ok(Shared::Start(record))),
    };
    let store = Store::in_data_folder()?;
    let calendar = Calendar { now: store::now, date_of: local_date };
    let time = calendar.time(Duration::ZERO);
    let mut controller = Controller::new(Start {
        resumed: store.resume(),
        time,
        seed: rand::random(),
        site: share::built_in_site(),
    });
    let mut unsaved_file = UnsavedFile::for_store(&store);
    for unsaved in unsaved_file.take_over() {
        controller.receive(Event::Recovered(Box::new(unsaved)));
    }
    if let Some(shared) = requested {
        controller.receive(Event::Opened(shared));
    }

    let mut app = App::new();
    engine::add_core(&mut app, window::describe(controller.settings().window));
    trouble::attempt("there is no display to open a window on", || engine::add_event_loop(&mut app))?;
    let no_gpu = "there is no usable GPU (Vulkan, Metal or DirectX 12)";
    trouble::attempt(no_gpu, || engine::add_drawing(&mut app, modest_gpu_settings()))?;

    // On Wayland the title bar calls it an error when the desktop does not say which theme it has.
    let filter = "sctk_adwaita=off".to_owned();
    let log = bevy::log::LogPlugin { level: bevy::log::Level::ERROR, filter, ..default() };
    app.insert_resource(BoardResource::new(controller))
        .insert_resource(calendar)
        .insert_resource(SystemPreferences {
            language: sys_locale::get_locales().collect::<Vec<_>>().join(","),
            ..default()
        })
        .add_plugins((log, GamePlugin, input::window_plugin))
        .add_plugins((events::plugin, window::plugin, dark_mode::plugin, speaker::plugin));
    let to_store = effects::add(&mut app, store);
    ending::add(&mut app, unsaved_file, to_store);
    signals::watch(app.world().resource::<events::EventSender>().clone())?;
    Ok(app)
}

/// Asks no more of the GPU than the page does, but for the size of the window. Given more, Bevy spends a tenth
/// of the start on compute shaders that only 3D scenes use.
fn modest_gpu_settings() -> WgpuSettings {
    let limits = WgpuLimits { max_texture_dimension_2d: u32::MAX, ..WgpuLimits::downlevel_webgl2_defaults() };
    WgpuSettings {
        constrained_limits: Some(limits),
        // The smallest blocks, since one is freed only once it is empty, and each resize leaves holes.
        memory_hints: MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 },
        // Or a laptop with two GPUs wakes the one that drains its battery.
        power_preference: PowerPreference::LowPower,
        ..default()
    }
}

fn local_date(millis: u64) -> u64 {
    let time = jiff::Timestamp::from_millisecond(millis as i64).unwrap_or_default();
    let date = jiff::tz::TimeZone::system().to_datetime(time).date();
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}
