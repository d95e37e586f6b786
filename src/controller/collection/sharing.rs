//! Sending a game out as a post, a code, a link, a file or a picture.

use super::Scorecards;
use crate::controller::context::Context;
use crate::controller::{Alert, Effect, ScreenState};
use crate::daily::{Challenge, Date, Invitation};
use crate::learn::Scorecard;
use crate::store::{Settings, Summary};
use crate::{Board, Position, Record, share};

/// Discord takes 2,000 characters in a message, which is the least of the common chat programs, and a
/// post has a few words besides.
const LONGEST_OPENER: usize = 1800;

/// What the Share button sends. Its screen holds it, to show it first.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub subject: Subject,
    pub opener: Opener,
}

/// What the words of a [`Post`] are about.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Game(Box<Summary>),
    /// With the player's first try once it has ended, and its marks once the coach has given them.
    Challenge(Invitation, Option<Scorecard>),
}

/// What the friend opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Opener {
    Link(String),
    /// Where no site is known. It is pasted into the game.
    Code(String),
    /// For a game that is too long for a message.
    File {
        name: String,
        text: String,
    },
}

/// The form that a game goes out in.
#[derive(Clone, Copy)]
pub enum Sending {
    Post,
    Code,
    Link,
    File,
    Picture,
}

pub struct Sharing {
    known_site: Option<String>,
}

impl ScreenState for Post {
    fn position(&self) -> Option<Position> {
        if let Subject::Game(game) = &self.subject { game.position() } else { None }
    }
}

impl Subject {
    /// As the player left it.
    pub fn board(&self) -> Board {
        match self {
            Self::Game(game) => game.board,
            Self::Challenge(Invitation { date, to_beat }, _) => {
                let challenge = Challenge::of(*date);
                to_beat.as_ref().map_or(*challenge.board(), |attempt| *attempt.game(&challenge).board())
            }
        }
    }
}

impl Sharing {
    pub const fn new(known_site: Option<String>) -> Self {
        Self { known_site }
    }

    pub fn site<'a>(&'a self, settings: &'a Settings) -> Option<&'a str> {
        self.known_site.as_deref().or(settings.site.as_deref())
    }

    pub const fn can_set_site(&self) -> bool {
        self.known_site.is_none()
    }

    pub fn set_site(text: &str, context: &mut Context) {
        match share::site_address(text) {
            Some(address) => {
                context.profile.edit_settings(|settings| settings.site = Some(address.to_owned()))
            }
            None => context.warn(Alert::NotAnAddress),
        }
    }

    pub fn send(&self, record: &Record, sending: Sending, scorecards: &Scorecards, context: &mut Context) {
        let site = self.site(context.profile.settings()).unwrap_or_default();
        let effect = match sending {
            Sending::Code => Effect::Copy(share::code(record)),
            Sending::Link => Effect::Copy(share::link(site, record)),
            Sending::Post => Effect::Share(self.post_about(record, scorecards, context)),
            Sending::Picture => Effect::SavePicture(self.post_about(record, scorecards, context)),
            Sending::File => Effect::SaveFile { name: file_name(record), text: record.to_string() },
        };
        context.emit(effect);
    }

    /// For a try at a challenge, it is about the challenge.
    pub fn post_about(&self, record: &Record, scorecards: &Scorecards, context: &Context) -> Post {
        if let Some(challenge) = Challenge::played_in(record) {
            return self.post_about_challenge(challenge.date(), scorecards, context);
        }
        let site = self.site(context.profile.settings());
        let text = site.map_or_else(|| share::code(record), |site| share::link(site, record));
        let opener = match site {
            _ if text.len() > LONGEST_OPENER => {
                Opener::File { name: file_name(record), text: record.to_string() }
            }
            Some(_) => Opener::Link(text),
            None => Opener::Code(text),
        };
        Post { subject: Subject::Game(Box::new(Summary::of(record))), opener }
    }

    pub fn post_about_challenge(&self, date: Date, scorecards: &Scorecards, context: &Context) -> Post {
        let invitation = Invitation { date, to_beat: context.profile.progress().daily.result(date).cloned() };
        let opener = match self.site(context.profile.settings()) {
            Some(site) => Opener::Link(invitation.link(site)),
            None => Opener::Code(invitation.link("")),
        };
        let scorecard = invitation.to_beat.as_ref().and_then(|result| scorecards.of(date, result)).cloned();
        Post { subject: Subject::Challenge(invitation, scorecard), opener }
    }
}

fn file_name(record: &Record) -> String {
    format!("silk2048-{}.json", record.game().score())
}
