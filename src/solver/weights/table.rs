//! How one table of weights is stored.
//!
//! Most weights are seldom read, so each gets only the precision that it earns. One set of margins
//! predicts every weight. Another gives every weight a *shift*: its difference from the prediction is
//! stored in steps of 2^shift, or not at all if the shift is too large. No bits go on saying which.
//!
//! In order: the predicting margins, the shift margins, the number of stored shifts, the code order
//! for each of those, and the differences.

use super::bits::{BitReader, ORDER_BITS};
use super::margins::Margins;

/// Predictions are stored in steps of 2^this.
pub const PREDICTION_SHIFT: u32 = 3;
/// Shift margins carry this many bits of fraction, so that rounding three of them loses little.
pub const SHIFT_FRACTION_BITS: u32 = 1;
/// Shifts from this one up are never stored.
pub const SHIFTS: usize = (1 << ORDER_BITS) - 1;

#[inline(always)]
pub const fn predict(a: i16, b: i16, c: i16) -> i16 {
    a.wrapping_add(b).wrapping_add(c) << PREDICTION_SHIFT
}

#[inline(always)]
pub fn shift(a: i16, b: i16, c: i16) -> u8 {
    (a.wrapping_add(b).wrapping_add(c) >> SHIFT_FRACTION_BITS).clamp(0, SHIFTS as i16) as u8
}

/// The number of weights in a table with three digits of this radix.
pub const fn table_length(radix: usize) -> usize {
    radix.pow(3)
}

/// Appends the weights of a table with three digits of this radix. Any bits decode to some table of the right length.
pub fn read_table(bits: &mut BitReader, radix: usize, weights: &mut Vec<i16>) {
    let (predictions, shifts) = (read_margins(bits, radix), read_margins(bits, radix));
    let orders: Vec<u32> = (0..bits.order()).map(|_| bits.order()).collect();

    let mut stored = [(0, 0); 256];
    for (prediction, shifting) in predictions.rows().zip(shifts.rows()) {
        let start = weights.len();
        let (shared, first, second) = prediction;
        weights.extend(first.iter().zip(second).map(|(&a, &b)| predict(shared, a, b)));

        // Listing the stored entries first keeps an unpredictable branch out of both loops.
        let (shared, first, second) = shifting;
        let mut count = 0_u8;
        for (place, (&a, &b)) in first.iter().zip(second).enumerate() {
            let shift = shift(shared, a, b);
            stored[usize::from(count)] = (place as u8, shift);
            count = count.wrapping_add(u8::from(usize::from(shift) < orders.len()));
        }
        let row = &mut weights[start..];
        for &(place, shift) in &stored[..count.into()] {
            let weight = &mut row[usize::from(place)];
            *weight = weight.wrapping_add(bits.number(orders[usize::from(shift)]) << shift);
        }
    }
}

fn read_margins(bits: &mut BitReader, radix: usize) -> Margins<i16> {
    Margins { radix, tables: [(); 3].map(|()| bits.series(radix * radix)) }
}
