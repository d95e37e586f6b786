//! Indexing with WebAssembly's vectors, which do half a row of features at once.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::features::{Features, Placed};
use crate::solver::board::{Packed, SYMMETRIES};

#[inline]
pub(super) fn index(placed: &[Placed], board: Packed, features: &mut Features) {
    let ranks = unpack(board);
    for (placed, indices) in placed.iter().zip(features) {
        // SAFETY: both types are 32 bytes of plain integers.
        *indices = unsafe { transmute::<[v128; 2], [u32; SYMMETRIES]>(index_tuple(placed, ranks)) };
    }
}

/// A byte for each cell.
#[inline]
fn unpack(board: Packed) -> v128 {
    let nibbles = u64x2_splat(board.0);
    let (even, odd) = (v128_and(nibbles, u8x16_splat(0xf)), u8x16_shr(nibbles, 4));
    u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(even, odd)
}

#[inline]
fn index_tuple(placed: &Placed, ranks: v128) -> [v128; 2] {
    // SAFETY: all these types are 32 bytes of plain integers.
    let [digits, heads, tails, offsets]: [[v128; 2]; 4] = unsafe {
        [
            transmute::<[[u8; 16]; 2], [v128; 2]>(placed.digits),
            transmute::<[[u8; 4]; SYMMETRIES], [v128; 2]>(placed.heads),
            transmute::<[[u8; 4]; SYMMETRIES], [v128; 2]>(placed.tails),
            transmute::<[u32; SYMMETRIES], [v128; 2]>(placed.offsets),
        ]
    };
    let radix = u16::from(placed.tuples[0].radix);
    let square = u32::from(radix * radix);
    [0, 1].map(|half| {
        let digits = u8x16_swizzle(digits[half], ranks);
        let pairs_in = |cells: v128| {
            let picked = u8x16_swizzle(digits, cells);
            let (first, second) = (v128_and(picked, u16x8_splat(0xff)), u16x8_shr(picked, 8));
            u16x8_add(u16x8_mul(first, u16x8_splat(radix)), second)
        };
        let head = i32x4_dot_i16x8(pairs_in(heads[half]), u32x4_splat(1 << 16 | square));
        let tail = v128_and(pairs_in(tails[half]), u32x4_splat(0xffff));
        u32x4_add(u32x4_add(u32x4_mul(head, u32x4_splat(square)), tail), offsets[half])
    })
}
