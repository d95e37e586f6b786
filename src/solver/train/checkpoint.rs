//! A trainer's whole state as a file: a header, every weight, their sums of errors, and any boards to start from.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::learner::Shared;
use super::risk::Start;
use super::{TrainError, Trainer, Training};
use crate::solver::board::Packed;

const SIGNATURE: &[u8; 20] = b"silk2048 checkpoint\n";

impl Trainer {
    /// Replaces the file in one step, so that a crash leaves the last checkpoint whole.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let path = std::path::absolute(path)?;
        let mut file = BufWriter::new(NamedTempFile::new_in(path.parent().unwrap_or(&path))?);
        file.write_all(SIGNATURE)?;
        file.write_all(&self.rounds.to_le_bytes())?;
        self.numbers().try_for_each(|number| file.write_all(&number.get().to_le_bytes()))?;
        self.starts().try_for_each(|start| file.write_all(&start.get().0.to_le_bytes()))?;
        file.into_inner()?.persist(&path)?;
        Ok(())
    }

    /// Takes up the state that [`save`](Self::save) wrote for this network.
    pub fn resume(mut self, path: &Path) -> Result<Self, TrainError> {
        let file = File::open(path)?;
        let length = SIGNATURE.len()
            + size_of::<u32>()
            + size_of::<f32>() * self.numbers().count()
            + size_of::<u64>() * self.starts().count();
        let has_length = file.metadata()?.len() == length as u64;
        let mut file = BufReader::new(file);
        if !has_length || read(&mut file)? != *SIGNATURE {
            return Err(TrainError::NotCheckpoint);
        }
        self.rounds = u32::from_le_bytes(read(&mut file)?);
        for number in self.numbers() {
            let value = f32::from_le_bytes(read(&mut file)?);
            if !value.is_finite() {
                return Err(TrainError::NotCheckpoint);
            }
            number.set(value);
        }
        if let Training::Risk(training) = &self.training {
            for start in &training.starts.kept {
                let board = Packed(u64::from_le_bytes(read(&mut file)?));
                training.starts.set(start, board).ok_or(TrainError::NotCheckpoint)?;
            }
        }
        Ok(self)
    }

    fn numbers(&self) -> impl Iterator<Item = &Shared> {
        let (weights, errors) = match &self.training {
            Training::Points(learner) => (&learner.weights, learner.errors.as_flattened()),
            Training::Risk(training) => (&training.learner.weights, &training.learner.squared_errors[..]),
        };
        weights.iter().chain(errors)
    }

    fn starts(&self) -> impl Iterator<Item = &Start> {
        match &self.training {
            Training::Points(_) => [].iter(),
            Training::Risk(training) => training.starts.kept.iter(),
        }
    }
}

fn read<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}
