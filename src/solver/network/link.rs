//! From a sum of weights to expected points.

/// With the logarithmic link, errors are relative to a board's value plus this, so hopeless boards count less.
const LOW_STAKE: f32 = 0.2;
/// A lucky escape can be worth many times the value, which is too far to go in one step.
const LARGEST_ERROR: f32 = 3.0;

/// Values here are in multiples of the layout's prior, so a sum of zero is a value of one.
#[derive(Clone, Copy)]
pub enum Link {
    /// Each weight is some points.
    Linear,
    /// Each weight is a factor. A board's worth is the chance of surviving its troubles times what is
    /// then still to gain, so troubles multiply, and one weight can price a trouble at any stake.
    Logarithmic,
}

impl Link {
    #[inline]
    pub fn value(self, sum: f32) -> f32 {
        match self {
            Self::Linear => 1.0 + sum,
            Self::Logarithmic => power_of_two(sum),
        }
    }

    /// About how far the sum should move to take `value` to `target`.
    #[inline]
    pub fn error(self, value: f32, target: f32) -> f32 {
        match self {
            Self::Linear => target - value,
            Self::Logarithmic => ((target - value) / (value + LOW_STAKE)).min(LARGEST_ERROR),
        }
    }
}

/// 2^`exponent` to within 0.4%, with a smooth slope. Unlike `exp2`, it is the same on every machine.
#[inline]
pub fn power_of_two(exponent: f32) -> f32 {
    const BIAS: f32 = (f32::MAX_EXP - 1) as f32;
    let exponent = exponent.clamp(-30.0, 30.0);
    let biased = (exponent + BIAS) as u32;
    let fraction = exponent - (biased as f32 - BIAS);
    f32::from_bits(biased << (f32::MANTISSA_DIGITS - 1)) * (1.0 + fraction * (2.0 + fraction) * (1.0 / 3.0))
}
