//! The player's first tries, day by day. It outlives the games, which may be played on or deleted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Attempt, Date};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyLog {
    begun: BTreeMap<Date, Beginning>,
    results: BTreeMap<Date, Attempt>,
    /// The result in the latest link that was opened for each date.
    to_beat: BTreeMap<Date, Attempt>,
}

/// The first move of a first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Beginning {
    /// When its game was made, which tells that game from one that starts the challenge again.
    game_created: u64,
    /// Whether the challenge's day had not yet passed.
    #[serde(rename = "on_time")]
    is_on_time: bool,
}

/// What the calendar shows of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayStatus {
    Unplayed,
    Begun,
    Won,
    Lost,
}

impl DailyLog {
    /// The first try, once it has ended.
    pub fn result(&self, date: Date) -> Option<&Attempt> {
        self.results.get(&date)
    }

    pub fn to_beat(&self, date: Date) -> Option<&Attempt> {
        self.to_beat.get(&date)
    }

    pub fn status(&self, date: Date) -> DayStatus {
        match self.result(date) {
            Some(result) if result.is_won() => DayStatus::Won,
            Some(_) => DayStatus::Lost,
            None if self.is_begun(date) => DayStatus::Begun,
            None => DayStatus::Unplayed,
        }
    }

    /// Whether the first try was begun on its own day and played to its end, won or lost.
    pub fn counts_for_streak(&self, date: Date) -> bool {
        self.results.contains_key(&date) && self.begun.get(&date).is_some_and(|begun| begun.is_on_time)
    }

    /// How many days in a row count, up to today, or up to yesterday while today's is still open.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.counts_for_streak(today) { Some(today) } else { today.plus_days(-1) };
        let backward = std::iter::successors(last, |date| date.plus_days(-1));
        backward.take_while(|&date| self.counts_for_streak(date)).count()
    }

    pub(crate) fn is_begun(&self, date: Date) -> bool {
        self.begun.contains_key(&date)
    }

    /// Whether the game made at `game_created` is the one in which the date's first move was made.
    pub(crate) fn is_first_game(&self, date: Date, game_created: u64) -> bool {
        self.begun.get(&date).is_none_or(|begun| begun.game_created == game_created)
    }

    pub(crate) fn begin(&mut self, date: Date, game_created: u64, is_on_time: bool) {
        self.begun.entry(date).or_insert(Beginning { game_created, is_on_time });
    }

    pub(crate) fn end(&mut self, date: Date, attempt: Attempt) {
        self.results.entry(date).or_insert(attempt);
    }

    pub(crate) fn set_to_beat(&mut self, date: Date, attempt: Attempt) {
        self.to_beat.insert(date, attempt);
    }
}
