//! Saves beside the game, so that a slow disk never holds up a move.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::{Changes, Store, StoreError};

/// Writes the latest changes as fast as storage takes them, and waits for them when dropped.
pub struct Saver {
    store: Store,
    queue: Arc<Mutex<Queue>>,
    writer: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Queue {
    unsaved: Option<Changes>,
    writing: bool,
    failure: Option<StoreError>,
}

impl Saver {
    /// A saver with nothing to do yet.
    pub fn new(store: Store) -> Self {
        Self { store, queue: Arc::default(), writer: None }
    }

    /// Starts saving `changes`, along with whatever an earlier save failed to write.
    pub fn save(&mut self, mut changes: Changes) {
        let mut queue = lock(&self.queue);
        if let Some(earlier) = queue.unsaved.take() {
            changes.absorb(earlier);
        }
        queue.unsaved = Some(changes);
        if std::mem::replace(&mut queue.writing, true) {
            return;
        }
        drop(queue);
        let (store, queue) = (self.store.clone(), self.queue.clone());
        if cfg!(target_arch = "wasm32") {
            // A page has no threads, and its storage returns before it touches the disk.
            write_all(&store, &queue);
        } else {
            self.writer = Some(thread::spawn(move || write_all(&store, &queue)));
        }
    }

    /// Whether a save is under way.
    pub fn is_busy(&self) -> bool {
        lock(&self.queue).writing
    }

    /// Why the latest save failed, if it did.
    pub fn failure(&self) -> Option<StoreError> {
        lock(&self.queue).failure.clone()
    }

    /// Waits for the save under way, and gives the store as it then is.
    pub fn settled(&mut self) -> &Store {
        if let Some(writer) = self.writer.take() {
            // A panic there has been printed already, and must not cost the game in memory too.
            writer.join().ok();
        }
        &self.store
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.settled();
    }
}

fn write_all(store: &Store, shared: &Mutex<Queue>) {
    let mut queue = lock(shared);
    while let Some(changes) = queue.unsaved.take() {
        drop(queue);
        let outcome = store.save(&changes);
        queue = lock(shared);
        queue.failure = outcome.err();
        if queue.failure.is_some() {
            let Some(newer) = &mut queue.unsaved else {
                queue.unsaved = Some(changes);
                break;
            };
            newer.absorb(changes);
        }
    }
    queue.writing = false;
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
