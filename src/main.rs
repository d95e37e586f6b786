//! The game, in a window or in a page.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod app;

fn main() -> std::process::ExitCode {
    app::platform::run()
}
