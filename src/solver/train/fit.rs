//! Fits margins to a full table.

use crate::solver::weights::margins::Margins;

const SWEEPS: usize = 6;

/// Margins whose sum is nearest to `values`, by least squares weighted with `trust`.
pub(super) fn fit_sum(radix: usize, values: &[f32], trust: &[f32]) -> Margins<f32> {
    // A pull toward zero, which settles the terms that no trusted value bears on.
    const RIDGE: f64 = 1.0;
    sweep(
        radix,
        0.0,
        |index, [a, b, c]| [trust[index] * (values[index] - a - b - c), trust[index]],
        |term, [miss, trust]| term + (miss / (trust + RIDGE)) as f32,
    )
}

/// Margins whose product has the same totals as `values`, by iterative proportional fitting.
pub(super) fn fit_product(radix: usize, values: &[f32]) -> Margins<f32> {
    sweep(
        radix,
        1.0,
        |index, [a, b, c]| [values[index], a * b * c],
        |term, [wanted, fitted]| {
            if fitted > 0.0 { term * (wanted / fitted) as f32 } else { 0.0 }
        },
    )
}

/// Improves each small table in turn: totals `measure` over the entries of each term, then `adjust`s it.
fn sweep(
    radix: usize,
    start: f32,
    measure: impl Fn(usize, [f32; 3]) -> [f32; 2],
    adjust: impl Fn(f32, [f64; 2]) -> f32,
) -> Margins<f32> {
    let mut tables = [(); 3].map(|()| vec![start; radix * radix]);
    for turn in (0..3).cycle().take(3 * SWEEPS) {
        let mut totals = vec![[0.0; 2]; radix * radix];
        for row in 0..radix * radix {
            let (first, second) = (row / radix, row % radix);
            for third in 0..radix {
                let places = [row, first * radix + third, second * radix + third];
                let terms = [tables[0][places[0]], tables[1][places[1]], tables[2][places[2]]];
                let measured = measure(row * radix + third, terms);
                let total = &mut totals[places[turn]];
                *total = [total[0] + f64::from(measured[0]), total[1] + f64::from(measured[1])];
            }
        }
        for (term, total) in tables[turn].iter_mut().zip(totals) {
            *term = adjust(*term, total);
        }
    }
    Margins { radix, tables }
}
