//! Files that the player names.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::{MAX_SHARED_BYTES, ShareError, Shared};
use crate::Record;
use crate::store::StoreError;

/// Reads and checks whatever `path` holds.
pub fn read(path: &Path) -> Result<Shared, StoreError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_SHARED_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| error(path, cause))? > MAX_SHARED_BYTES {
        return Err(error(path, ShareError::TooLong));
    }
    let text = str::from_utf8(&bytes).map_err(|_| error(path, "it is not UTF-8 text"))?;
    text.parse().map_err(|cause: ShareError| error(path, cause))
}

/// Reads the one game in `path`, as it was recorded.
pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    read(path)?.into_record().map_err(|cause| error(path, cause))
}

/// Writes `contents` to `path` whole, or leaves what was there.
pub fn write(path: &Path, contents: &impl std::fmt::Display) -> Result<(), StoreError> {
    let replace = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new(""));
        // Opened by hand to get an ordinary file's permissions, not a temporary one's.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(format!("{contents}\n").as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(path)?;
        Ok(())
    };
    replace().map_err(|cause| error(path, cause))
}

fn error(path: &Path, cause: impl ToString) -> StoreError {
    StoreError { place: path.display().to_string(), cause: cause.to_string() }
}
