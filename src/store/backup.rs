//! Every game and setting in one file.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::session::Bests;
use super::{GameId, Kept, Session, Settings, Store, StoreError};
use crate::game::record_format::{FORMAT, RecordFile, read_versioned, to_json};
use crate::{Record, RecordError};

/// All that a player has. Its text form is the backup file.
#[derive(Debug)]
pub struct Backup {
    /// The player's choices.
    pub settings: Settings,
    bests: Bests,
    /// Latest first.
    games: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct BackupFile {
    silk2048: u32,
    settings: Settings,
    best: Bests,
    games: Vec<RecordFile>,
}

impl Store {
    /// Gathers everything that is stored or in `session`, and says what could not be read.
    pub fn back_up(
        &self,
        session: &Session,
        settings: Settings,
    ) -> Result<(Backup, Vec<StoreError>), StoreError> {
        let listing = self.list()?;
        let mut left_out = listing.unreadable;
        // The games in memory come from there: a backup matters most when saving fails.
        let mut games: Vec<_> =
            session.in_memory().map(|kept| Record { id: kept.id(), ..kept.record.clone() }).collect();
        for summary in listing.games {
            if session.in_memory().all(|kept| kept.id() != summary.id) {
                match self.load(summary.id) {
                    Ok(kept) => games.push(kept.record),
                    Err(error) => left_out.push(error),
                }
            }
        }
        games.retain(|record| !record.is_untouched());
        Ok((Backup { settings, bests: session.bests().clone(), games }, left_out))
    }

    /// Adds to `session` the games that this store lacks, and counts them. Nothing is replaced.
    pub fn restore(&self, backup: Backup, session: &mut Session) -> usize {
        session.merge_bests(&backup.bests);
        let missing: Vec<_> =
            backup.games.into_iter().filter_map(|record| self.unless_held(record)).collect();
        let count = missing.len();
        let mut missing = missing.into_iter();
        if session.current().record.is_untouched()
            && let Some(latest) = missing.next()
        {
            session.start(latest);
        }
        missing.for_each(|record| session.keep(record));
        count
    }

    fn unless_held(&self, mut record: Record) -> Option<Record> {
        let holds = |stored: &Kept, record: &Record| stored.record.game.contains(&record.game);
        match self.load(record.id) {
            Err(_) => Some(record),
            Ok(stored) if holds(&stored, &record) => None,
            Ok(_) => {
                // The same game played on differently. Its id is derived, so a second restore finds it.
                record.id = GameId::derived(record.id, &record.to_string());
                self.unless_held(record)
            }
        }
    }
}

impl Backup {
    /// How many games it holds.
    pub const fn game_count(&self) -> usize {
        self.games.len()
    }
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.games.iter().map(RecordFile::of).collect();
        let (settings, best) = (self.settings.clone(), self.bests.clone());
        f.write_str(&to_json(&BackupFile { silk2048: FORMAT, settings, best, games }))
    }
}

impl FromStr for Backup {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let file: BackupFile = read_versioned(text.as_bytes())?;
        let replay = |(number, game): (usize, &RecordFile)| {
            game.replay().map_err(|cause| RecordError::Malformed(format!("game {number}: {cause}")))
        };
        let games = (1..).zip(&file.games).map(replay).collect::<Result<_, _>>()?;
        Ok(Self { settings: file.settings, bests: file.best, games })
    }
}
