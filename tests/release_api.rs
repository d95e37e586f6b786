//! A program written against the library of release 0.1.0. It uses every public item of that
//! release, so it stops compiling or passing if one changes. Add to it, but never adapt it.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json, to_value};
use silk2048::review::{Grade, KeyMoment, MoveReview, Reason, Review, Reviewer};
use silk2048::solver::{Advice, Level, LevelError, Solver, Weights, WeightsError};
use silk2048::{
    Aids, Board, BoardError, Cell, Direction, DirectionError, Game, Move, Origin, Path, Position, Record,
    RecordError, Size, SizeError, Slide, Tile,
};

type Outcome = Result<(), Box<dyn Error>>;

const fn shared<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
const fn value<T: Copy + Debug + PartialEq + Send + Sync>() {}
const fn exact<T: Eq>() {}
const fn key<T: Eq + Hash>() {}
const fn ordered<T: Ord + Hash>() {}
const fn in_json<T: Serialize + DeserializeOwned>() {}
const fn printed<T: Display>() {}
const fn parsed<T: FromStr<Err = E>, E>() {}
const fn defaulted<T: Default>() {}
const fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

/// Checks, when this file is compiled, that each type meets the bounds of `check`.
macro_rules! bounds {
    ($($check:ident: $($kind:ty),+;)+) => { const _: () = { $($($check::<$kind>();)+)+ }; };
}

bounds! {
    shared: Game, Record, Solver, Weights, Reviewer, Review;
    value: Aids, Board, Cell, Direction, Move, Origin, Path, Position, Size, Slide, Tile;
    value: Advice, Level, Grade, KeyMoment, MoveReview, Reason;
    exact: Aids, Game, Move, Origin, Path, Position, Record, Slide;
    key: Board, Direction;
    ordered: Cell, Size, Tile, Level, Grade;
    in_json: Aids, Board, Direction, Origin, Size, Level, Grade, KeyMoment, MoveReview, Reason, Review;
    printed: Board, Direction, Record, Size, Tile, Level, Grade;
    defaulted: Aids, Size, Level;
    error: BoardError, DirectionError, RecordError, SizeError, LevelError, WeightsError;
}

const _: () = {
    parsed::<Board, BoardError>();
    parsed::<Position, BoardError>();
    parsed::<Direction, DirectionError>();
    parsed::<Size, SizeError>();
    parsed::<Level, LevelError>();
    parsed::<Record, RecordError>();
};

/// What was `const` stays so.
const fn constants(game: &Game, record: &mut Record) -> (usize, u64, u8, u64, Origin) {
    record.aids_mut().undo = record.aids().hints;
    let (size, start) = (record.game().board().size(), game.start());
    let sum = game.score() + game.seed() + start.score + size.goal().value();
    (
        size.side() + game.moves_played(),
        sum,
        size.goal().rank(),
        Tile::from_value(8).unwrap().value(),
        record.origin(),
    )
}

#[test]
fn the_exhaustive_enums_have_the_same_variants() -> Outcome {
    const NAMES: (&str, char, &str, &str) =
        (Direction::Up.name(), Direction::Up.letter(), Level::Fast.name(), Grade::Good.name());
    assert_eq!(NAMES, ("up", 'U', "fast", "good"));
    let directions: [Direction; 4] = Direction::ALL;
    let number = |direction| match direction {
        Direction::Left => 0,
        Direction::Right => 1,
        Direction::Up => 2,
        Direction::Down => 3,
    };
    assert_eq!(directions.map(number), directions.map(|direction| direction as u8));
    let number = |level| match level {
        Level::Fast => 0,
        Level::Normal => 1,
        Level::Strong => 2,
    };
    assert_eq!(Level::ALL.map(number), [0, 1, 2]);
    let number = |grade| match grade {
        Grade::Best => 0,
        Grade::Good => 1,
        Grade::Inaccuracy => 2,
        Grade::Mistake => 3,
        Grade::Blunder => 4,
    };
    assert_eq!(Grade::ALL.map(number), [0, 1, 2, 3, 4]);
    assert_eq!(Direction::parse_list("LU, down")?, [Direction::Left, Direction::Up, Direction::Down]);
    assert_eq!((Level::default(), "Strong".parse()?), (Level::Normal, Level::Strong));
    Ok(())
}

