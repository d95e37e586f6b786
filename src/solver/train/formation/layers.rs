//! Numbers the boards beside an upright formation, without gaps.

use crate::solver::board::Packed;
use crate::solver::formation::{Formation, GOAL_CELL};

/// The walls count down from this rank, since it matters only that they do not merge.
const LARGEST_WALL: u8 = Packed::TOP_RANK;

/// A board counts as lost if its free cells add up to more than this.
pub fn highest_sum(goal: u8) -> u32 {
    (1 << goal) + (1 << (goal - 1)).min(64)
}

/// One of the two lower rows and one of the two cells beside the formation, four bits to a cell.
type Half = usize;

/// Gives each board a layer, which is half its sum, and a place in that layer.
pub struct Layers {
    /// With every free cell empty.
    pub bare: Packed,
    cells_beside: [usize; 2],
    halves_by_layer: Vec<Vec<Half>>,
    /// For each half, its own layer and its place there.
    places: Vec<Option<(u16, u16)>>,
    /// For each layer, where the boards start whose first half is of each layer, and then where they end.
    starts: Vec<Vec<usize>>,
}

impl Layers {
    pub fn new(formation: Formation, goal: u8) -> Self {
        let mut halves_by_layer = vec![Vec::new(); highest_sum(goal) as usize / 2 + 1];
        let place = |half: Half| {
            let layer = Packed(half as u64).sum() as usize / 2;
            let others = halves_by_layer.get_mut(layer)?;
            others.push(half);
            Some((layer as u16, others.len() as u16 - 1))
        };
        let places = (0..1 << 20).map(place).collect();
        let starts_in = |layer: usize| {
            let count = |first: usize| halves_by_layer[first].len() * halves_by_layer[layer - first].len();
            (0..=layer + 1).map(|end| (0..end).map(count).sum()).collect()
        };
        let starts = (0..halves_by_layer.len()).map(starts_in).collect();
        let walls = (0..16).filter(|&cell| Packed(formation.wall_cells()).rank(cell) != 0);
        let goal = Packed(0).with(GOAL_CELL, goal);
        let bare =
            walls.zip((0..=LARGEST_WALL).rev()).fold(goal, |board, (cell, rank)| board.with(cell, rank));
        Self { bare, cells_beside: formation.cells_beside(), halves_by_layer, places, starts }
    }

    pub const fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn boards_in(&self, layer: usize) -> usize {
        self.starts[layer][layer + 1]
    }

    /// None for a board that is past the last layer. Only the free cells count.
    #[inline]
    pub fn find(&self, board: Packed) -> Option<(usize, usize)> {
        let [first, second] = [0, 1].map(|nth| {
            Half::from(board.rows()[2 + nth]) | Half::from(board.rank(self.cells_beside[nth])) << 16
        });
        let [(first_layer, first), (second_layer, second)] = [self.places[first]?, self.places[second]?]
            .map(|(layer, place)| (usize::from(layer), usize::from(place)));
        let layer = first_layer + second_layer;
        let seconds = self.halves_by_layer[second_layer].len();
        Some((layer, self.starts.get(layer)?[first_layer] + first * seconds + second))
    }

    /// Visits the boards of a layer in the order of their places.
    #[inline]
    pub fn for_each(&self, layer: usize, mut visit: impl FnMut(Packed)) {
        let with = |board: Packed, half: Half, nth: usize| {
            Packed(board.0 | (half as u64 & 0xffff) << (32 + 16 * nth))
                .with(self.cells_beside[nth], (half >> 16) as u8)
        };
        for first_layer in 0..=layer {
            for &first in &self.halves_by_layer[first_layer] {
                let with_first = with(self.bare, first, 0);
                for &second in &self.halves_by_layer[layer - first_layer] {
                    visit(with(with_first, second, 1));
                }
            }
        }
    }
}
