//! The trained networks, and the file that holds them.

pub(super) mod bits;
pub(super) mod file;
pub(super) mod margins;
pub(super) mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

pub use file::WeightsError;

use super::book::Book;
use super::network::Network;
use super::risk::RiskNetwork;

/// The trained networks for 3×3 and 4×4 boards, and the book of 3×3. Clones share their memory.
#[derive(Clone)]
pub struct Weights {
    networks: Arc<[Network]>,
    book: Arc<Book>,
    risk_network: Option<Arc<RiskNetwork>>,
}

impl Weights {
    /// The networks that come with the crate. The first call decodes them, and later ones share that.
    ///
    /// On the web, fetch the files in `assets/weights`. Give `networks.bin` to [`from_bytes`](Self::from_bytes),
    /// and `risk.bin` to [`with_risk_network`](Self::with_risk_network).
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> Self {
        use std::sync::LazyLock;

        static NETWORKS: &[u8] = include_bytes!("../../../assets/weights/networks.bin");
        static RISK_NETWORK: &[u8] = include_bytes!("../../../assets/weights/risk.bin");
        static DECODED: LazyLock<Weights> = LazyLock::new(|| {
            // The risk network takes the place of the points network for 4×4.
            let weights =
                Weights::read(NETWORKS, &[3]).and_then(|weights| weights.with_risk_network(RISK_NETWORK));
            weights.expect("the built-in weights are valid")
        });
        DECODED.clone()
    }

    /// Decodes a weights file. Whatever the bytes, this takes the same memory at most.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Self::read(bytes, &[3, 4])
    }

    fn read(bytes: &[u8], sides: &[usize]) -> Result<Self, WeightsError> {
        let (networks, book) = file::read(bytes, sides)?;
        Ok(Self { networks: networks.into(), book: book.into(), risk_network: None })
    }

    /// These weights with the risk network from its file, which makes the solver stronger on 4×4.
    pub fn with_risk_network(&self, bytes: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self { risk_network: Some(file::read_risk_network(bytes)?.into()), ..self.clone() })
    }

    pub(super) fn risk_network(&self, side: usize) -> Option<&RiskNetwork> {
        self.risk_network.as_deref().filter(|_| side == 4)
    }

    pub(super) fn network(&self, side: usize) -> Option<&Network> {
        self.networks.iter().find(|network| network.layout.side == side)
    }

    pub(super) fn book(&self, side: usize) -> Option<&Book> {
        (side == 3).then_some(&self.book)
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