#[test]
fn sizes_are_the_seven_squares() -> Outcome {
    let goals: Vec<_> = Size::all().map(|size| (size.side(), size.goal().value())).collect();
    assert_eq!(goals, [(2, 32), (3, 512), (4, 2048), (5, 2048), (6, 2048), (7, 2048), (8, 2048)]);
    assert!(Size::all().is_sorted());
    assert_eq!((Size::new(4)?, Size::try_from(4_usize)?, "4x4".parse::<Size>()?), Default::default());
    assert_eq!((Size::default().to_string(), Size::default().cells().clone().count()), ("4×4".into(), 16));
    assert!(Size::new(9).is_err());
    let by_size = BTreeMap::from([(Size::new(3)?, Size::new(5)?)]);
    assert_eq!(to_value(&by_size)?, json!({"3": 5}));
    assert_eq!(from_value::<BTreeMap<Size, Size>>(json!({"3": 5}))?, by_size);
    Ok(())
}

#[test]
fn boards_read_slide_and_print() -> Outcome {
    let board = Board::from_rows(&[[2, 2], [0, 4]])?;
    let (corner, four) = (Cell { row: 1, column: 1 }, Tile::from_value(4));
    assert_eq!((board.get(corner), board.largest(), board.tiles().count()), (four, four, 3));
    assert!(board.empty_cells().clone().eq([Cell { row: 1, column: 0 }]));
    assert_eq!(
        (board.is_won(), board.is_stuck(), board.rows()),
        (false, false, vec![vec![2, 2], vec![0, 4]])
    );
    assert_eq!((board.to_string(), to_value(board)?), ("2 2/0 4".into(), json!([[2, 2], [0, 4]])));
    assert_eq!("2 2/0 4".parse::<Position>()?, Position { board, score: 0 });

    let slide: Slide = board.slide(Direction::Left).ok_or("blocked")?;
    assert_eq!((slide.board, slide.gained), ("4 0/4 0".parse()?, 4_u64));
    let Path { tile, from, to, merged, .. } = slide.paths().last().ok_or("no paths")?;
    assert_eq!((Some(tile), from, to.column, merged), (four, corner, 0, false));
    Ok(())
}

#[test]
fn bad_boards_give_the_same_errors() {
    let table = [
        ("2 ".repeat(40_000), BoardError::TooLong),
        (String::new(), BoardError::RowCount(0)),
        ("2 0/0 2 2".into(), BoardError::RowLength { row: 2, cells: 3, rows: 2 }),
        ("2 q/0 2".into(), BoardError::NotANumber { row: 1, cell: 2, text: "q".into() }),
        ("2 0/0 3".into(), BoardError::NotATile { row: 2, cell: 2, value: 3 }),
        (format!("{} 0/0 0", 1_u64 << 57), BoardError::TooLarge { row: 1, cell: 1 }),
    ];
    for (text, error) in table {
        assert_eq!(text.parse::<Board>(), Err(error));
    }
    assert!(matches!("[[2,0],[0".parse::<Board>(), Err(BoardError::Json(cause)) if !cause.is_empty()));
    let start = |text: &str, score| Game::from_position(Position { board: text.parse().unwrap(), score }, 0);
    assert_eq!(start("0 0/0 0", 0), Err(BoardError::NoTiles));
    assert_eq!(start("2 0/0 0", u64::MAX), Err(BoardError::ScoreTooLarge));
}

#[test]
fn a_seed_deals_the_same_game() -> Outcome {
    let mut game = Game::new(Size::default(), 7);
    for direction in Direction::parse_list("LDRULDRU")? {
        game.play(direction);
    }
    assert_eq!((game.board().to_string(), game.score()), ("0 2 2 2/0 0 2 8/0 0 0 4/0 0 0 0".into(), 20));
    let Move { direction, slide, spawned: (cell, tile), wins, .. } = game.undo().ok_or("no undo")?;
    assert_eq!((direction, slide.board.get(cell), wins, game.moves_ahead()), (Direction::Up, None, false, 1));
    assert_eq!(
        (game.redo().map(|made| made.spawned), game.board().get(cell)),
        (Some((cell, tile)), Some(tile))
    );
    game.seek(0);
    assert_eq!((*game.board(), game.moves().count()), (game.start().board, 8));
    assert!(!game.is_won() && !game.is_over());
    assert_eq!(constants(&game, &mut Record::new(game.clone())), (4, 2055, 11, 8, Origin::Fresh));
    Ok(())
}

