//! Weights files with a true header and checksum, so that the bytes reach the decoder.
#![no_main]

use silk2048::solver::Weights;

libfuzzer_sys::fuzz_target!(|section: &[u8]| {
    let body = [&(section.len() as u32).to_le_bytes(), section].concat().repeat(2);
    let header = [1, crc32fast::hash(&body)].map(u32::to_le_bytes);
    _ = Weights::from_bytes(&[b"silk2048 weights", header.as_flattened(), &body].concat());
});
