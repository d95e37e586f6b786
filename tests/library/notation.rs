use proptest::prelude::*;
use silk2048::{Board, BoardError, Direction, Position, Size};

use crate::support::{any_board, board, cases};

#[test]
fn a_board_reads_the_same_however_it_is_typed_or_saved() {
    let forms = [
        "2 0 4/0 0 0/16 8 0",
        "  2  .  4\n  -  _  0\n 16  8  .\n",
        "2,0,4\r\n0,0,0\r\n16,8,0\r\n\r\n",
        "\u{feff}2;0;4\n\n0;0;0\n16;8;0",
        "2\t\t4\n\t\t\n16\t8\t",
        "2,,4\r,,\r16,8,",
        "| 2 | 0 | 4 |\n| 0 | 0 | 0 |\n| 16 | 8 | 0 |",
        "2, 0, 4 / 0, 0, 0 / 16, 8, 0 /",
        "\"2\",\"0\",\"4\"\n\"0\",\"0\",\"0\"\n\"16\",\"8\",\"0\"",
        "'2 0 4/0 0 0/16 8 0'",
        "2，0，4/0，0，0/16，8，0",
        "2\u{a0}0\u{a0}4/0 0 0/16 8 0",
        "[[2,0,4],[0,null,0],[16,8,0]]",
        r#"{"size":3,"board":[[2,0,4],[0,0,0],[16,8,0]]}"#,
    ];
    for form in forms {
        assert_eq!(
            form.parse::<Board>().map(|board| board.rows()),
            Ok(vec![vec![2, 0, 4], vec![0; 3], vec![16, 8, 0]]),
            "{form:?}"
        );
    }
}

#[test]
fn the_original_games_save_is_read_column_by_column_with_its_score() {
    let cells = r#"[[null,{"position":{"x":0,"y":1},"value":8}],[{"value":2},null]]"#;
    let save = format!(r#"{{"grid":{{"size":2,"cells":{cells}}},"score":16,"over":false}}"#);
    assert_eq!(save.parse(), Ok(Position { board: board("0 2/8 0"), score: 16 }));
}

#[test]
fn an_error_names_the_row_the_cell_and_the_cause() {
    let table = [
        ("2 0/0 3", "row 2, cell 2: 3 is not a tile"),
        ("1 0/0 2", "row 1, cell 1: 1 is not a tile"),
        ("2 q/0 2", "row 1, cell 2: \"q\" is not a number"),
        ("2 -4/0 2", "row 1, cell 2: \"-4\" is not a number"),
        ("2 0/0 2 2", "row 2: a board of 2 rows needs 2 cells in each, but this has 3"),
        ("2 0/0 99999999999999999999", "row 2, cell 2: too large"),
        ("9223372036854775808 0/0 0", "row 1, cell 1: too large"),
        ("2 2 2", "but this has 3"),
        ("", "but this has 0"),
        ("[[2,0],[0,2.5]]", "row 2, cell 2"),
        ("[[2,0],[0", "starts like JSON"),
    ];
    for (text, cause) in table {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text:?}: {error}");
    }
    assert_eq!("2 ".repeat(40_000).parse::<Board>(), Err(BoardError::TooLong));
}

#[test]
fn directions_and_sizes_read_in_their_usual_spellings() {
    use Direction::{Down, Left, Right, Up};
    for list in ["LURD", "lurd", "L U R D", "left, UP,Right;down", "lu\r\nrd\n"] {
        assert_eq!(Direction::parse_list(list), Ok(vec![Left, Up, Right, Down]), "{list:?}");
    }
    assert!(Direction::parse_list("LUX").unwrap_err().to_string().starts_with("\"X\" is not a direction"));
    assert_eq!(["5", "5x5", "5 × 5"].map(|text| text.parse::<Size>().unwrap().side()), [5; 3]);
    assert!(["1", "9", "4x5", "four"].iter().all(|text| text.parse::<Size>().is_err()));
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn a_written_board_reads_back(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(serde_json::to_string(&board).unwrap().parse(), Ok(board));
    }

    #[test]
    fn any_text_is_a_board_that_reads_back_or_a_short_error(text in "[0248163 ,;|/\n\r\t._\\[\\]{}\"x，-]{0,24}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(error.to_string().len() < 250, "{}", error),
        }
    }
}
