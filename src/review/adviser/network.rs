//! A small network that gives the model player's chance of passing this stage, and the next too.
//!
//! It only adds, multiplies and divides, in a fixed order, so every platform gets the same result.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};
use crate::review::player::SmallGrid;
use crate::rules::Size;
use crate::solver::board::Packed;

pub(super) const FIRST_LAYER: usize = 96;
pub(super) const SECOND_LAYER: usize = 32;
/// The file holds each weight as a little-endian 16-bit count of these.
pub(super) const WEIGHT_UNIT: f32 = 1.0 / 2048.0;

/// The chance of passing some stage, and that of passing the one after it too.
pub(super) type Outlook = [f32; 2];

pub(super) struct Network {
    pub first: Vec<[f32; FIRST_LAYER]>,
    pub second: [[f32; SECOND_LAYER]; FIRST_LAYER],
    pub second_bias: [f32; SECOND_LAYER],
    pub last: [[f32; SECOND_LAYER]; 2],
    pub last_bias: [f32; 2],
}

/// What each layer made of one board.
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only training reads the inner layers"))]
pub(super) struct Layers {
    pub first: [f32; FIRST_LAYER],
    pub second: [f32; SECOND_LAYER],
    pub outlook: Outlook,
}

impl Network {
    /// The network of 4×4, or the one that the smaller sizes share.
    pub fn built_in(size: Size) -> &'static Self {
        static STANDARD: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("../../../assets/weights/coach-4x4.bin")));
        static SMALL: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("../../../assets/weights/coach-small.bin")));
        if size == Size::default() { &STANDARD } else { &SMALL }
    }

    pub fn zeroed() -> Self {
        Self {
            first: vec![[0.0; _]; FEATURES],
            second: [[0.0; _]; _],
            second_bias: [0.0; _],
            last: [[0.0; _]; _],
            last_bias: [0.0; _],
        }
    }

    fn read(file: &[u8]) -> Self {
        let mut network = Self::zeroed();
        for (weight, &bytes) in network.weights().zip(file.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) * WEIGHT_UNIT;
        }
        network
    }

    /// Every weight, in the order of the file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers =
            [self.first.as_flattened_mut(), self.second.as_flattened_mut(), self.last.as_flattened_mut()];
        layers.into_iter().flatten().chain(&mut self.second_bias).chain(&mut self.last_bias)
    }

    /// The outlook from `stage`, on an upright board that has just been slid and may be in a later one.
    pub fn outlook(&self, grid: &SmallGrid, stage: u64, slid: Packed) -> Outlook {
        let features = Features::of(grid, slid);
        seen_from(stage, features.stage, self.layers(&features).outlook)
    }

    pub fn layers(&self, features: &Features) -> Layers {
        let mut first = [0.0; FIRST_LAYER];
        for feature in features.active() {
            add_scaled(&mut first, &self.first[feature], 1.0);
        }
        let mut second = self.second_bias;
        for unit in firing(&first) {
            add_scaled(&mut second, &self.second[unit], first[unit]);
        }
        let second = second.map(|sum| sum.max(0.0));
        let outlook = [0, 1].map(|nth| logistic(self.last_bias[nth] + dot(&self.last[nth], &second)));
        Layers { first, second, outlook }
    }
}

/// The outlook from `stage`, given one from a stage that may be later.
pub(super) fn seen_from(stage: u64, later_stage: u64, outlook: Outlook) -> Outlook {
    match later_stage.saturating_sub(stage) {
        0 => outlook,
        1 => [1.0, outlook[0]],
        _ => [1.0, 1.0],
    }
}

/// The units above zero, listed without a branch that the processor cannot predict.
#[inline]
pub(super) fn firing(units: &[f32; FIRST_LAYER]) -> impl Iterator<Item = usize> + use<> {
    let (mut list, mut count) = ([0_u8; FIRST_LAYER], 0);
    for (unit, &sum) in units.iter().enumerate() {
        list[count] = unit as u8;
        count += usize::from(sum > 0.0);
    }
    list.into_iter().take(count).map(usize::from)
}

#[inline]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += scale * term;
    }
}

/// Sums in eight lanes, which the compiler can then work on together.
#[inline]
pub(super) fn dot(a: &[f32; SECOND_LAYER], b: &[f32; SECOND_LAYER]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}

/// The standard library's `exp` differs between platforms, so this takes (1 + x / 256)²⁵⁶ for it.
fn logistic(x: f32) -> f32 {
    let power = (0..8).fold(1.0 - x.clamp(-16.0, 16.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + power)
}
