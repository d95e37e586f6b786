//! Sending a game out as a post, a code, a link or a file, and asking for one to come in.

use super::opening::GameUse;
use super::storing::Task;
use super::{Alert, Controller, Effect, PasteAs, ShareAction};
use crate::daily::{Date, Invitation};
use crate::store::Summary;
use crate::{Origin, Record, share};

/// What the Share button sends.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub subject: Subject,
    /// What opens it: a link, or where no site is known, a code to paste into the game.
    pub opener: String,
    pub is_link: bool,
}

/// What the words of a [`Post`] are about.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Game(Box<Summary>),
    /// With the player's first try, once it has ended.
    Challenge(Invitation),
}

/// The form that a game goes out in.
#[derive(Clone, Copy)]
pub(super) enum Sending {
    Post,
    Code,
    Link,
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

    /// What sharing `game` would be about.
    pub fn subject_of(&self, game: Summary) -> Subject {
        match game.daily_date().filter(|_| game.origin() == Origin::Challenge) {
            Some(date) => Subject::Challenge(self.invitation_to(date)),
            None => Subject::Game(Box::new(game)),
        }
    }

    pub(super) fn apply_to_sharing(&mut self, action: ShareAction) {
        // A new try outdates what was said about the last one.
        self.notices.forget_alert();
        match action {
            ShareAction::CopyCode(id) => self.fetch_game(id, GameUse::Send(Sending::Code)),
            ShareAction::CopyLink(id) => self.fetch_game(id, GameUse::Send(Sending::Link)),
            ShareAction::Post(id) => self.fetch_game(id, GameUse::Send(Sending::Post)),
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
            Sending::Post => Effect::Share(self.post_about(record)),
            Sending::File => Effect::SaveFile {
                name: format!("silk2048-{}.json", record.game().score()),
                text: record.to_string(),
            },
        });
    }

    pub(super) fn share_challenge(&mut self, date: Date) {
        self.notices.forget_alert();
        let invitation = self.invitation_to(date);
        let opener = invitation.link(self.site().unwrap_or_default());
        self.cause(Effect::Share(self.post(Subject::Challenge(invitation), opener)));
    }

    fn post_about(&self, record: &Record) -> Post {
        let subject = self.subject_of(Summary::of(record));
        let opener = match (&subject, self.site()) {
            (Subject::Challenge(invitation), site) => invitation.link(site.unwrap_or_default()),
            (Subject::Game(_), Some(site)) => share::link(site, record),
            (Subject::Game(_), None) => share::code(record),
        };
        self.post(subject, opener)
    }

    fn post(&self, subject: Subject, opener: String) -> Post {
        Post { subject, opener, is_link: self.site().is_some() }
    }

    fn invitation_to(&self, date: Date) -> Invitation {
        Invitation { date, to_beat: self.daily_log().result(date).cloned() }
    }

    pub(super) fn set_site(&mut self, text: &str) {
        match share::site_address(text) {
            Some(address) => self.settings.edit(|settings| settings.site = Some(address.to_owned())),
            None => self.warn(Alert::NotAnAddress),
        }
    }
}
