//! Files that the player names.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{MAX_SHARED_BYTES, ShareError, Shared};
use crate::Record;
use crate::store::StoreError;

/// Why a file opens nothing.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: ShareError,
}

/// Reads and checks whatever `path` holds.
pub fn read(path: &Path) -> Result<Shared, FileError> {
    let file = File::open(path).map_err(|cause| ShareError::Unreadable(cause.into()));
    file.and_then(read_from).map_err(|cause| FileError { path: path.into(), cause })
}

/// Reads the one game in `path`, as it was recorded.
pub fn read_record(path: &Path) -> Result<Record, FileError> {
    read(path)?.into_record().map_err(|cause| FileError { path: path.into(), cause })
}

/// Reads and checks whatever `source` holds, and takes little more from it than could be a game.
pub fn read_from(source: impl Read) -> Result<Shared, ShareError> {
    let mut bytes = Vec::new();
    let read = source.take(MAX_SHARED_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| ShareError::Unreadable(cause.into()))?;
    Shared::from_bytes(&bytes)
}

/// Writes `contents` to `path` whole, or leaves what was there.
pub fn write(path: &Path, contents: &impl std::fmt::Display) -> Result<(), StoreError> {
    write_bytes(path, format!("{contents}\n").as_bytes())
}

/// The same for a file that is not text.
pub fn write_bytes(path: &Path, contents: &[u8]) -> Result<(), StoreError> {
    let replace = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new(""));
        // Opened by hand to get an ordinary file's permissions, not a temporary one's.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(contents)?;
        file.as_file().sync_data()?;
        file.persist(path)?;
        Ok(())
    };
    replace().map_err(|cause| StoreError { place: path.display().to_string(), fault: cause.into() })
}
