//! Exact chances for endgames with six large tiles, worked out with none of the solver's code.
//!
//! The six stay where they are, as walls, and the goal is a second 512 in the ten other cells. Every move adds
//! 2 or 4 to the sum of those cells, so boards are solved in layers of one sum, from the highest down.

use std::array::from_fn;

/// Ranks, row by row.
pub type Grid = [[u8; 4]; 4];

const WALL: u8 = 15;
const GOAL: u8 = 9;
/// Boards with a higher sum count as lost. Few that are still without a 512 by then can be won.
const HIGHEST_SUM: usize = 560;

/// The two lower rows are always free. These are the two other free cells, as row and column.
pub type Openings = [(usize, usize); 2];

/// One lower row and one opening, four bits to a cell.
type Half = u32;

/// Numbers the boards of each layer without gaps.
struct Numbering {
    halves_by_sum: Vec<Vec<Half>>,
    /// For each half, its sum and its place among the halves of that sum.
    places: Vec<(u16, u16)>,
}

impl Numbering {
    fn new() -> Self {
        let (mut halves_by_sum, mut places) = (vec![Vec::new(); HIGHEST_SUM + 1], vec![(0, 0); 1 << 20]);
        for half in 0..1 << 20 {
            let ranks: [u32; 5] = from_fn(|cell| half >> (4 * cell) & 15);
            let sum: usize = ranks.iter().map(|rank| 1 << rank & !1).sum();
            if sum <= HIGHEST_SUM && ranks.iter().all(|&rank| rank < GOAL.into()) {
                places[half as usize] = (sum as u16, halves_by_sum[sum].len() as u16);
                halves_by_sum[sum].push(half);
            }
        }
        Self { halves_by_sum, places }
    }

    /// The boards of a layer, in order.
    fn boards(&self, sum: usize) -> impl Iterator<Item = [Half; 2]> {
        (0..=sum).flat_map(move |first_sum| {
            let seconds = &self.halves_by_sum[sum - first_sum];
            let firsts = self.halves_by_sum[first_sum].iter();
            firsts.flat_map(move |&first| seconds.iter().map(move |&second| [first, second]))
        })
    }
}

/// A chance for each board of one sum.
#[derive(Default)]
struct Layer {
    /// By the sum of the first half: where those boards start, and how many second halves go with each.
    runs: Vec<(usize, usize)>,
    chances: Vec<f32>,
}

impl Layer {
    fn new(numbering: &Numbering, sum: usize, chance: impl Fn([Half; 2]) -> f32) -> Self {
        let mut end = 0;
        let run = |first_sum: usize| {
            let [firsts, seconds] =
                [first_sum, sum - first_sum].map(|sum| numbering.halves_by_sum[sum].len());
            end += firsts * seconds;
            (end - firsts * seconds, seconds)
        };
        let runs = (0..=sum).map(run).collect();
        let mut chances = Vec::with_capacity(end);
        numbering.boards(sum).for_each(|board| chances.push(chance(board)));
        Self { runs, chances }
    }

    fn chance(&self, numbering: &Numbering, board: [Half; 2]) -> f32 {
        let [(first_sum, first), (_, second)] = board.map(|half| numbering.places[half as usize]);
        let Some((start, seconds)) = self.runs.get(usize::from(first_sum)) else { return 0.0 };
        self.chances[start + usize::from(first) * seconds + usize::from(second)]
    }
}

/// Solves one formation, a layer at a time.
pub struct Table {
    openings: Openings,
    numbering: Numbering,
    /// Each line slid toward its first cell and toward its last, unless that moves a wall.
    slides: Vec<[Option<[u8; 4]>; 2]>,
    sum: usize,
    /// The boards that await a move, with the sum reached and with 2 more.
    layers: [Layer; 2],
}

impl Table {
    pub fn new(openings: Openings) -> Self {
        let both_ways = |code: u32| {
            let line = from_fn(|cell| (code >> (4 * cell) & 15) as u8);
            [slid(line), slid(reversed(line)).map(reversed)]
        };
        let slides = (0..1 << 16).map(both_ways).collect();
        Self {
            openings,
            numbering: Numbering::new(),
            slides,
            sum: HIGHEST_SUM + 2,
            layers: Default::default(),
        }
    }

