//! Perfect play on 2×2 and 3×3, by visiting every position.
//!
//! A slide keeps the sum of the tiles and a spawn raises it, so the positions fall into layers by
//! that sum. They are listed from the first layer up, and valued from the last layer down.

mod grid;

use std::array;
use std::collections::BTreeMap;

use grid::{Grid, Rules};

use crate::rules::Size;

/// The rank of each tile that spawns, which is also the number of layers it climbs, and its chance.
const SPAWNS: [(usize, f64); 2] = [(1, 0.9), (2, 0.1)];
/// The chance of a position that is too rare to follow further.
const NEGLIGIBLE: f64 = 1e-8;
pub const TARGET_TILES: [u64; 3] = [256, 512, 1024];

/// The expected points to come, then the chance of each target tile. Each has its own best play.
type Values = [f64; 1 + TARGET_TILES.len()];

pub struct Solution {
    rules: Rules,
    /// For each layer, the boards just after a slide and the points to come.
    points: Vec<Layer<f64>>,
    /// Reachable positions, up to symmetry.
    pub positions: usize,
    pub expected_score: f64,
    pub target_chances: [f64; TARGET_TILES.len()],
}

/// Sorted boards, and a value for each.
#[derive(Default)]
struct Layer<T> {
    grids: Vec<Grid>,
    values: Vec<T>,
}

impl<T: Copy> Layer<T> {
    fn new(grids: Vec<Grid>, value: impl Fn(Grid) -> T) -> Self {
        Self { values: grids.iter().copied().map(value).collect(), grids }
    }

    fn get(&self, grid: Grid) -> T {
        self.values[self.grids.binary_search(&grid).expect("a reachable board")]
    }
}

impl Solution {
    pub fn of(size: Size) -> Self {
        let rules = Rules::new(size);
        let layers = reachable(&rules);
        let positions = layers.iter().map(|(positions, _)| positions.len()).sum();

        let (mut points, mut opening) = (Vec::new(), Values::default());
        let mut above: [Layer<Values>; 2] = Default::default();
        for (layer, (positions, slid)) in layers.into_iter().enumerate().rev() {
            let slid =
                Layer::new(slid, |grid| mean_of_spawns(&rules, grid, |rank, next| above[rank - 1].get(next)));
            let positions = Layer::new(positions, |grid| best_of_slides(&rules, grid, &slid));
            for ((grid, _), chance) in openings(&rules).filter(|&((_, at), _)| at == layer) {
                opening = add_share(opening, positions.get(grid), chance);
            }
            points.push(Layer {
                values: slid.values.iter().map(|values| values[0]).collect(),
                grids: slid.grids,
            });
            above.swap(0, 1);
            above[0] = positions;
        }
        points.reverse();
        let [expected_score, target_chances @ ..] = opening;
        Self { rules, points, positions, expected_score, target_chances }
    }

    /// The boards that perfect play slides to, as rows, with the points to come. The likeliest come first.
    pub(super) fn likeliest_slides(&self) -> impl Iterator<Item = ([usize; 3], f64)> {
        let mut chances = BTreeMap::new();
        for ((grid, layer), chance) in openings(&self.rules) {
            *chances.entry((layer, grid)).or_insert(0.0) += chance;
        }
        let mut slides = BTreeMap::new();
        while let Some(((layer, grid), chance)) = chances.pop_first() {
            let points = &self.points[layer];
            let worth = |&(slid, gained): &(Grid, u32)| f64::from(gained) + points.get(slid);
            let best = self.rules.slides(grid).max_by(|a, b| worth(a).total_cmp(&worth(b)));
            let Some((slid, _)) = best.filter(|_| chance > NEGLIGIBLE) else { continue };
            slides.entry(slid).or_insert((0.0, points.get(slid))).0 += chance;
            let cells = self.rules.spawns(slid, 1).count() as f64;
            for (rank, rank_chance) in SPAWNS {
                for next in self.rules.spawns(slid, rank as u64) {
                    *chances.entry((layer + rank, next)).or_insert(0.0) += chance * rank_chance / cells;
                }
            }
        }
        let mut slides: Vec<_> = slides.into_iter().collect();
        slides.sort_by(|(_, (a, _)), (_, (b, _))| b.total_cmp(a));
        slides.into_iter().map(|(slid, (_, points))| (grid::rows(slid), points))
    }
}

/// Each deal of two tiles with its layer, and its chance.
fn openings(rules: &Rules) -> impl Iterator<Item = ((Grid, usize), f64)> {
    let deal = move |(grid, layer): (Grid, usize), chance: f64| {
        SPAWNS.into_iter().flat_map(move |(rank, rank_chance)| {
            let share = chance * rank_chance / rules.spawns(grid, 1).count() as f64;
            rules.spawns(grid, rank as u64).map(move |dealt| ((dealt, layer + rank), share))
        })
    };
    deal((0, 0), 1.0).flat_map(move |(first, chance)| deal(first, chance))
}

/// For each layer, its positions and the boards that they slide to.
fn reachable(rules: &Rules) -> Vec<(Vec<Grid>, Vec<Grid>)> {
    let mut found = vec![Vec::new(); 5];
    openings(rules).for_each(|((grid, layer), _)| found[layer].push(grid));
    let mut layers = Vec::new();
    while found.iter().any(|grids| !grids.is_empty()) {
        let positions = distinct(found.remove(0));
        found.push(Vec::new());
        let slid =
            distinct(positions.iter().flat_map(|&grid| rules.slides(grid)).map(|(grid, _)| grid).collect());
        for (rank, _) in SPAWNS {
            found[rank - 1].extend(slid.iter().flat_map(|&grid| rules.spawns(grid, rank as u64)));
        }
        layers.push((positions, slid));
    }
    layers
}

fn distinct(mut grids: Vec<Grid>) -> Vec<Grid> {
    grids.sort_unstable();
    grids.dedup();
    grids.shrink_to_fit();
    grids
}

fn mean_of_spawns(rules: &Rules, grid: Grid, value: impl Fn(usize, Grid) -> Values) -> Values {
    SPAWNS.into_iter().fold(Values::default(), |mean, (rank, chance)| {
        let add = |(sum, count), next| (add_share(sum, value(rank, next), 1.0), count + 1.0);
        let (sum, count) = rules.spawns(grid, rank as u64).fold((Values::default(), 0.0), add);
        add_share(mean, sum, chance / count)
    })
}

fn best_of_slides(rules: &Rules, grid: Grid, slid: &Layer<Values>) -> Values {
    let largest = 1 << grid::top_rank(grid);
    let [a, b, c] = TARGET_TILES.map(|tile| f64::from(largest >= tile));
    rules.slides(grid).fold([0.0, a, b, c], |best, (after, gained)| {
        let mut values = slid.get(after);
        values[0] += f64::from(gained);
        array::from_fn(|nth| best[nth].max(values[nth]))
    })
}

fn add_share(sum: Values, values: Values, share: f64) -> Values {
    array::from_fn(|nth| sum[nth] + share * values[nth])
}
