//! Follows the tiles as last drawn through all the changes of one frame.

use silk2048::controller::BoardChange;
use silk2048::{Cell, Move, Slide};

use super::point;

/// One tile's way from the grid as last drawn to the grid as it is.
#[derive(Clone, Copy, Debug)]
pub struct Journey {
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

impl Journey {
    pub const fn survives(&self) -> bool {
        matches!(self.fate, Fate::Stays | Fate::Merges)
    }
}

pub fn trace<'a>(
    drawn: impl Iterator<Item = Cell>,
    changes: impl Iterator<Item = &'a BoardChange>,
) -> Vec<Journey> {
    let mut journeys: Vec<_> =
        drawn.map(|cell| Journey { from: Some(cell), to: cell, fate: Fate::Stays }).collect();
    for change in changes {
        match change {
            BoardChange::Moved(made) => {
                follow(&mut journeys, &made.slide);
                journeys.push(Journey { from: None, to: made.spawned.0, fate: Fate::Stays });
            }
            BoardChange::Slid(slide) => follow(&mut journeys, slide),
            BoardChange::Undone(undone) => {
                journeys = journeys.iter().flat_map(|&journey| retrace(journey, undone)).collect()
            }
            BoardChange::Replaced => journeys.clear(),
            BoardChange::Blocked(_) | BoardChange::Edited(_) | BoardChange::Jumped | BoardChange::Won => {}
        }
    }
    journeys
}

fn follow(journeys: &mut Vec<Journey>, slide: &Slide) {
    let paths: Vec<_> = slide.paths().collect();
    let length = |path: &silk2048::Path| point(path.from).distance(point(path.to));
    for journey in journeys.iter_mut().filter(|journey| journey.fate != Fate::Withdrawn) {
        let Some(path) = paths.iter().find(|path| path.from == journey.to) else { continue };
        if path.merged && journey.survives() {
            // The one that travels further lives on, so the eye follows it into the merge.
            let is_outrun = paths.iter().any(|twin| twin.to == path.to && length(twin) > length(path));
            journey.fate = if is_outrun { Fate::Absorbed } else { Fate::Merges };
        }
        journey.to = path.to;
    }
    journeys.retain(|journey| journey.survives() || journey.from.is_some());
}

/// A merged tile gives two journeys, one for each half.
fn retrace(journey: Journey, undone: &Move) -> Vec<Journey> {
    if !journey.survives() || journey.to == undone.spawned.0 {
        return vec![Journey { fate: Fate::Withdrawn, ..journey }];
    }
    let sources = undone.slide.paths().filter(|path| path.to == journey.to);
    sources.map(|path| Journey { to: path.from, fate: Fate::Stays, ..journey }).collect()
}
