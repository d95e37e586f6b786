use proptest::prelude::*;
use serde_json::{Value, json};
use silk2048::{Direction, Origin, Record, RecordError};

use crate::support::{cases, circled, game_from};

fn with(record: &Record, field: &str, value: Value) -> Result<Record, RecordError> {
    let mut json: Value = serde_json::from_str(&record.to_string()).unwrap();
    json[field] = value;
    json.to_string().parse()
}

#[test]
fn a_record_reads_back_with_its_undone_moves_and_its_aids() {
    let mut game = circled(5, u64::MAX, 200);
    game.seek(150);
    let mut record = Record::new(game);
    record.aids_mut().hints = true;
    assert_eq!(record.to_string().parse(), Ok(record));
}

#[test]
fn a_record_reads_as_an_editor_saves_it() {
    let record = Record::new(circled(4, 1, 60));
    let mut json: Value = serde_json::from_str(&record.to_string()).unwrap();
    json["moves"] = json["moves"].as_str().unwrap().to_lowercase().into();
    let edited = format!("\u{feff}\n{json:#}\n\n").replace('\n', "\r\n");
    assert_eq!(edited.parse(), Ok(record));
}

#[test]
fn a_given_board_is_not_a_fresh_game() {
    assert_eq!(Record::new(circled(4, 1, 5)).origin(), Origin::Fresh);
    assert_eq!(Record::new(game_from("16 16/0 0", 1)).origin(), Origin::Position);
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let record = Record::new(game_from("8 16/32 0", 1));
    let illegal = RecordError::IllegalMove { number: 1, direction: Direction::Left };
    assert_eq!(with(&record, "moves", json!("LR")), Err(illegal));
    assert_eq!(with(&record, "cursor", json!(3)), Err(RecordError::Cursor { cursor: 3, moves: 0 }));
    assert_eq!(with(&record, "silk2048", json!(3)), Err(RecordError::Newer(3)));
    assert!(matches!(with(&record, "start_score", json!(u64::MAX)), Err(RecordError::Start(_))));
    assert!(matches!(with(&record, "seed", json!("-1")), Err(RecordError::Malformed(_))));
    assert_eq!(record.to_string()[..40].parse::<Record>(), Err(RecordError::CutOff));
    assert_eq!(" \n".parse::<Record>(), Err(RecordError::Empty));
    assert_eq!(" ".repeat(17 << 20).parse::<Record>(), Err(RecordError::TooLong));
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn an_altered_record_is_refused_or_is_a_whole_game(at: prop::sample::Index, cut in 0..4_usize, text in "[0-9LRUD\",:{}\\[\\]e-]{0,3}") {
        let mut altered = Record::new(circled(3, 9, 25)).to_string();
        let at = at.index(altered.len() - cut);
        altered.replace_range(at..at + cut, &text);
        if let Ok(record) = altered.parse::<Record>() {
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }
}