    /// Solves every layer down to the one of this sum.
    pub fn solve_down_to(&mut self, sum: usize) {
        while self.sum > sum {
            self.sum -= 2;
            let slid = Layer::new(&self.numbering, self.sum, |board| self.chance_before_spawn(board));
            let to_move =
                Layer::new(&self.numbering, self.sum, |board| self.chance_of_best_move(board, &slid));
            self.layers.swap(0, 1);
            self.layers[0] = to_move;
        }
    }

    /// The boards of the last layer solved, with walls at rank 15, and their chances.
    pub fn boards(&self) -> impl Iterator<Item = (Grid, f32)> {
        let grids = self.numbering.boards(self.sum).map(|board| self.grid(board));
        grids.zip(self.layers[0].chances.iter().copied())
    }

    fn chance_before_spawn(&self, board: [Half; 2]) -> f32 {
        let (mut total, mut empty_cells) = (0.0, 0_u8);
        for (half, cell) in (0..2).flat_map(|half| (0..5).map(move |cell| (half, cell))) {
            if board[half] >> (4 * cell) & 15 == 0 {
                for (layer, rank, chance) in [(&self.layers[0], 1, 0.9), (&self.layers[1], 2, 0.1)] {
                    let mut spawned = board;
                    spawned[half] |= rank << (4 * cell);
                    total += chance * layer.chance(&self.numbering, spawned);
                }
                empty_cells += 1;
            }
        }
        total / f32::from(empty_cells.max(1))
    }

    fn chance_of_best_move(&self, board: [Half; 2], slid: &Layer) -> f32 {
        let rows = self.grid(board);
        let [row_slides, column_slides] =
            [rows, transposed(rows)].map(|lines| lines.map(|line| &self.slides[code(line) as usize]));
        let slide = |lines: [&[Option<[u8; 4]>; 2]; 4], way: usize| {
            Some([lines[0][way]?, lines[1][way]?, lines[2][way]?, lines[3][way]?])
        };
        let moves = [0, 1].map(|way| [slide(row_slides, way), slide(column_slides, way).map(transposed)]);
        let chance = |grid: &Grid| {
            let has_goal = grid.as_flattened().contains(&GOAL);
            if has_goal { 1.0 } else { slid.chance(&self.numbering, self.halves(grid)) }
        };
        moves.as_flattened().iter().flatten().filter(|&&grid| grid != rows).map(chance).fold(0.0, f32::max)
    }

    fn grid(&self, board: [Half; 2]) -> Grid {
        let mut grid = [[WALL; 4]; 4];
        for (index, (half, (row, column))) in board.into_iter().zip(self.openings).enumerate() {
            grid[2 + index] = from_fn(|cell| (half >> (4 * cell) & 15) as u8);
            grid[row][column] = (half >> 16) as u8;
        }
        grid
    }

    fn halves(&self, grid: &Grid) -> [Half; 2] {
        from_fn(|index| {
            let (row, column) = self.openings[index];
            code(grid[2 + index]) | u32::from(grid[row][column]) << 16
        })
    }
}

fn code(line: [u8; 4]) -> u32 {
    line.iter().rev().fold(0, |code, &rank| code << 4 | u32::from(rank))
}

fn reversed(mut line: [u8; 4]) -> [u8; 4] {
    line.reverse();
    line
}

fn transposed(grid: Grid) -> Grid {
    from_fn(|row| from_fn(|column| grid[column][row]))
}

/// The line slid toward its first cell, unless that moves a wall.
fn slid(line: [u8; 4]) -> Option<[u8; 4]> {
    let mut tiles = line.into_iter().filter(|&rank| rank > 0).peekable();
    let slid = from_fn(|_| {
        tiles.next().map_or(0, |rank| rank + u8::from(rank != WALL && tiles.next_if_eq(&rank).is_some()))
    });
    (slid.map(|rank| rank == WALL) == line.map(|rank| rank == WALL)).then_some(slid)
}
