//! Making a backup, restoring one, and taking back what the last run could not save.

use super::catching_up::CatchUp;
use super::opening::GameUse;
use super::{Alert, Controller, Effect, Notice};
use crate::store::{Backup, BackupFiles, Restored, Settings, StoredGame};

impl Controller {
    pub(super) fn backup_of<'a>(&self, games: impl Iterator<Item = &'a StoredGame>) -> Backup {
        Backup {
            settings: self.settings().clone(),
            progress: self.progress().clone(),
            bests: self.games.bests().clone(),
            games: games.cloned().collect(),
        }
    }

    pub(super) fn hand_over_backup(&mut self, BackupFiles { texts, left_out, .. }: BackupFiles) {
        let (today, is_split) = (self.time.today, texts.len() > 1);
        for (number, text) in (1..).zip(texts) {
            let part = if is_split { format!("-part-{number}") } else { String::new() };
            self.cause(Effect::SaveFile { name: format!("silk2048-backup-{today}{part}.json"), text });
        }
        if let Some(error) = left_out.into_iter().next() {
            self.warn(Alert::LeftOutOfBackup(error));
        }
    }

    pub(super) fn finish_restoring(&mut self, backup: &Backup, Restored { written, failure }: Restored) {
        // The window's size belongs to this screen, not to the player.
        self.settings
            .edit(|settings| *settings = Settings { window: settings.window, ..backup.settings.clone() });
        self.progress.fill_from(&backup.progress);
        self.games.add_bests(&backup.bests);
        self.list_games_again();

        self.notices.forget_all();
        match failure {
            Some((left, error)) => self.warn(Alert::PartlyRestored { written: written.len(), left, error }),
            None => self.tell(Notice::Restored(written.len())),
        }
        match written.first() {
            Some(&latest) if self.record().is_untouched() => self.fetch_game(Some(latest), GameUse::Restored),
            // The backup may have had more of the game in play.
            _ => self.ask_to_catch_up(CatchUp::WithThisGame),
        }
    }

    pub(super) fn recover(&mut self, unsaved: Backup) {
        self.leave_for_other_game();
        for game in unsaved.games.into_iter().rev() {
            self.games.recover(game);
        }
        self.progress.fill_from(&unsaved.progress);
        self.games.add_bests(&unsaved.bests);
        self.arrive_in_other_game();
    }
}
