//! Asks the player for a file, and says so if the system has nothing to ask with.

use std::path::{Path, PathBuf};

use silk2048::controller::Event;
use silk2048::share::file;

/// None if the player calls it off.
pub fn save(name: &str, contents: &[u8]) -> Option<Event> {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let chosen = rfd::FileDialog::new().set_file_name(name).save_file();
    with_chosen(chosen, |path| Event::FileSaved(file::write_bytes(path, contents).map(|()| name_of(path))))
}

pub fn open() -> Option<Event> {
    with_chosen(rfd::FileDialog::new().pick_file(), read)
}

pub fn read(path: &Path) -> Event {
    Event::Opened(file::read(path).map_err(|error| error.cause))
}

/// A dialog that cannot be shown gives the same answer as one that is cancelled.
fn with_chosen(chosen: Option<PathBuf>, use_file: impl FnOnce(&Path) -> Event) -> Option<Event> {
    chosen.map(|path| use_file(&path)).or_else(|| (!has_dialog()).then_some(Event::NoFileDialog))
}

/// The dialog is the desktop portal's, or else zenity's.
#[cfg(target_os = "linux")]
fn has_dialog() -> bool {
    let portal_version = async {
        let chooser = super::portal::interface("org.freedesktop.portal.FileChooser").await?;
        chooser.get_property::<u32>("version").await
    };
    bevy::tasks::block_on(portal_version).is_ok()
        || std::process::Command::new("zenity").arg("--version").output().is_ok()
}

#[cfg(not(target_os = "linux"))]
const fn has_dialog() -> bool {
    true
}
