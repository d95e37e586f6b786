use super::*;
use crate::rules::Size;
use crate::solver::weights::{built_in_file, file::Sections};

/// A snake whose last column has gone down, to make room for the last moves.
const SHIFTED: &str = "16384 8192 4096 0/128 256 512 2048/64 32 8 1024/4 2 4 4";

fn packed(text: &str) -> Packed {
    Packed::shrunk(&text.parse().unwrap(), 14)
}

fn built_in_book() -> FormationBook {
    let (_, file) = built_in_file(Size::default()).unwrap();
    Sections::of(file).and_then(Sections::formation_book).unwrap().unwrap()
}

#[test]
fn a_formation_is_found_in_every_corner_and_along_either_edge() {
    for (text, formation) in [
        ("16384 8192 1024 2/4096 2048 512 4/8 16 32 0/0 2 256 0", Formation::Block),
        ("8192 4096 2048 0/1024 512 256 4/8 16 32 0/0 2 64 0", Formation::Block),
        ("16384 2048 256 0/1024 512 128 4/8 16 32 0/0 2 128 0", Formation::Block),
        ("16384 8192 4096 2048/2 4 512 1024/0 0 0 0/0 0 0 0", Formation::Snake),
        ("2048 4096 8192 16384/2 4 128 512/0 0 0 0/0 0 0 0", Formation::Snake),
    ] {
        for way in 0..SYMMETRIES {
            let found = InFormation::find(packed(text).turned(way)).unwrap();
            assert_eq!((found.formation, found.upright), (formation, packed(text)));
        }
    }
}

#[test]
fn other_boards_have_none() {
    for (text, why) in [
        ("16384 8192 1024 2/4096 4096 512 4/0 0 0 0/0 0 0 0", "two walls can merge"),
        ("16384 8192 512 2/4096 2048 1024 4/0 0 0 0/0 0 0 0", "the least tile is a wall"),
        ("16384 8192 1024 2/4096 2048 128 4/256 0 0 0/0 0 0 0", "a free cell is above the goal"),
        ("16384 8192 1024 2/4096 2048 64 4/0 0 0 0/0 0 0 0", "the goal is too small"),
        ("16384 8192 4096 1024/2 4 128 512/0 0 0 0/0 0 0 0", "the edge will merge and can become a block"),
    ] {
        assert!(InFormation::find(packed(text)).is_none(), "{why}");
    }
}

/// The book would call these safe until the goal merges, which is when such games are lost.
#[test]
fn walls_out_of_order_are_no_formation() {
    for upper_rows in [
        "4096 8192 16384 2/512 2048 256 4",
        "8192 16384 2048 2/4096 512 256 4",
        "16384 2048 8192 2/256 4096 128 4",
        "16384 8192 4096 2/512 2048 256 4",
        "16384 4096 8192 2048/2 4 512 1024",
    ] {
        assert!(
            InFormation::find(packed(&format!("{upper_rows}/0 0 0 0/0 0 0 0"))).is_none(),
            "{upper_rows}"
        );
    }
}

#[test]
fn the_book_gives_a_larger_goal_a_larger_risk_whatever_the_walls() {
    let book = built_in_book();
    let risk = |upper_rows: &str| book.risk(packed(&format!("{upper_rows}/16 8 2 0/2 0 0 0"))).unwrap();
    let risks = ["128", "256", "512"].map(|goal| risk(&format!("16384 8192 1024 4/4096 2048 {goal} 2")));
    assert!(
        risks[0] < 0.001 && (0.003..0.01).contains(&risks[1]) && (0.12..0.2).contains(&risks[2]),
        "{risks:?}"
    );
    assert_eq!(risk("8192 4096 2048 4/1024 512 256 2"), risks[1]);
}

#[test]
fn a_snake_is_riskier_than_a_block() {
    let book = built_in_book();
    let risk = |text: &str| book.risk(packed(text)).unwrap();
    let block = risk("16384 8192 1024 4/4096 2048 512 2/16 8 2 0/2 0 0 0");
    let snake = risk("16384 8192 4096 2048/4 16 512 1024/0 0 0 2/0 0 2 8");
    assert!((block + 0.01..0.2).contains(&snake), "{snake} beside {block}");
}

#[test]
fn a_shifted_board_is_in_the_book_however_it_is_turned_and_whatever_its_walls() {
    let book = built_in_book();
    let risk = book.risk(packed(SHIFTED));
    assert!(risk.is_some() && InFormation::find(packed(SHIFTED)).is_none());
    let with_other_walls = packed(SHIFTED).map(|rank| if rank > LAST_GOAL { 24 - rank } else { rank });
    for way in 0..SYMMETRIES {
        assert_eq!(book.risk(with_other_walls.turned(way)), risk);
    }
}

#[test]
fn a_shifted_board_whose_walls_can_merge_is_not_in_the_book() {
    assert_eq!(built_in_book().risk(packed(&SHIFTED.replace("4096", "2048"))), None);
}

#[test]
fn a_merge_is_valued_by_the_free_cells_that_it_leaves_and_not_by_the_next_goal() {
    let start = "16384 8192 1024 4/4096 2048 256 256/16 8 2 0/2 0 0 0";
    let merged = "16384 8192 1024 4/4096 2048 512 2/16 8 2 0/2 0 0 0";
    for way in 0..SYMMETRIES {
        let [start, merged] = [start, merged].map(|text| packed(text).turned(way));
        let block = InFormation::find(start).unwrap();
        assert_eq!(block.to_value_for(merged), packed("16384 8192 1024 4/4096 2048 128 2/16 8 2 0/2 0 0 0"));
        assert_eq!(block.to_value_for(start), start);
    }
}

#[test]
fn a_wall_will_soon_merge_only_in_a_block_whose_goal_is_nearly_made_and_half_of_it() {
    for (text, will_merge) in [
        ("16384 8192 1024 4/4096 512 256 2/16 32 128 64/2 0 0 0", true),
        ("16384 8192 1024 4/4096 512 256 2/16 0 128 64/2 0 0 0", false),
        ("16384 8192 2048 4/4096 1024 256 2/16 32 128 64/2 0 0 0", false),
        ("16384 8192 2048 4/4096 1024 512 256/16 32 128 64/2 0 0 0", false),
        ("16384 8192 4096 2048/64 128 256 512/32 16 4 2/2 0 0 0", false),
    ] {
        assert_eq!(InFormation::find(packed(text)).unwrap().will_soon_merge_a_wall(), will_merge, "{text}");
    }
}
