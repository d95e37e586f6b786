//! Follows the tiles as last drawn through all the changes of one frame.

use silk2048::{Cell, Move};

use super::point;
use crate::app::play::BoardChange;

/// One tile's way from the grid as last drawn to the grid as it is.
#[derive(Clone, Copy, Debug)]
pub struct Strand {
    /// None for a tile that spawned on the way.
    pub from: Option<Cell>,
    pub to: Cell,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stays,
    /// It took in its twin.
    Merges,
    /// Its twin took it in.
    Absorbed,
    /// Its spawn was undone.
    Withdrawn,
}

impl Strand {
    pub const fn survives(&self) -> bool {
        matches!(self.fate, Fate::Stays | Fate::Merges)
    }
}

pub fn trace<'a>(
    drawn: impl Iterator<Item = Cell>,
    changes: impl Iterator<Item = &'a BoardChange>,
) -> Vec<Strand> {
    let mut strands: Vec<_> =
        drawn.map(|cell| Strand { from: Some(cell), to: cell, fate: Fate::Stays }).collect();
    for change in changes {
        match change {
            BoardChange::Moved(made) => follow(&mut strands, made),
            BoardChange::Undone(undone) => {
                strands = strands.iter().flat_map(|&strand| retrace(strand, undone)).collect()
            }
            BoardChange::Replaced => strands.clear(),
            BoardChange::Blocked(_) | BoardChange::Jumped => {}
        }
    }
    strands
}

fn follow(strands: &mut Vec<Strand>, made: &Move) {
    let paths: Vec<_> = made.slide.paths().collect();
    let length = |path: &silk2048::Path| point(path.from).distance(point(path.to));
    for strand in strands.iter_mut().filter(|strand| strand.fate != Fate::Withdrawn) {
        let Some(path) = paths.iter().find(|path| path.from == strand.to) else { continue };
        if path.merged && strand.survives() {
            // The one that travels further lives on, so the eye follows it into the merge.
            let is_outrun = paths.iter().any(|twin| twin.to == path.to && length(twin) > length(path));
            strand.fate = if is_outrun { Fate::Absorbed } else { Fate::Merges };
        }
        strand.to = path.to;
    }
    strands.retain(|strand| strand.survives() || strand.from.is_some());
    strands.push(Strand { from: None, to: made.spawned.0, fate: Fate::Stays });
}

/// A merged tile gives two strands, one for each half.
fn retrace(strand: Strand, undone: &Move) -> Vec<Strand> {
    if !strand.survives() || strand.to == undone.spawned.0 {
        return vec![Strand { fate: Fate::Withdrawn, ..strand }];
    }
    let sources = undone.slide.paths().filter(|path| path.to == strand.to);
    sources.map(|path| Strand { to: path.from, fate: Fate::Stays, ..strand }).collect()
}
