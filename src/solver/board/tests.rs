//! The fast boards against the plain rules.

use proptest::prelude::*;

use super::{CellSet, Packed, PackedMoves, Wide};
use crate::rules::{Board, Direction, Size};

fn any_board(sizes: Vec<Size>, top_rank: u32) -> impl Strategy<Value = Board> {
    let cell = move || prop_oneof![0..4_u32, 0..=top_rank].prop_map(|rank| (1_u64 << rank) & !1);
    prop::sample::select(sizes)
        .prop_flat_map(move |size| {
            prop::collection::vec(prop::collection::vec(cell(), size.columns()), size.rows())
        })
        .prop_map(|rows| Board::from_rows(&rows).unwrap())
}

fn packed_sizes() -> Vec<Size> {
    Size::all().filter(|size| size.columns() <= 4).collect()
}

fn plain_slides(board: &Board) -> [(Board, f32); 4] {
    Direction::ALL
        .map(|way| board.slide(way).map_or((*board, 0.0), |slide| (slide.board, slide.gained as f32)))
}

proptest! {
    #![proptest_config(crate::solver::seeded(3000))]

    #[test]
    fn a_packed_board_slides_and_spawns_by_the_rules(board in any_board(packed_sizes(), 14)) {
        let (packed_moves, pack) = (PackedMoves::of(board.size()), |board: &Board| Packed::shrunk(board, 15));
        let fast = packed_moves.slides(pack(&board)).map(|slid| (slid.board, slid.gained));
        prop_assert_eq!(fast, plain_slides(&board).map(|(after, gained)| (pack(&after), gained)));
        prop_assert_eq!(pack(&board).top_rank(), board.largest().map_or(0, |tile| tile.rank()));

        let empty = packed_moves.empty_cells(pack(&board));
        let cells: Vec<_> = board.empty_cells().map(|cell| 4 * cell.row + cell.column).collect();
        prop_assert_eq!(&empty.iter().collect::<Vec<_>>(), &cells);
        prop_assert_eq!(&(0..empty.len()).map(|place| empty.nth(place)).collect::<Vec<_>>(), &cells);
    }

    #[test]
    fn sets_of_cells_follow_their_definitions(board in any_board(vec![Size::default()], 15), rank in 1..16_u8) {
        let board = Packed::shrunk(&board, 15);
        let bits_where = |holds: &dyn Fn(usize) -> bool| (0..16).map(|cell| u16::from(holds(cell)) << cell).sum();
        let is_a_pair = |cell, other| board.rank(cell) > 0 && board.rank(cell) == board.rank(other);
        let are_neighbours = |a: usize, b: usize| (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4) == 1;
        let (of_rank, from_rank) = (CellSet::of_rank(rank, board), CellSet::from_rank(rank, board));
        let [across, down] = CellSet::pairs(board);

        let expected: [u16; 5] = [
            bits_where(&|cell| board.rank(cell) == rank),
            bits_where(&|cell| board.rank(cell) >= rank),
            bits_where(&|cell| cell % 4 < 3 && is_a_pair(cell, cell + 1)),
            bits_where(&|cell| cell < 12 && is_a_pair(cell, cell + 4)),
            bits_where(&|cell| of_rank.iter().any(|other| are_neighbours(cell, other))),
        ];
        prop_assert_eq!([of_rank, from_rank, across, down, of_rank.neighbours()].map(CellSet::bits), expected);
        prop_assert_eq!(from_rank.taken_from(board), board.map(|other| if other < rank { other } else { 0 }));
    }

    #[test]
    fn a_shrunk_board_has_the_same_legal_moves(board in any_board(packed_sizes(), 40)) {
        let packed = Packed::shrunk(&board, 14);
        let is_legal = PackedMoves::of(board.size()).slides(packed).map(|slid| slid.board != packed);
        prop_assert_eq!(is_legal, Direction::ALL.map(|way| board.slide(way).is_some()));
    }

    #[test]
    fn a_board_and_its_reflections_have_one_least_image(board in any_board(packed_sizes(), 14)) {
        let (size, packed) = (board.size(), Packed::shrunk(&board, 15));
        let reflected = |flips_rows: bool| {
            size.cells().fold(Packed(0), |image, cell| {
                let (row, column) = (size.rows() - 1 - cell.row, size.columns() - 1 - cell.column);
                let source = if flips_rows { 4 * row + cell.column } else { 4 * cell.row + column };
                image.with(4 * cell.row + cell.column, packed.rank(source))
            })
        };
        let least = |board| PackedMoves::of(size).least_image(board);
        prop_assert_eq!([true, false].map(reflected).map(least), [least(packed); 2]);
        prop_assert_eq!(u64::from(least(packed).sum()), board.tiles().map(|(_, tile)| tile.value()).sum::<u64>());
    }

    #[test]
    fn a_wide_board_slides_and_spawns_by_the_rules(board in any_board(Size::all().collect::<Vec<_>>(), 20)) {
        let size = board.size();
        let fast = Wide::new(&board).slides(size).map(|slid| (slid.board, slid.gained));
        prop_assert_eq!(fast, plain_slides(&board).map(|(after, gained)| (Wide::new(&after), gained)));
        prop_assert_eq!(Wide::new(&board).spawns(size).count(), board.empty_cells().count());
    }
}
