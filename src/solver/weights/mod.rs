//! The trained networks, and the files that hold them.

pub(super) mod bits;
pub(super) mod file;
pub(super) mod margins;
pub(super) mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

pub use file::WeightsError;

use super::network::Network;
use super::risk::RiskNetwork;
use crate::rules::Size;

/// What the solver has learnt about one board size.
pub(super) enum Knowledge {
    Points(Network),
    Risk(RiskNetwork),
}

/// The solver's data, which comes in one file for each board size that needs any. Clones share their memory.
#[derive(Clone)]
pub struct Weights {
    added: Vec<(Size, Arc<Knowledge>)>,
    #[cfg(not(target_arch = "wasm32"))]
    has_built_in: bool,
}

impl Weights {
    /// The data that comes with the crate. Each size's is decoded when it is first needed, once for the program.
    ///
    /// On the web, start from [`none`](Self::none), and fetch and [`add`](Self::add) the files in `assets/weights`.
    #[cfg(not(target_arch = "wasm32"))]
    pub const fn built_in() -> Self {
        Self { added: Vec::new(), has_built_in: true }
    }

    /// No data yet.
    pub const fn none() -> Self {
        Self {
            added: Vec::new(),
            #[cfg(not(target_arch = "wasm32"))]
            has_built_in: false,
        }
    }

    /// The name of this size's file in `assets/weights`; none if the size needs no data.
    pub const fn file_name(size: Size) -> Option<&'static str> {
        match (size.rows(), size.columns()) {
            (2, 4) => Some("2x4.bin"),
            (3, 3) => Some("3x3.bin"),
            (3, 4) => Some("3x4.bin"),
            (4, 4) => Some("4x4.bin"),
            _ => None,
        }
    }

    /// The data of one file, for whichever size it is.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (size, knowledge) = file::read(bytes)?;
        let mut weights = Self::none();
        weights.added.push((size, knowledge.into()));
        Ok(weights)
    }

    /// Decodes the file for this size. Whatever the bytes, that takes the same memory at most, and an error
    /// changes nothing.
    pub fn add(&mut self, size: Size, bytes: &[u8]) -> Result<(), WeightsError> {
        let (found, knowledge) = file::read(bytes)?;
        if found != size {
            return Err(WeightsError::OtherSize(found));
        }
        self.added.retain(|&(other, _)| other != size);
        self.added.push((size, knowledge.into()));
        Ok(())
    }

    /// Whether this size's data is here, or it needs none. If not, the solver plays it far below its strength.
    pub fn covers(&self, size: Size) -> bool {
        #[cfg(not(target_arch = "wasm32"))]
        if self.has_built_in {
            return true;
        }
        Self::file_name(size).is_none() || self.of(size).is_some()
    }

    pub(super) fn of(&self, size: Size) -> Option<&Knowledge> {
        let added = self.added.iter().find(|(other, _)| *other == size).map(|(_, knowledge)| &**knowledge);
        #[cfg(not(target_arch = "wasm32"))]
        if added.is_none() && self.has_built_in {
            return built_in(size);
        }
        added
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn built_in(size: Size) -> Option<&'static Knowledge> {
    use std::sync::OnceLock;

    static DECODED: [OnceLock<Knowledge>; 4] = [const { OnceLock::new() }; 4];
    let (place, bytes) = built_in_file(size)?;
    Some(DECODED[place].get_or_init(|| file::read(bytes).expect("the built-in weights are valid").1))
}

/// A size's place among those with data, and its file.
#[cfg(not(target_arch = "wasm32"))]
pub(super) const fn built_in_file(size: Size) -> Option<(usize, &'static [u8])> {
    match (size.rows(), size.columns()) {
        (2, 4) => Some((0, include_bytes!("../../../assets/weights/2x4.bin"))),
        (3, 3) => Some((1, include_bytes!("../../../assets/weights/3x3.bin"))),
        (3, 4) => Some((2, include_bytes!("../../../assets/weights/3x4.bin"))),
        (4, 4) => Some((3, include_bytes!("../../../assets/weights/4x4.bin"))),
        _ => None,
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
