//! Keeps every game. `docs/saving.md` gives the layout and the reasons.
//!
//! A [`Session`] is the player's games in memory. It hands its [`Changes`] to a [`Saver`], which
//! writes them through the [`Store`] to some [`Storage`].

mod backup;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod games;
mod saver;
mod session;
mod settings;
mod state;
mod statistics;

use std::{any::Any, io, sync::Arc};

use serde::de::DeserializeOwned;

pub use backup::Backup;
pub use games::{Kept, Listing, Summary};
pub use saver::Saver;
pub use session::{Changes, Played, Session};

pub use settings::{Motion, Settings, ThemeChoice, TrackpadSwipes};
pub use statistics::Statistics;

use crate::RecordError;
pub use crate::game::record::{GameId, now};
use crate::game::record_format::read_versioned;

/// Text under keys such as `games/1f.json`: files in a folder, or a browser's storage.
pub trait Storage: Send + Sync {
    /// The bytes under `key`, if there are any.
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the bytes under `key` whole, or not at all.
    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()>;
    /// Removes a key that exists.
    fn remove(&self, key: &str) -> io::Result<()>;
    /// What follows `folder/` in each key that starts so.
    fn names_in(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Keeps other programs out until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;
    /// Where a player would find `key`.
    fn locate(&self, key: &str) -> String;
}

/// Something could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct StoreError {
    /// The file or key.
    pub place: String,
    /// What is wrong with it.
    pub cause: String,
}

/// The player's games in some storage, which other windows may be using too.
#[derive(Clone)]
pub struct Store(Arc<dyn Storage>);

impl Store {
    /// A store on `storage`. Nothing is touched until it is used.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// Writes `changes`. Games go first, so the state never names one that is not there.
    pub fn save(&self, changes: &Changes) -> Result<(), StoreError> {
        let _lock = self.0.lock().map_err(|cause| self.error("", cause))?;
        // First, since deleting games is how a player makes room in full storage.
        changes.deleted.iter().try_for_each(|kept| self.remove_game(kept))?;
        for kept in changes.shelved.iter().chain(&changes.previous).chain([&changes.current]) {
            self.write_game(kept)?;
        }
        self.write_state(changes)?;
        changes.discarded.iter().try_for_each(|kept| self.remove_game(kept))?;
        changes.settings.iter().try_for_each(|settings| self.write_settings(settings))
    }

    /// Puts back what another window's save has overwritten, in storage that has no real lock.
    pub fn mend(&self, session: &Session) -> Result<(), StoreError> {
        self.rescue_game(session.current())?;
        self.raise_bests(session.bests())
    }

    fn error(&self, key: &str, cause: impl ToString) -> StoreError {
        StoreError { place: self.0.locate(key), cause: cause.to_string() }
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.read(key).map_err(|cause| self.error(key, cause))
    }

    /// Reads and decodes a key that must be there.
    fn read_as<T>(
        &self,
        key: &str,
        decode: impl FnOnce(Vec<u8>) -> Result<T, RecordError>,
    ) -> Result<T, StoreError> {
        let bytes = self.read(key)?.ok_or_else(|| self.error(key, "it is missing"))?;
        decode(bytes).map_err(|cause| self.error(key, cause))
    }

    fn read_json<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, StoreError> {
        self.read(key)?
            .map(|bytes| read_versioned(&bytes).map_err(|cause| self.error(key, cause)))
            .transpose()
    }

    /// Keeps a copy of unreadable bytes that are about to be replaced.
    fn set_aside(&self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.write(&format!("{key}.unreadable-{:08x}", crc32fast::hash(bytes)), bytes)
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.0.write(key, bytes).map_err(|cause| self.error(key, cause))
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        self.0.remove(key).map_err(|cause| self.error(key, cause))
    }
}
