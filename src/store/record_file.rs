//! A single record in a file that the player names.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::StoreError;
use crate::game::record_format::MAX_RECORD_BYTES;
use crate::{Record, RecordError};

/// Reads and checks the record in `path`.
pub fn read(path: &Path) -> Result<Record, StoreError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| error(path, cause))? > MAX_RECORD_BYTES {
        return Err(error(path, RecordError::TooLong));
    }
    let text = str::from_utf8(&bytes).map_err(|_| error(path, "it is not UTF-8 text"))?;
    text.parse().map_err(|cause: RecordError| error(path, cause))
}

/// Reads the record in `path` as a new game for the player to keep.
pub fn import(path: &Path) -> Result<Record, StoreError> {
    read(path).map(Record::into_imported)
}

/// Writes `record` to `path` whole, or leaves what was there.
pub fn write(path: &Path, record: &Record) -> Result<(), StoreError> {
    let replace = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new(""));
        // Opened by hand to get an ordinary file's permissions, not a temporary one's.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(format!("{record}\n").as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(path)?;
        Ok(())
    };
    replace().map_err(|cause| error(path, cause))
}

fn error(path: &Path, cause: impl ToString) -> StoreError {
    StoreError { place: path.display().to_string(), cause: cause.to_string() }
}
