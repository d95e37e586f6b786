//! The weights file: a signature, a version, a checksum, and each network behind its length.
//!
//! The file says nothing of the networks' shapes, so no file can ask for more memory than another.

use super::bits::BitReader;
use super::table::read_table;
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

/// Decodes every network, in the order of [`Layout::ALL`].
pub fn read(file: &[u8]) -> Result<Vec<Network>, WeightsError> {
    let sections = Layout::ALL.into_iter().zip(split(file)?);
    sections.map(|(layout, section)| read_network(layout, section)).collect()
}

/// Checks the file as a whole, and gives each network's bytes.
pub fn split(file: &[u8]) -> Result<Vec<&[u8]>, WeightsError> {
    let mut rest = file.strip_prefix(SIGNATURE).ok_or(WeightsError::NotWeights)?;
    if file.len() > MAX_BYTES {
        return Err(WeightsError::TooLarge);
    }
    let version = take_word(&mut rest)?;
    if version != VERSION {
        return Err(WeightsError::OtherVersion(version));
    }
    if take_word(&mut rest)? != crc32fast::hash(rest) {
        return Err(WeightsError::Damaged);
    }
    let mut sections = Vec::new();
    for _ in Layout::ALL {
        let length = take_word(&mut rest)? as usize;
        sections.push(rest.split_off(..length).ok_or(WeightsError::Damaged)?);
    }
    if rest.is_empty() { Ok(sections) } else { Err(WeightsError::Damaged) }
}

/// The inverse of [`split`].
#[cfg(not(target_arch = "wasm32"))]
pub fn join(sections: &[Vec<u8>]) -> Vec<u8> {
    let with_length = |section: &Vec<u8>| [&(section.len() as u32).to_le_bytes()[..], section].concat();
    let body: Vec<u8> = sections.iter().flat_map(with_length).collect();
    [SIGNATURE, &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

fn take_word(bytes: &mut &[u8]) -> Result<u32, WeightsError> {
    let word;
    (word, *bytes) = bytes.split_first_chunk().ok_or(WeightsError::Damaged)?;
    Ok(u32::from_le_bytes(*word))
}

pub fn read_network(layout: &'static Layout, section: &[u8]) -> Result<Network, WeightsError> {
    let mut bits = BitReader::new(section);
    let mut weights = huge_vec(layout.len());
    for tuple in layout.tuples {
        read_table(&mut bits, tuple, &mut weights);
    }
    bits.is_at_end().then(|| Network::new(layout, weights)).ok_or(WeightsError::Damaged)
}
