//! What players stored with earlier releases. These files are never changed, and must always open.

use std::path::Path;

use silk2048::controller::{Controller, Start};
use silk2048::share::{self, Shared};
use silk2048::store::{Store, ThemeChoice};

use crate::support::{circled, size};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1");
const FORMAT_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-2");

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    // A copy, since opening a folder leaves a lock file in it.
    let copy = tempfile::tempdir().unwrap();
    copy_folder(&Path::new(FORMAT_1).join("home"), copy.path());
    let store = Store::in_folder(copy.path());
    let controller = Controller::new(Start { resumed: store.resume(), ..Start::default() });
    assert!(controller.alert().is_none() && controller.is_all_saved());
    assert_eq!(controller.game(), &circled(4, 7, 100));
    assert_eq!(controller.previous_game(), Some(&circled(8, 7, 2500)));
    assert_eq!(controller.best_on(size(4)), circled(4, 7, 100).score());
    assert_eq!(controller.settings().theme, ThemeChoice::Dark);
}

#[test]
fn a_record_a_code_and_a_backup_of_format_1_open_whole() {
    let read = |name| share::file::read(&Path::new(FORMAT_1).join(name)).unwrap();
    for name in ["record.json", "code.txt"] {
        assert_eq!(read(name).into_record().unwrap().game(), &circled(4, 7, 100));
    }
    assert!(matches!(read("backup.json"), Shared::Backup(backup) if backup.game_count() == 2));
}

/// Its current game is an imported replay with given spawns, and the other entries needed only format 1.
#[test]
fn a_data_folder_of_format_2_opens_whole() {
    let copy = tempfile::tempdir().unwrap();
    copy_folder(&Path::new(FORMAT_2).join("home"), copy.path());
    let controller =
        Controller::new(Start { resumed: Store::in_folder(copy.path()).resume(), ..Start::default() });
    assert!(controller.alert().is_none());
    assert_eq!((controller.game().moves_played(), controller.game().score()), (240, 2940));
    assert_eq!(controller.best_on(size(4)), 3240);
    assert_eq!(controller.previous_game().map(|game| (game.moves_played(), game.score())), Some((96, 720)));
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        match entry.path() {
            folder if folder.is_dir() => copy_folder(&folder, &to.join(entry.file_name())),
            file => _ = std::fs::copy(file, to.join(entry.file_name())).unwrap(),
        }
    }
}
