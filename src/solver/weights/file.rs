//! The weights files. Each has a signature, a version and a checksum, and then its size's rows and columns, the
//! network behind its length, and the book.
//!
//! A file says nothing of the networks' shapes, so no file can ask for more memory than another.

use super::Knowledge;
use super::bits::BitReader;
use super::table::{read_table, table_length};
use crate::checksum::crc32;
use crate::rules::Size;
use crate::solver::book::Book;
use crate::solver::formation::FormationBook;
use crate::solver::memory::huge_vec;
use crate::solver::network::{Network, NetworkShape};
use crate::solver::risk::{RiskNetwork, RiskShape};

const SIGNATURE: &[u8] = b"silk2048 weights";
/// Changes with the shapes and the coding.
const VERSION: u32 = 2;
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
    #[error("the weights file has format {0}, which this release does not read")]
    OtherVersion(u32),
    /// They are the file for this other board size.
    #[error("the weights file is for {0} boards")]
    OtherSize(Size),
    /// They were cut short or altered.
    #[error("the weights file is damaged or incomplete")]
    Damaged,
}

/// Decodes a file, and tells which size it is for.
pub fn read(file: &[u8]) -> Result<(Size, Knowledge), WeightsError> {
    let sections @ Sections { size, network, book } = Sections::of(file)?;
    if let Some(shape) = RiskShape::of(size) {
        let network =
            RiskNetwork::new(shape, read_tables(shape.radices(), network)?, sections.formation_book()?);
        return Ok((size, Knowledge::Risk(network)));
    }
    let shape = NetworkShape::of(size).ok_or(WeightsError::Damaged)?;
    let book = read_whole(book, |bits| Book::read(bits, shape.book_entries))?;
    Ok((size, Knowledge::Points(Network::new(shape, read_tables(shape.radices(), network)?, book))))
}

/// The parts of a file, still coded.
#[derive(Clone, Copy)]
pub struct Sections<'a> {
    pub size: Size,
    pub network: &'a [u8],
    pub book: &'a [u8],
}

impl<'a> Sections<'a> {
    /// Checks the file as a whole.
    pub fn of(file: &'a [u8]) -> Result<Self, WeightsError> {
        let mut rest = body_of(file)?;
        let (rows, columns) = (take_word(&mut rest)? as usize, take_word(&mut rest)? as usize);
        let size = Size::with_shape(rows, columns).map_err(|_| WeightsError::Damaged)?;
        let length = take_word(&mut rest)? as usize;
        let (network, book) = rest.split_at_checked(length).ok_or(WeightsError::Damaged)?;
        Ok(Self { size, network, book })
    }

    /// Only 4×4 has one.
    pub fn formation_book(self) -> Result<Option<FormationBook>, WeightsError> {
        read_whole(self.book, |bits| (self.size.square_side() == Some(4)).then(|| FormationBook::read(bits)))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_file(self) -> Vec<u8> {
        let words = [self.size.rows(), self.size.columns(), self.network.len()];
        let body =
            [words.map(|word| (word as u32).to_le_bytes()).as_flattened(), self.network, self.book].concat();
        [SIGNATURE, &VERSION.to_le_bytes(), &crc32(&body).to_le_bytes(), &body].concat()
    }
}

/// Checks the header, and gives what follows it.
fn body_of(file: &[u8]) -> Result<&[u8], WeightsError> {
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
    Ok(rest)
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

fn read_tables(
    radices: impl Iterator<Item = usize> + Clone,
    section: &[u8],
) -> Result<Vec<i16>, WeightsError> {
    read_whole(section, |bits| {
        let mut weights = huge_vec(radices.clone().map(table_length).sum());
        radices.for_each(|radix| read_table(bits, radix, &mut weights));
        weights
    })
}
