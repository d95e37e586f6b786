//! What went wrong, why, and what to do about it, all in the player's language.

use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::controller::{Action, Alert, ShareAction, SolverFault};
use silk2048::look::layout::CONTROL;
use silk2048::store::{StoreError, StoreFault};

use super::causes::{why_not_opened, why_not_read, why_not_written};
use crate::app::style::{Icon, Phrase, Tone, Words};
use crate::app::ui::{Ui, View};

const TEXT_SIZE: f32 = 14.0;
/// What the card's icon, one button and padding take of its width, and its padding of its height.
const BESIDE_TEXT: f32 = 108.0;
const AROUND_TEXT: f32 = 16.0;

/// The card, and the most height that it needs.
pub fn card(ui: &Ui) -> Option<(View, f32)> {
    let alert = ui.controller.alert()?;
    let remedy = remedy(&alert).map(|(icon, name, action)| ui.icon_button(icon, name, action));
    let has_remedy = remedy.is_some();
    let dismiss = ui.icon_button(Icon::X, "dismiss", Action::DismissAlert);
    let buttons = remedy.into_iter().chain([dismiss]).map(|button| button.bare());

    let text = text(&alert, &ui.words);
    let height_in = |width| ui.text_height(text.clone(), TEXT_SIZE, width);
    let width = ui.layout.panel.width - BESIDE_TEXT;
    let beside_a_row = height_in(if has_remedy { width - CONTROL } else { width });
    // Words that are taller than two buttons anyway get more width with one button over the other.
    let (buttons, height) = if beside_a_row > 2.0 * CONTROL {
        (View::column(0.0, buttons), height_in(width).max(2.0 * CONTROL))
    } else {
        (View::row(0.0, buttons), beside_a_row)
    };
    let words = ui.text(text, TEXT_SIZE, FontWeight::NORMAL).breaking_anywhere();
    let card = ui.message_beside(ui.toned_icon(Icon::TriangleAlert, Tone::Bad), words, buttons);
    Some((card.refilled(ui.theme.tint(Tone::Bad)).entering("alert", vec2(0.0, -10.0)), AROUND_TEXT + height))
}

const fn remedy(alert: &Alert) -> Option<(Icon, &'static str, Action)> {
    match alert {
        Alert::NotSaved(_) | Alert::StorageNearlyFull | Alert::StorageMayBeCleared => {
            Some((Icon::Download, "back-up", Action::Share(ShareAction::BackUp)))
        }
        Alert::InstalledEmpty => Some((Icon::FolderOpen, "open-file", Action::Share(ShareAction::OpenFile))),
        Alert::SolverFailed(_, try_again) => Some((Icon::RotateCcw, "page-retry", *try_again)),
        _ => None,
    }
}

pub const fn solver_fault(fault: &SolverFault) -> Phrase {
    Phrase::new(match fault {
        SolverFault::NotLoaded => "solver-not-loaded",
        SolverFault::NoAnswer | SolverFault::Crashed(_) => "solver-stopped",
    })
}

pub fn text(alert: &Alert, words: &Words) -> String {
    let because = |message, cause: Phrase| Phrase::new(message).with("cause", cause);
    words.say(match alert {
        Alert::NotSaved(error) => because("save-failed", why_not_written(&error.fault)),
        Alert::StorageNearlyFull => Phrase::new("storage-short"),
        Alert::StorageMayBeCleared => Phrase::new("storage-may-be-cleared"),
        Alert::Damaged { moves, .. } => Phrase::new("game-damaged").counting("moves", *moves),
        Alert::SolverFailed(fault, _) => solver_fault(fault),
        Alert::InstalledEmpty => Phrase::new("installed-empty"),
        Alert::NotDeleted(error) => because("not-deleted", why_not_written(&error.fault)),
        Alert::NotBroughtBack(error) => because("not-brought-back", why_not_written(&error.fault)),
        Alert::Unreadable(StoreError { fault: StoreFault::PartDamaged(part), .. })
        | Alert::LeftOutOfBackup(StoreError { fault: StoreFault::PartDamaged(part), .. }) => {
            Phrase::new("part-damaged").with("part", part)
        }
        Alert::Unreadable(error) => because("unreadable-kept", why_not_read(&error.fault)),
        Alert::NotOpened(error) => because("open-failed", why_not_opened(error)),
        Alert::LeftOutOfBackup(error) => because("left-out-of-backup", why_not_read(&error.fault)),
        Alert::PartlyRestored { written, left, error } => {
            because("partly-restored", why_not_written(&error.fault))
                .counting("written", *written)
                .counting("left", *left)
        }
        Alert::FileNotSaved(_) => Phrase::new("export-failed"),
        Alert::NoFileDialog => Phrase::new("no-file-dialog"),
        Alert::ClipboardFailed(_) => Phrase::new("clipboard-failed"),
        Alert::LanguageNotLoaded => Phrase::new("language-not-loaded"),
        Alert::NotAnAddress => Phrase::new("not-an-address"),
    })
}
