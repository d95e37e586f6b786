//! Means with their errors.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Mean {
    pub value: f64,
    pub standard_error: f64,
}

impl Mean {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.into_iter().collect();
        let count = values.len() as f64;
        let value = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|one| (one - value).powi(2)).sum::<f64>() / (count - 1.0);
        Self { value, standard_error: (variance / count).sqrt() }
    }

    pub fn percentage(outcomes: impl IntoIterator<Item = bool>) -> Self {
        Self::of(outcomes.into_iter().map(|outcome| 100.0 * f64::from(outcome)))
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} ± {:.1}", self.value, self.standard_error)
    }
}
