//! Indexing with AVX2, which does a row of eight features at once.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::features::{Features, Placed};
use crate::solver::board::{Packed, SYMMETRIES};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline]
    pub fn index(self, placed: &[Placed], board: Packed, features: &mut Features) {
        // SAFETY: `self` exists only where AVX2 was detected.
        unsafe { index(placed, board, features) }
    }
}

#[target_feature(enable = "avx2")]
fn index(placed: &[Placed], board: Packed, features: &mut Features) {
    let ranks = unpack(board);
    for (placed, indices) in placed.iter().zip(features) {
        // SAFETY: both types are 32 bytes of plain integers.
        *indices = unsafe { transmute::<__m256i, [u32; SYMMETRIES]>(index_tuple(placed, ranks)) };
    }
}

/// A byte for each cell, in both halves of the vector.
#[inline]
#[target_feature(enable = "avx2")]
fn unpack(board: Packed) -> __m256i {
    let nibbles = _mm256_set1_epi64x(board.0.cast_signed());
    _mm256_and_si256(_mm256_unpacklo_epi8(nibbles, _mm256_srli_epi64::<4>(nibbles)), _mm256_set1_epi8(0xf))
}

#[inline]
#[target_feature(enable = "avx2")]
fn index_tuple(placed: &Placed, ranks: __m256i) -> __m256i {
    let radix = i32::from(placed.tuples[0].radix);
    // SAFETY: both types are 32 bytes of plain integers.
    let digits = _mm256_shuffle_epi8(unsafe { transmute::<[[u8; 16]; 2], __m256i>(placed.digits) }, ranks);
    let pick = |cells: [[u8; 4]; SYMMETRIES]| {
        // SAFETY: both types are 32 bytes of plain integers.
        _mm256_shuffle_epi8(digits, unsafe { transmute::<[[u8; 4]; SYMMETRIES], __m256i>(cells) })
    };

    // Multiply-adds join neighbours: digits into pairs, then pairs into fours.
    let (join_digits, square) = (1 << 8 | radix, radix * radix);
    let pairs = _mm256_maddubs_epi16(pick(placed.heads), _mm256_set1_epi16(join_digits as i16));
    let head = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | square));
    let tail = _mm256_maddubs_epi16(pick(placed.tails), _mm256_set1_epi32(join_digits));
    let index = _mm256_add_epi32(_mm256_mullo_epi32(head, _mm256_set1_epi32(square)), tail);
    // SAFETY: both types are 32 bytes of plain integers.
    _mm256_add_epi32(index, unsafe { transmute::<[u32; SYMMETRIES], __m256i>(placed.offsets) })
}
