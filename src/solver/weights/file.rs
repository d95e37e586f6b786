//! The weights file: a signature, a version, a checksum, each network behind its length, and the book.
//!
//! The file says nothing of the networks' shapes, so no file can ask for more memory than another.

use super::bits::BitReader;
use super::table::read_table;
use crate::checksum::crc32;
use crate::solver::book::Book;
use crate::solver::memory::huge_vec;
use crate::solver::network::{Layout, Network};

const SIGNATURE: &[u8] = b"silk2048 weights";
/// Changes with the layouts and the coding.
const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 4_000_000;

/// Why some bytes are not usable weights.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are some other kind of file.
    #[error("this is not a silk2048 weights file")]
    NotWeights,
    /// They are longer than any weights file.
    #[error("a weights file has at most {MAX_BYTES} bytes")]
    TooLarge,
    /// They were made for another release, whose format has this number.
    #[error("the weights file has format {0}, but this release reads format {VERSION}")]
    OtherVersion(u32),
    /// They were cut short or altered.
    #[error("the weights file is damaged or incomplete")]
    Damaged,
}

/// Decodes every network, in the order of [`Layout::ALL`], and the book.
pub fn read(file: &[u8]) -> Result<(Vec<Network>, Book), WeightsError> {
    let (networks, book) = split(file)?;
    let read = |(layout, section)| read_whole(section, |bits| read_network(layout, bits));
    Ok((
        Layout::ALL.into_iter().zip(networks).map(read).collect::<Result<_, _>>()?,
        read_whole(book, Book::read)?,
    ))
}

/// Checks the file as a whole, and gives each network's bytes and the book's.
pub fn split(file: &[u8]) -> Result<(Vec<&[u8]>, &[u8]), WeightsError> {
    let mut rest = file.strip_prefix(SIGNATURE).ok_or(WeightsError::NotWeights)?;
    if file.len() > MAX_BYTES {
        return Err(WeightsError::TooLarge);
    }
    let version = take_word(&mut rest)?;
    if version != VERSION {
        return Err(WeightsError::OtherVersion(version));
    }
    if take_word(&mut rest)? != crc32(rest) {
        return Err(WeightsError::Damaged);
    }
    let mut take_section = || {
        let length = take_word(&mut rest)? as usize;
        rest.split_off(..length).ok_or(WeightsError::Damaged)
    };
    Ok((Layout::ALL.iter().map(|_| take_section()).collect::<Result<_, _>>()?, rest))
}

/// The inverse of [`split`].
#[cfg(not(target_arch = "wasm32"))]
pub fn join(networks: &[&[u8]], book: &[u8]) -> Vec<u8> {
    let with_length = |section: &&[u8]| [&(section.len() as u32).to_le_bytes()[..], section].concat();
    let body: Vec<u8> = networks.iter().flat_map(with_length).chain(book.iter().copied()).collect();
    [SIGNATURE, &VERSION.to_le_bytes(), &crc32(&body).to_le_bytes(), &body].concat()
}

fn take_word(bytes: &mut &[u8]) -> Result<u32, WeightsError> {
    let word;
    (word, *bytes) = bytes.split_first_chunk().ok_or(WeightsError::Damaged)?;
    Ok(u32::from_le_bytes(*word))
}

fn read_whole<T>(section: &[u8], read: impl FnOnce(&mut BitReader) -> T) -> Result<T, WeightsError> {
    let mut bits = BitReader::new(section);
    let contents = read(&mut bits);
    bits.is_at_end().then_some(contents).ok_or(WeightsError::Damaged)
}

fn read_network(layout: &'static Layout, bits: &mut BitReader) -> Network {
    let mut weights = huge_vec(layout.len());
    layout.tuples.iter().for_each(|tuple| read_table(bits, tuple, &mut weights));
    Network::new(layout, weights)
}