#[test]
fn records_keep_their_fields_and_errors() -> Outcome {
    let mut game = Game::from_position("2 2/0 0".parse()?, 7)?;
    game.play(Direction::Left);
    let mut record = Record::new(game);
    record.aids_mut().autoplay = true;
    assert_eq!(record.to_string().parse::<Record>()?, record);

    let written: serde_json::Value = serde_json::from_str(&record.to_string())?;
    let used = json!({"undo": false, "hints": false, "autoplay": true});
    let fields = json!({"silk2048": 1, "seed": "7", "moves": "L", "cursor": 1, "start": [[2, 2], [0, 0]], "used": used});
    for (name, value) in fields.as_object().ok_or("no object")? {
        assert_eq!(&written[name], value, "{name}");
    }
    let origins = [Origin::Fresh, Origin::Daily, Origin::Position, Origin::Imported, Origin::Practice];
    assert_eq!(to_value(origins)?, json!(["fresh", "daily", "position", "imported", "practice"]));

    let with = |name: &str, value| {
        let mut changed = written.clone();
        changed[name] = value;
        changed.to_string().parse::<Record>().err()
    };
    assert_eq!(with("silk2048", json!(99)), Some(RecordError::Newer(99)));
    assert_eq!(with("cursor", json!(5)), Some(RecordError::Cursor { cursor: 5, moves: 1 }));
    assert_eq!(
        with("moves", json!("U")),
        Some(RecordError::IllegalMove { number: 1, direction: Direction::Up })
    );
    assert_eq!(with("start", json!([[0, 0], [0, 0]])), Some(RecordError::Start(BoardError::NoTiles)));
    assert_eq!(with("moves", json!("Q")), "Q".parse::<Direction>().err().map(RecordError::Moves));
    assert!(matches!(with("seed", json!("x")), Some(RecordError::Malformed(_))));
    let errors = ["", "{", &" ".repeat(17 << 20)].map(|text| text.parse::<Record>().err());
    assert_eq!(errors, [RecordError::Empty, RecordError::CutOff, RecordError::TooLong].map(Some));
    Ok(())
}

#[test]
fn the_solver_advises() -> Outcome {
    const HAND_MADE: Solver = Solver::hand_made();
    let board: Board = "1024 1024 8 2/4 16 32 4/8 4 2 16/2 8 4 2".parse()?;
    for (solver, in_points) in [(Solver::new(Weights::built_in()), true), (HAND_MADE, false)] {
        let advice: Advice = solver.advise(&board, Level::Normal);
        assert!(matches!(advice.best(), Some(Direction::Left | Direction::Right)));
        assert_ne!(advice.runner_up(), advice.best());
        assert_eq!((advice.value(Direction::Up), advice.in_points()), (None::<f64>, in_points));
    }
    let refusal = Weights::from_bytes(b"no weights here at all").err();
    assert_eq!(refusal, Some(WeightsError::NotWeights));
    for other in [WeightsError::TooLarge, WeightsError::OtherVersion(0), WeightsError::Damaged] {
        assert_ne!(refusal, Some(other));
    }
    Ok(())
}

#[test]
fn a_review_grades_and_explains() -> Outcome {
    let mut game = Game::from_position("128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64".parse()?, 7)?;
    game.play(Direction::Left);
    let mut reviewer = Reviewer::new(&game, Weights::built_in());
    while !reviewer.is_done() {
        reviewer.advance();
    }
    assert_eq!(reviewer.progress(), 1.0_f32);
    let review = reviewer.finish();
    assert_eq!(from_value::<Review>(to_value(&review)?)?, review);

    let Review { accuracy, approximate, horizon, moves, key_moments, .. } = review;
    let _: (f32, bool, usize) = (accuracy, approximate, horizon);
    let MoveReview { played, best, grade, loss, prospects, safety, .. } = moves[0];
    let _: (f32, [Option<f32>; 4], f32) = (loss, prospects, safety);
    assert_eq!((played, best, moves[0].is_forced()), (Direction::Left, Direction::Right, false));
    assert!(grade >= Grade::Mistake);
    let KeyMoment { index, reason, .. } = key_moments[0];
    assert_eq!((index, reason.is_some_and(Reason::is_bad_luck)), (0_usize, false));

    let reasons = [
        (Reason::RiskedLoss { chance: 0.5 }, json!({"kind": "risked_loss", "chance": 0.5})),
        (Reason::LeftCorner { tile: 64 }, json!({"kind": "left_corner", "tile": 64})),
        (Reason::MissedMerge { tile: 64 }, json!({"kind": "missed_merge", "tile": 64})),
        (Reason::LessRoom { cells: 2 }, json!({"kind": "less_room", "cells": 2})),
        (Reason::UnluckySpawn { tile: 4 }, json!({"kind": "unlucky_spawn", "tile": 4})),
        (Reason::UnluckyLoss { chance: 0.5 }, json!({"kind": "unlucky_loss", "chance": 0.5})),
    ];
    for (reason, written) in reasons {
        assert_eq!(to_value(reason)?, written);
    }
    Ok(())
}
