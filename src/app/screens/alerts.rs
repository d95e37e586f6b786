//! What went wrong, why, and what to do about it, all in the player's language.

use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::controller::{Action, Alert, ShareAction, SolverFault};
use silk2048::store::StoreFault;

use super::causes::{what_is_wrong_with_record, why_not_opened};
use crate::app::style::{Icon, Phrase, Tone, Words};
use crate::app::ui::{Ui, View};

pub fn card(ui: &Ui) -> Option<View> {
    let alert = ui.controller.alert()?;
    let words = ui.text(text(&alert, &ui.words), 14.0, FontWeight::NORMAL).breaking_anywhere();
    let calls_for_backup =
        matches!(alert, Alert::NotSaved(_) | Alert::StorageNearlyFull | Alert::StorageMayBeCleared);
    let back_up = calls_for_backup
        .then(|| ui.icon_button(Icon::Download, "back-up", Action::Share(ShareAction::BackUp)));
    let dismiss = ui.icon_button(Icon::X, "dismiss", Action::DismissAlert);
    let buttons = back_up.into_iter().chain([dismiss]).map(|button| button.bare());
    Some(
        ui.tinted_message(Icon::TriangleAlert, Tone::Bad, words, buttons).entering("alert", vec2(0.0, -10.0)),
    )
}

pub fn text(alert: &Alert, words: &Words) -> String {
    let because = |message, cause: Phrase| Phrase::new(message).with("cause", cause);
    words.say(match alert {
        Alert::NotSaved(error) => because("save-failed", why_not_written(&error.fault)),
        Alert::StorageNearlyFull => Phrase::new("storage-short"),
        Alert::StorageMayBeCleared => Phrase::new("storage-may-be-cleared"),
        Alert::Damaged { moves, .. } => Phrase::new("game-damaged").counting("moves", *moves),
        Alert::SolverFailed(SolverFault::NotLoaded) => Phrase::new("solver-not-loaded"),
        Alert::SolverFailed(SolverFault::NoAnswer | SolverFault::Crashed(_)) => Phrase::new("solver-stopped"),
        Alert::Unreadable(error) => because("unreadable-kept", why_not_read(&error.fault)),
        Alert::NotOpened(error) => because("open-failed", why_not_opened(error)),
        Alert::LeftOutOfBackup(error) => because("left-out-of-backup", why_not_read(&error.fault)),
        Alert::PartlyRestored { written, left, error } => {
            because("partly-restored", why_not_written(&error.fault))
                .counting("written", *written)
                .counting("left", *left)
        }
        Alert::FileNotSaved(_) => Phrase::new("export-failed"),
        Alert::ClipboardFailed(_) => Phrase::new("clipboard-failed"),
        Alert::LanguageNotLoaded => Phrase::new("language-not-loaded"),
        Alert::NotAnAddress => Phrase::new("not-an-address"),
    })
}

pub fn why_not_written(fault: &StoreFault) -> Phrase {
    Phrase::new(match fault {
        StoreFault::Full => "cause-full",
        StoreFault::Blocked => "cause-blocked",
        StoreFault::Newer(_) => "cause-newer",
        _ => "cause-unusable",
    })
}

pub fn why_not_read(fault: &StoreFault) -> Phrase {
    match fault {
        StoreFault::Missing => Phrase::new("cause-missing"),
        StoreFault::Damaged(error) => what_is_wrong_with_record(error),
        other => why_not_written(other),
    }
}
