//! Dates and weeks. Each language has its patterns and names in `dates.ftl`.

use super::{Phrase, Translation};
use crate::daily::Date;

pub const WEEK: usize = 7;

pub fn day_and_month(date: Date) -> Phrase {
    with_parts("day-and-month", date)
}

pub fn full_date(date: Date) -> Phrase {
    with_parts("full-date", date)
}

pub fn month_and_year(date: Date) -> Phrase {
    with_parts("month-and-year", date)
}

fn with_parts(message: &'static str, date: Date) -> Phrase {
    // A year is not an amount, and its digits are not grouped.
    Phrase::new(message).with("year", date.year()).counting("month", date.month()).counting("day", date.day())
}

impl Translation {
    /// The column of a calendar that `date` is in, from 0.
    pub fn place_in_week(&self, date: Date) -> usize {
        (date.weekday() + WEEK - self.first_weekday()) % WEEK
    }

    /// What stands over each column of a calendar.
    pub fn weekday_initials(&self) -> [String; WEEK] {
        let weekday = |place| (self.first_weekday() + place) % WEEK;
        std::array::from_fn(|place| {
            self.say(Phrase::new("weekday-initial").counting("weekday", weekday(place)))
        })
    }

    /// From 0 for Monday to 6 for Sunday.
    fn first_weekday(&self) -> usize {
        self.say("first-weekday").parse().unwrap_or_default()
    }
}
