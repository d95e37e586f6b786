//! Packs a trained network into its share of the weights file, in the coding of `weights::table`.

use super::fit::{fit_product, fit_sum};
use crate::solver::weights::bits::{BitWriter, best_order, code_length};
use crate::solver::weights::margins::Margins;
use crate::solver::weights::table::{
    PREDICTION_SHIFT, SHIFT_FRACTION_BITS, SHIFTS, predict, shift, table_length,
};

/// The error that one bit should remove, in squared steps, to earn its place: ln 2 / 6.
const WORTH_OF_A_BIT: f64 = 0.1155;
const BISECTIONS: usize = 10;

/// The most precise coding that takes at most `budget` bytes.
///
/// For each place in the tables, `weight` is in stored units, and `importance` is what an error there costs.
pub(super) fn compress(
    radices: impl Iterator<Item = usize>,
    weight: impl Fn(usize) -> f32,
    importance: impl Fn(usize) -> f32,
    budget: usize,
) -> Vec<u8> {
    let mut end = 0;
    let tables = radices.map(|radix| {
        let places = end..end + table_length(radix);
        end = places.end;
        Table::new(radix, places.clone().map(&weight).collect(), places.map(&importance))
    });
    let tables: Vec<Table> = tables.collect();
    let write = |coarseness| {
        let mut bits = BitWriter::default();
        tables.iter().for_each(|table| table.write(coarseness, &mut bits));
        bits.finish()
    };

    let (mut too_fine, mut fits) = (0.0, 32.0);
    for _ in 0..BISECTIONS {
        let middle = f32::midpoint(too_fine, fits);
        *(if write(middle).len() <= budget { &mut fits } else { &mut too_fine }) = middle;
    }
    write(fits)
}

struct Table {
    predictions: Margins<i16>,
    /// What each weight differs by from its prediction; zero for those that training never met.
    differences: Vec<f32>,
    /// Their product is the precision that a weight deserves, up to a common factor.
    precisions: Margins<f32>,
}

impl Table {
    fn new(radix: usize, weights: Vec<f32>, importance: impl Iterator<Item = f32>) -> Self {
        // Importance times squared error is least, for a given size, with steps in inverse proportion to this.
        let precision: Vec<f32> = importance.map(f32::sqrt).collect();
        let coarse = |_, term: f32| (term / (1 << PREDICTION_SHIFT) as f32).round() as i16;
        let predictions = convert(&fit_sum(radix, &weights, &precision), coarse);
        let differences = entries(&predictions, predict).zip(weights).zip(&precision);
        let differences = differences
            .map(
                |((predicted, weight), &precision)| {
                    if precision > 0.0 { weight - f32::from(predicted) } else { 0.0 }
                },
            )
            .collect();
        Self { predictions, differences, precisions: fit_product(radix, &precision) }
    }

    /// Each whole step of `coarseness` takes a bit from every weight.
    fn write(&self, coarseness: f32, bits: &mut BitWriter) {
        let shifts = convert(&self.precisions, |table, precision| {
            let shift = if table == 0 { coarseness } else { 0.0 } - precision.log2().max(-20.0);
            (shift * (1 << SHIFT_FRACTION_BITS) as f32).round() as i16
        });
        let shifted = || entries(&shifts, shift).map(usize::from).zip(self.differences.iter().copied());
        let mut classes = vec![Vec::new(); SHIFTS + 1];
        for (shift, difference) in shifted() {
            classes[shift].push(in_steps(difference, shift));
        }
        let mut orders: Vec<_> =
            classes[..SHIFTS].iter().rev().map(|class| order_if_worthwhile(class)).collect();
        orders.reverse();
        let stored = orders.iter().rposition(|&(_, worthwhile)| worthwhile).map_or(0, |last| last + 1);

        write_margins(&self.predictions, bits);
        write_margins(&shifts, bits);
        bits.order(stored as u32);
        orders[..stored].iter().for_each(|&(order, _)| bits.order(order));
        for (shift, difference) in shifted().filter(|&(shift, _)| shift < stored) {
            bits.number(in_steps(difference, shift).round_ties_even() as i16, orders[shift].0);
        }
    }
}

fn in_steps(difference: f32, shift: usize) -> f32 {
    difference / (1 << shift) as f32
}

/// The best order for differences that share a shift, and whether storing them is worth the bits.
fn order_if_worthwhile(steps: &[f32]) -> (u32, bool) {
    let sample: Vec<f32> = steps.iter().copied().step_by(steps.len() / 20_000 + 1).collect();
    let rounded: Vec<i16> = sample.iter().map(|step| step.round() as i16).collect();
    let order = best_order(&rounded);
    let profit = sample.iter().zip(rounded).map(|(&exact, rounded)| {
        let removed = exact.powi(2) - (exact - f32::from(rounded)).powi(2);
        f64::from(removed) - WORTH_OF_A_BIT * f64::from(code_length(rounded, order))
    });
    (order, profit.sum::<f64>() > 0.0)
}

fn write_margins(margins: &Margins<i16>, bits: &mut BitWriter) {
    margins.tables.iter().for_each(|table| bits.series(table));
}

/// Every entry of the full table, in order.
fn entries<T>(
    margins: &Margins<i16>,
    combine: impl Fn(i16, i16, i16) -> T + Copy,
) -> impl Iterator<Item = T> {
    margins.rows().flat_map(move |(shared, first, second)| {
        first.iter().zip(second).map(move |(&a, &b)| combine(shared, a, b))
    })
}

/// Rounds each term with `round`, which also gets the number of the term's table.
fn convert(margins: &Margins<f32>, round: impl Fn(usize, f32) -> i16) -> Margins<i16> {
    let tables =
        [0, 1, 2].map(|table| margins.tables[table].iter().map(|&term| round(table, term)).collect());
    Margins { radix: margins.radix, tables }
}
