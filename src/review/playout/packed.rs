//! The ordinary player on the solver's fast board, for 3×3 and 4×4.

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use super::player::rate_line;
use super::{Draw, Play};
use crate::rules::Board;
use crate::solver::board::{Packed, Slider};

/// One rank short of the most that fits, to leave room for a merge.
const RANK_CEILING: u8 = 14;

pub(super) struct PackedPlay {
    slider: &'static Slider,
    line_ratings: Box<[i16; 1 << 16]>,
}

impl PackedPlay {
    /// The shared tables for a side of 3 or 4.
    pub fn of(side: usize) -> &'static Self {
        static TABLES: [OnceLock<PackedPlay>; 2] = [const { OnceLock::new() }; 2];
        TABLES[side - 3].get_or_init(|| {
            let mut line_ratings = Box::new([0; 1 << 16]);
            for (line, rating) in (0..).map(Packed).zip(line_ratings.iter_mut()) {
                *rating = rate_line(&[0, 1, 2, 3].map(|cell| line.rank(cell))[..side]) as i16;
            }
            Self { slider: Slider::of(side), line_ratings }
        })
    }

    /// On 3×3 the unused lines add the same to every board.
    #[inline(always)]
    fn rate(&self, board: Packed) -> i32 {
        let rate_rows = |board: Packed| {
            let rate = |row: u16| i32::from(self.line_ratings[usize::from(row)]);
            let [a, b, c, d] = board.rows();
            rate(a) + rate(b) + rate(c) + rate(d)
        };
        rate_rows(board) + rate_rows(board.transposed())
    }
}

impl Play for PackedPlay {
    type Board = Packed;

    fn convert(&self, board: &Board) -> Packed {
        Packed::shrunk(board, RANK_CEILING)
    }

    #[inline(always)]
    fn spawn(&self, board: Packed, draw: Draw) -> Packed {
        let empty = self.slider.empty_cells(board);
        board.with(empty.nth(draw.place(empty.len())), draw.rank())
    }

    #[inline(always)]
    fn slide(&self, board: Packed) -> Option<Packed> {
        let (mut favourite, mut top_rating) = (board, i32::MIN);
        for slid in self.slider.slides(board) {
            let rating = select_unpredictable(slid.board == board, i32::MIN, self.rate(slid.board));
            favourite = select_unpredictable(rating > top_rating, slid.board, favourite);
            top_rating = top_rating.max(rating);
        }
        (favourite != board).then_some(favourite)
    }
}
