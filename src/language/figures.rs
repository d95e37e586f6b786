//! Numbers that stand by themselves. A tile's number is its name, and is the same in every language.

use std::time::Duration;

use super::Phrase;

/// As `27,840`.
pub fn number(amount: impl TryInto<u64>) -> Phrase {
    Phrase::new("number").counting("number", amount)
}

/// As `515,000`, for an estimate whose digits after the third mean nothing.
pub fn rough_number(amount: u64) -> Phrase {
    let unit = 10_u64.pow(amount.max(1).ilog10().saturating_sub(2));
    number(amount.saturating_add(unit / 2) / unit * unit)
}

/// As `84%`, for a share of 0.84.
pub fn percentage(share: f32) -> Phrase {
    Phrase::new("percentage").counting("number", (share * 100.0).round() as u64)
}

/// As `+12%` or `−12%`, for a figure that gives the size of a change.
pub fn signed(size: Phrase, is_down: bool) -> Phrase {
    Phrase::new(if is_down { "change-down" } else { "change-up" }).with("figure", size)
}

/// As `6:12` or `1:06:12`, which every language writes the same.
pub fn written_time(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes {
        ..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

/// As `6:12.3`.
pub fn with_tenths(time: Duration) -> Phrase {
    Phrase::new("with-tenths")
        .with("whole", written_time(time))
        .counting("tenths", time.subsec_millis() / 100)
}
