//! The ordinary player on the solver's fast board, for 3×3 and 4×4.

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use super::player::rate_line;
use super::{Draw, Play};
use crate::rules::Board;
use crate::solver::board::{Packed, Slider};

/// One rank short of the most that fits, to leave room for a merge.
const RANK_CEILING: u8 = 14;

/// A slide of some lines, with the rating of the lines that it leaves.
#[derive(Clone, Copy, Default)]
struct Rated<Lines> {
    lines: Lines,
    rating: i16,
}

pub(super) struct PackedPlay {
    slider: &'static Slider,
    line_ratings: Box<[i16; 1 << 16]>,
    /// Each line slid both ways, so that one load serves two slides and their ratings.
    line_slides: Box<[[Rated<u16>; 2]; 1 << 16]>,
}

impl PackedPlay {
    /// The shared tables for a side of 3 or 4.
    pub fn of(side: usize) -> &'static Self {
        static TABLES: [OnceLock<PackedPlay>; 2] = [const { OnceLock::new() }; 2];
        TABLES[side - 3].get_or_init(|| {
            let slider = Slider::of(side);
            let rate = |line: Packed| rate_line(&[0, 1, 2, 3].map(|cell| line.rank(cell))[..side]) as i16;
            let slide = |line| {
                let [left, right, ..] = slider.slides(line);
                [left.board, right.board].map(|slid| Rated { lines: slid.0 as u16, rating: rate(slid) })
            };
            Self { slider, line_ratings: Packed::by_row(rate), line_slides: Packed::by_row(slide) }
        })
    }

    /// On 3×3 the unused lines add the same to every board.
    #[inline(always)]
    fn rate_rows(&self, board: Packed) -> i16 {
        let [a, b, c, d] = board.rows().map(|row| self.line_ratings[usize::from(row)]);
        a + b + c + d
    }

    /// The slides left and right, with the ratings of their rows.
    #[inline(always)]
    fn slide_rows(&self, board: Packed) -> [Rated<Packed>; 2] {
        let mut slides = [Rated::<Packed>::default(); 2];
        for (place, row) in board.rows().into_iter().enumerate() {
            for (slid, line) in slides.iter_mut().zip(self.line_slides[usize::from(row)]) {
                slid.lines.0 |= u64::from(line.lines) << (16 * place);
                slid.rating += line.rating;
            }
        }
        slides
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
        let (mut favourite, mut top_rating) = (board, i16::MIN);
        let mut consider = |slid: Packed, rating: i16| {
            let rating = select_unpredictable(slid == board, i16::MIN, rating);
            favourite = select_unpredictable(rating > top_rating, slid, favourite);
            top_rating = top_rating.max(rating);
        };
        for Rated { lines: rows, rating } in self.slide_rows(board) {
            consider(rows, rating + self.rate_rows(rows.transposed()));
        }
        for Rated { lines: columns, rating } in self.slide_rows(board.transposed()) {
            let rows = columns.transposed();
            consider(rows, rating + self.rate_rows(rows));
        }
        (favourite != board).then_some(favourite)
    }
}
