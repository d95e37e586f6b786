//! Fits margins to a full table.

use crate::solver::weights::margins::Margins;

const SWEEPS: usize = 6;

/// Margins whose sum is nearest to `values`, by least squares weighted with `trust`.
pub(super) fn fit_sum(pairs: usize, values: &[f32], trust: &[f32]) -> Margins<f32> {
    // A pull toward zero, which settles the terms that no trusted value bears on.
    const RIDGE: f64 = 1.0;
    sweep(
        pairs,
        0.0,
        |index, [a, b, c]| [trust[index] * (values[index] - a - b - c), trust[index]],
        |term, [miss, trust]| term + (miss / (trust + RIDGE)) as f32,
    )
}

/// Margins whose product has the same totals as `values`, by iterative proportional fitting.
pub(super) fn fit_product(pairs: usize, values: &[f32]) -> Margins<f32> {
    sweep(
        pairs,
        1.0,
        |index, [a, b, c]| [values[index], a * b * c],
        |term, [wanted, fitted]| {
            if fitted > 0.0 { term * (wanted / fitted) as f32 } else { 0.0 }
        },
    )
}

/// Improves each small table in turn: totals `measure` over the entries of each term, then `adjust`s it.
fn sweep(
    pairs: usize,
    start: f32,
    measure: impl Fn(usize, [f32; 3]) -> [f32; 2],
    adjust: impl Fn(f32, [f64; 2]) -> f32,
) -> Margins<f32> {
    let mut tables = [(); 3].map(|()| vec![start; pairs * pairs]);
    for turn in (0..3).cycle().take(3 * SWEEPS) {
        let mut totals = vec![[0.0; 2]; pairs * pairs];
        for row in 0..pairs * pairs {
            let (first, second) = (row / pairs, row % pairs);
            for third in 0..pairs {
                let places = [row, first * pairs + third, second * pairs + third];
                let terms = [tables[0][places[0]], tables[1][places[1]], tables[2][places[2]]];
                let measured = measure(row * pairs + third, terms);
                let total = &mut totals[places[turn]];
                *total = [total[0] + f64::from(measured[0]), total[1] + f64::from(measured[1])];
            }
        }
        for (term, total) in tables[turn].iter_mut().zip(totals) {
            *term = adjust(*term, total);
        }
    }
    Margins { pairs, tables }
}
