//! Things the player is told in passing.

use std::time::Duration;

use bevy::prelude::*;

use super::action::Action;
use super::words::Phrase;

/// A notice stays until the first action after this long, so that fast play cannot outrun it.
const LEAST_TIME_SHOWN: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}

#[derive(Resource, Default)]
pub struct Notices {
    pub notice: Option<Notice>,
    /// Something went wrong. It stays until it is dismissed.
    pub alert: Option<Phrase>,
    first_seen: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: Phrase,
    /// A button's message and what it does.
    pub offer: Option<(&'static str, Action)>,
}

impl Notices {
    pub fn tell(&mut self, text: Phrase, offer: Option<(&'static str, Action)>, now: &Time<Real>) {
        self.notice = Some(Notice { text, offer });
        self.first_seen = Some(now.elapsed());
    }

    pub fn warn(&mut self, message: &'static str, cause: impl ToString) {
        self.alert = Some(Phrase::new(message).with("cause", cause.to_string()));
    }

    pub fn confirm(In(message): In<&'static str>, mut notices: ResMut<Self>, time: Res<Time<Real>>) {
        notices.tell(Phrase::new(message), None, &time);
    }

    pub fn fail(In((message, cause)): In<(&'static str, String)>, mut notices: ResMut<Self>) {
        notices.warn(message, cause);
    }

    pub fn expire(_: In<()>, mut notices: ResMut<Self>, time: Res<Time<Real>>) {
        if notices.first_seen.is_some_and(|since| time.elapsed() >= since + LEAST_TIME_SHOWN) {
            (notices.notice, notices.first_seen) = (None, None);
        }
    }
}
