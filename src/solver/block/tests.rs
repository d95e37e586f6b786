use super::*;
use crate::rules::Size;
use crate::solver::weights::{built_in_file, file::Sections};

fn packed(text: &str) -> Packed {
    Packed::shrunk(&text.parse().unwrap(), 14)
}

fn built_in_book() -> BlockBook {
    let (_, file) = built_in_file(Size::default()).unwrap();
    Sections::of(file).and_then(Sections::block_book).unwrap().unwrap()
}

#[test]
fn a_block_is_found_in_every_corner_and_along_either_edge() {
    for text in [
        "16384 8192 1024 2/4096 2048 512 4/8 16 32 0/0 2 256 0",
        "8192 4096 2048 0/512 1024 256 4/8 16 32 0/0 2 64 0",
        "16384 2048 256 0/1024 512 128 4/8 16 32 0/0 2 128 0",
    ] {
        for way in 0..8 {
            assert_eq!(Block::find(turned(packed(text), way)).map(|block| block.upright), Some(packed(text)));
        }
    }
}

#[test]
fn other_formations_are_no_blocks() {
    for (text, why) in [
        ("16384 8192 4096 2048/2 4 512 1024/0 0 0 0/0 0 0 0", "a snake"),
        ("16384 8192 1024 2/4096 4096 512 4/0 0 0 0/0 0 0 0", "two walls can merge"),
        ("16384 8192 512 2/4096 2048 1024 4/0 0 0 0/0 0 0 0", "the least tile is a wall"),
        ("16384 8192 1024 2/4096 2048 128 4/256 0 0 0/0 0 0 0", "a free cell is above the goal"),
        ("16384 8192 1024 2/4096 2048 64 4/0 0 0 0/0 0 0 0", "the goal is too small"),
    ] {
        assert!(Block::find(packed(text)).is_none(), "{why}");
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
fn a_merge_is_valued_by_the_free_cells_that_it_leaves_and_not_by_the_next_goal() {
    let start = "16384 8192 1024 4/4096 2048 256 256/16 8 2 0/2 0 0 0";
    let merged = "16384 8192 1024 4/4096 2048 512 2/16 8 2 0/2 0 0 0";
    for way in 0..8 {
        let [start, merged] = [start, merged].map(|text| turned(packed(text), way));
        let block = Block::find(start).unwrap();
        assert_eq!(
            block.once_merged(merged),
            Some(packed("16384 8192 1024 4/4096 2048 128 2/16 8 2 0/2 0 0 0"))
        );
        assert_eq!(block.once_merged(start), None);
    }
}
