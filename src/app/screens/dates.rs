//! Dates in the player's language.

use silk2048::daily::Date;

use crate::app::style::Phrase;

pub fn day_and_month(date: Date) -> Phrase {
    with_parts("day-and-month", date)
}

pub fn full_date(date: Date) -> Phrase {
    with_parts("full-date", date)
}

pub fn month_and_year(date: Date) -> Phrase {
    with_parts("month-and-year", date)
}

/// From 0 for Monday to 6 for Sunday.
pub fn weekday_initial(weekday: usize) -> Phrase {
    Phrase::new("weekday-initial").counting("weekday", weekday)
}

fn with_parts(message: &'static str, date: Date) -> Phrase {
    Phrase::new(message)
        .with("year", date.year())
        .counting("month", date.month() as usize)
        .with("day", date.day())
}
