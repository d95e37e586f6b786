//! Loads the player's games and settings at the start, and saves every change to them.

use bevy::prelude::*;
use silk2048::store::{GameId, Kept, Saver, Store, StoreError};

use super::Stage;
use super::notice::Notices;
use super::pace::Awake;
use super::play::{BoardChange, Play};
use super::settings::Preferences;

#[derive(Resource)]
pub struct Vault {
    saver: Saver,
    /// Why the latest save failed, if it did.
    pub failure: Option<StoreError>,
}

impl Vault {
    /// The store, once all that is in play has been written to it.
    pub fn store(&mut self, play: &mut Play) -> &Store {
        self.saver.save(play.session.take_changes());
        self.saver.settled()
    }

    /// A kept game, or else the one in play.
    pub fn load(&mut self, play: &mut Play, id: Option<GameId>) -> Result<Kept, StoreError> {
        match id {
            Some(id) => self.store(play).load(id),
            None => Ok(play.session.current().clone()),
        }
    }
}

pub fn resume(app: &mut App, store: &Store) {
    let (session, unreadable_game) = store.resume();
    let settings = store.settings();
    if let Some(error) = unreadable_game.as_ref().or(settings.as_ref().err()) {
        app.world_mut().resource_mut::<Notices>().warn("unreadable-kept", error);
    }
    app.add_message::<BoardChange>()
        .insert_resource(Play::new(session))
        .insert_resource(Preferences(settings.unwrap_or_default()))
        .insert_resource(Vault { saver: Saver::new(store.clone()), failure: None });
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (save, report_failure).chain().in_set(Stage::Save))
        .add_systems(Last, finish_saving.run_if(on_message::<AppExit>));
}

fn save(mut play: ResMut<Play>, preferences: Res<Preferences>, mut vault: ResMut<Vault>) {
    let settings_changed = preferences.is_changed() && !preferences.is_added();
    if play.is_changed() || settings_changed {
        let mut changes = play.bypass_change_detection().session.take_changes();
        changes.settings = settings_changed.then(|| preferences.0.clone());
        vault.bypass_change_detection().saver.save(changes);
    }
}

fn report_failure(mut vault: ResMut<Vault>, mut notices: ResMut<Notices>, mut awake: ResMut<Awake>) {
    if vault.saver.is_busy() {
        awake.stay();
    }
    let failure = vault.saver.failure();
    match (&vault.failure, &failure) {
        (None, Some(error)) => notices.warn("save-failed", error),
        (Some(_), None) => _ = notices.alert.take_if(|alert| alert.message == "save-failed"),
        _ => return,
    }
    vault.failure = failure;
    awake.stay();
}

fn finish_saving(mut vault: ResMut<Vault>, mut play: ResMut<Play>) {
    vault.store(&mut play);
}
