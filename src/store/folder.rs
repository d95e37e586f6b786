//! Storage as files.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::{Storage, Store, StoreError, StoreFault};

struct Folder(PathBuf);

impl Store {
    /// A store in `folder`, which is made when it is first needed.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self::new(Folder(folder.into()))
    }

    /// The store in `SILK2048_HOME`, or else in the platform's data folder.
    pub fn in_data_folder() -> Result<Self, StoreError> {
        let chosen = std::env::var_os("SILK2048_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::BaseDirs::new()?.data_dir().join("silk2048"));
        chosen
            .or_else(usual)
            .map(Self::in_folder)
            .ok_or_else(|| StoreError { place: "the data folder".into(), fault: StoreFault::NoHomeFolder })
    }
}

impl Storage for Folder {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.0.join(key)))
    }

    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        // Writers hold the lock, so one scratch name is enough and a crash leaves no litter.
        let (scratch, path) = (self.0.join(".saving"), self.0.join(key));
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        let mut file = File::create(&scratch)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(scratch, path)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(key))).map(drop)
    }

    fn names_in(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.0.join(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join(".lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn locate(&self, key: &str) -> String {
        self.0.join(key).display().to_string()
    }
}

/// A path under a plain file is as absent as any other: there is nothing there to read.
fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}
