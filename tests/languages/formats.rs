//! Numbers, dates and line breaks. The page's tests also compare the formats with the browser's own.

use std::time::Duration;

use silk2048::daily::Date;
use silk2048::language::dates::{day_and_month, full_date, month_and_year};
use silk2048::language::figures::{number, percentage, rough_number, signed, with_tenths};
use silk2048::language::{Phrase, with_words_kept_whole};

use crate::catalogue::translation;

fn said<const N: usize>(tag: &str, phrases: [Phrase; N]) -> [String; N] {
    let translation = translation(tag);
    phrases.map(|phrase| translation.say(phrase))
}

#[test]
fn figures_are_written_as_the_language_writes_them() {
    let expected = [
        ("en", ["4,096", "27,840", "−12%", "1:06:12.3"]),
        ("de", ["4.096", "27.840", "−12\u{a0}%", "1:06:12,3"]),
        ("es", ["4096", "27.840", "−12\u{a0}%", "1:06:12,3"]),
        ("fr", ["4\u{202f}096", "27\u{202f}840", "−12\u{202f}%", "1:06:12,3"]),
        ("pt", ["4.096", "27.840", "−12%", "1:06:12,3"]),
        ("ru", ["4\u{a0}096", "27\u{a0}840", "−12\u{a0}%", "1:06:12,3"]),
        ("ja", ["4,096", "27,840", "−12%", "1:06:12.3"]),
    ];
    for (tag, texts) in expected {
        let time = with_tenths(Duration::from_millis(3_972_390));
        assert_eq!(said(tag, [number(4096), number(27_840), signed(percentage(0.118), true), time]), texts);
    }
}

#[test]
fn a_plural_is_chosen_by_the_amount_and_not_by_its_grouped_digits() {
    let moves = [1, 3, 11, 21, 1024].map(|count| Phrase::new("moves").counting("moves", count));
    assert_eq!(said("ru", moves), ["1 ход", "3 хода", "11 ходов", "21 ход", "1\u{a0}024 хода"]);
}

#[test]
fn the_largest_score_keeps_every_digit() {
    assert_eq!(said("en", [number(u64::MAX)]), ["18,446,744,073,709,551,615"]);
}

#[test]
fn dates_are_written_as_the_language_writes_them() {
    let expected = [
        ("en", ["1 March", "1 March 2027", "March 2027"]),
        ("de", ["1. März", "1. März 2027", "März 2027"]),
        ("fr", ["1er mars", "1er mars 2027", "mars 2027"]),
        ("ru", ["1 марта", "1 марта 2027\u{a0}г.", "Март 2027\u{a0}г."]),
        ("ko", ["3월 1일", "2027년 3월 1일", "2027년 3월"]),
        ("zh-CN", ["3月1日", "2027年3月1日", "2027年3月"]),
    ];
    let date: Date = "2027-03-01".parse().unwrap();
    for (tag, texts) in expected {
        assert_eq!(said(tag, [day_and_month(date), full_date(date), month_and_year(date)]), texts);
    }
}

#[test]
fn a_week_starts_on_the_day_that_the_language_starts_it() {
    let monday: Date = "2027-03-01".parse().unwrap();
    for (tag, initials, place) in
        [("en", "MTWTFSS", 0), ("zh-CN", "一二三四五六日", 0), ("ja", "日月火水木金土", 1)]
    {
        let translation = translation(tag);
        assert_eq!(translation.weekday_initials().concat(), initials);
        assert_eq!(translation.place_in_week(monday), place, "{tag}");
    }
}

#[test]
fn a_rough_number_keeps_three_digits() {
    let rough = [0, 67, 5_468, 515_442, 999_500].map(rough_number);
    assert_eq!(said("en", rough), ["0", "67", "5,470", "515,000", "1,000,000"]);
}

#[test]
fn only_korean_words_are_joined() {
    let joined = with_words_kept_whole("새 **64**를 **합침**, 2048 角を守る");
    assert_eq!(joined.replace('\u{2060}', "_"), "새 **64**_를 **합_침**_, 2048 角を守る");
    assert_eq!(with_words_kept_whole(&joined), joined);
}
