//! Playing the daily challenge, and keeping its first try.

use std::sync::Arc;

use super::{Alert, Controller, DailyAction, Screen};
use crate::daily::{Attempt, Challenge, DailyLog, Date, Invitation, InvitationError};
use crate::{Origin, Position, Record};

/// A friend's calendar is at most this many days ahead of the player's.
const DAYS_AHEAD: i32 = 2;

/// What the daily screen and its calendar are turned to.
#[derive(Clone, Copy)]
pub struct ShownDay {
    pub challenge: Challenge,
    /// Where the first try ended, or else the set position.
    pub position: Position,
    /// The first day of the month in the calendar.
    pub month: Date,
}

impl Controller {
    /// None where the platform does not tell the date.
    pub fn today(&self) -> Option<Date> {
        Date::from_number(self.time.today)
    }

    pub const fn daily_log(&self) -> &DailyLog {
        &self.progress().daily
    }

    pub fn streak(&self) -> usize {
        self.today().map_or(0, |today| self.daily_log().streak(today))
    }

    pub const fn shown_day(&self) -> Option<&ShownDay> {
        self.shown_day.as_ref()
    }

    /// The challenge that the game in play is a try at.
    pub fn challenge(&self) -> Option<Challenge> {
        Challenge::played_in(self.record())
    }

    /// Whether the game in play is a challenge that has just been won, or has no move left.
    pub fn is_challenge_ended(&self) -> bool {
        self.challenge().is_some() && (self.is_win_shown() || self.game().is_over())
    }

    /// The result that counts for the challenge in play, if the game in play is that try.
    /// A quick player is often a move or two past the goal.
    pub fn result_on_board(&self) -> Option<&Attempt> {
        let result = self.daily_log().result(self.challenge()?.date())?;
        let played = self.game().moves().take(self.game().moves_played().min(result.moves().len()));
        played.eq(result.moves().iter().copied()).then_some(result)
    }

    /// Whether the game in play will give its challenge's result.
    pub fn is_first_try(&self) -> bool {
        self.challenge().is_some_and(|challenge| self.daily_log().result(challenge.date()).is_none())
    }

    pub(super) fn apply_to_daily(&mut self, action: DailyAction) {
        match action {
            DailyAction::Show(date) => self.show_day(date),
            DailyAction::ShowMonth(date) => {
                let Some(shown) = &mut self.shown_day else { return };
                shown.month = date.first_of_month();
                self.open(Screen::Calendar);
            }
            DailyAction::Play(date) => self.play_challenge(date),
            DailyAction::PlayAgain(date) => {
                let record = self.record_of_challenge(date);
                self.start(record);
            }
            DailyAction::Share(date) => self.share_challenge(date),
        }
    }

    pub(super) fn accept_invitation(&mut self, Invitation { date, to_beat }: Invitation) {
        let latest = self.today().and_then(|today| today.plus_days(DAYS_AHEAD));
        if latest.is_some_and(|latest| date > latest) {
            return self.warn(Alert::NotOpened(Arc::new(InvitationError::NotOutYet(date).into())));
        }
        // The player's own link, coming back, is no result to beat.
        if let Some(attempt) = to_beat.filter(|attempt| self.daily_log().result(date) != Some(attempt)) {
            self.progress.edit(|progress| progress.daily.set_to_beat(date, attempt));
        }
        self.play_challenge(date);
    }

    /// Comes after every move. The first end that a challenge reaches is its result, whatever is undone later.
    pub(super) fn follow_first_try(&mut self) {
        let Some(challenge) = self.challenge().filter(|_| self.is_first_try()) else { return };
        let (date, created) = (challenge.date(), self.record().details.created);
        if !self.daily_log().is_begun(date) {
            let is_on_time = self.today().is_some_and(|today| today <= date);
            self.progress.edit(|progress| progress.daily.begin(date, created, is_on_time));
        }
        if !challenge.is_ended_by(self.game()) {
            return;
        }
        let mut used = self.record().aids();
        // Deleting the game and starting again takes moves back too.
        used.undo |= !self.daily_log().is_first_game(date, created);
        if let Some(attempt) = Attempt::of(&challenge, self.game().moves(), used) {
            self.progress.edit(|progress| progress.daily.end(date, attempt));
        }
    }

    /// The position that takes the board while the daily screen is up.
    pub(super) fn position_of_shown_day(&self) -> Option<Position> {
        let is_up = matches!(self.screen(), Screen::Daily | Screen::Calendar);
        self.shown_day.filter(|_| is_up).map(|shown| shown.position)
    }

    fn show_day(&mut self, date: Date) {
        let challenge = Challenge::of(date);
        let game =
            self.daily_log().result(date).map_or_else(|| challenge.game(), |result| result.game(&challenge));
        let position = Position { board: *game.board(), score: game.score() };
        self.shown_day = Some(ShownDay { challenge, position, month: date.first_of_month() });
        self.close(Screen::Calendar);
        if self.screen() != Screen::Daily {
            self.open(Screen::Daily);
        }
    }

    /// A try that is already begun is picked up where it was left.
    fn play_challenge(&mut self, date: Date) {
        let record = self.record_of_challenge(date);
        self.open_unless_held(record);
    }

    fn record_of_challenge(&mut self, date: Date) -> Record {
        self.record_of(Challenge::of(date).game()).with_origin(Origin::Challenge)
    }
}
