//! Sending a game out as a code, a link, a line or a file, and asking for one to come in.

use super::opening::GameUse;
use super::storing::Task;
use super::{Alert, Controller, Effect, PasteAs, ShareAction};
use crate::store::Summary;
use crate::{Record, share};

/// The form that a game goes out in.
#[derive(Clone, Copy)]
pub(super) enum Sending {
    Code,
    Link,
    ResultLine,
    File,
}

impl Controller {
    /// Where links point: the page that the game runs in, or else the site that the player has set.
    pub fn site(&self) -> Option<&str> {
        self.page_address.as_deref().or(self.settings().site.as_deref())
    }

    /// Whether the site is the player's to set, as it is on the desktop and in the single file.
    pub const fn can_set_site(&self) -> bool {
        self.page_address.is_none()
    }

    pub(super) fn apply_to_sharing(&mut self, action: ShareAction) {
        // A new try outdates what was said about the last one.
        self.notices.forget_alert();
        match action {
            ShareAction::CopyCode(id) => self.fetch_game(id, GameUse::Send(Sending::Code)),
            ShareAction::CopyLink(id) => self.fetch_game(id, GameUse::Send(Sending::Link)),
            ShareAction::CopyResult(id) => self.fetch_game(id, GameUse::Send(Sending::ResultLine)),
            ShareAction::SaveFile(id) => self.fetch_game(id, GameUse::Send(Sending::File)),
            ShareAction::Paste => self.cause(Effect::Paste(PasteAs::Game)),
            ShareAction::PasteSite => self.cause(Effect::Paste(PasteAs::Site)),
            ShareAction::OpenFile => self.cause(Effect::OpenFile),
            ShareAction::OpenPart => self.open_part_before_fault(),
            ShareAction::BackUp => self.ask_store(Task::BackUp),
        }
    }

    pub(super) fn send_game(&mut self, record: &Record, sending: Sending) {
        self.cause(match sending {
            Sending::Code => Effect::Copy(share::code(record)),
            Sending::Link => Effect::Copy(share::link(self.site().unwrap_or_default(), record)),
            Sending::ResultLine => Effect::CopyResult(Summary::of(record)),
            Sending::File => Effect::SaveFile {
                name: format!("silk2048-{}.json", record.game().score()),
                text: record.to_string(),
            },
        });
    }

    pub(super) fn set_site(&mut self, text: &str) {
        match share::site_address(text) {
            Some(address) => self.settings.edit(|settings| settings.site = Some(address.to_owned())),
            None => self.warn(Alert::NotAnAddress),
        }
    }
}
