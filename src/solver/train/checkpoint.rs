//! A trainer's whole state as a file: a header, then every weight, then every pair of error sums.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::learner::{Learner, Shared};
use super::{TrainError, Trainer};

const SIGNATURE: &[u8; 20] = b"silk2048 checkpoint\n";

impl Trainer {
    /// Replaces the file in one step, so that a crash leaves the last checkpoint whole.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let path = std::path::absolute(path)?;
        let mut file = BufWriter::new(NamedTempFile::new_in(path.parent().unwrap_or(&path))?);
        file.write_all(SIGNATURE)?;
        file.write_all(&self.rounds.to_le_bytes())?;
        numbers(&self.learner).try_for_each(|number| file.write_all(&number.get().to_le_bytes()))?;
        file.into_inner()?.persist(&path)?;
        Ok(())
    }

    /// Takes up the state that [`save`](Self::save) wrote for this board size.
    pub fn resume(mut self, path: &Path) -> Result<Self, TrainError> {
        let file = File::open(path)?;
        let length = SIGNATURE.len() + size_of::<u32>() + size_of::<f32>() * numbers(&self.learner).count();
        let has_length = file.metadata()?.len() == length as u64;
        let mut file = BufReader::new(file);
        if !has_length || read(&mut file)? != *SIGNATURE {
            return Err(TrainError::NotCheckpoint);
        }
        self.rounds = u32::from_le_bytes(read(&mut file)?);
        for number in numbers(&self.learner) {
            let value = f32::from_le_bytes(read(&mut file)?);
            if !value.is_finite() {
                return Err(TrainError::NotCheckpoint);
            }
            number.set(value);
        }
        Ok(self)
    }
}

fn numbers(learner: &Learner) -> impl Iterator<Item = &Shared> {
    learner.weights.iter().chain(learner.errors.as_flattened())
}

fn read<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}
