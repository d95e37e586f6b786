//! One verdict as marks on the board, as bars, and as the two boards that it compares.

use accesskit::Role;
use bevy::prelude::*;
use silk2048::review::coach::{Analysis, Assessment, ChanceFall, Verdict};
use silk2048::review::{Grade, Trust};
use silk2048::{Board, Cell, Direction};

use super::board_words::whole_board;
use super::sentences;
use crate::app::style::{Phrase, Tone};
use crate::app::ui::widgets::Bar;
use crate::app::ui::{BoardOverlay, Ui, View};

const LARGEST_SMALL_BOARD: f32 = 150.0;

pub const fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Best | Grade::Good => Tone::Good,
        Grade::Inaccuracy => Tone::Caution,
        Grade::Mistake | Grade::Blunder => Tone::Bad,
    }
}

/// For the board before the move: the arrows, and the tiles that the sentence names.
pub fn overlay(verdict: &Verdict) -> BoardOverlay {
    let overlay = outlining(named_cells(verdict)).arrow(verdict.played, tone(verdict.grade));
    if verdict.is_good() { overlay } else { overlay.arrow(verdict.best, Tone::Good) }
}

/// For the board after `direction`: the same tiles, where they have gone.
pub fn overlay_after(verdict: &Verdict, before: &Board, direction: Direction) -> BoardOverlay {
    outlining(named_cells_after(verdict, before, direction))
}

pub fn outlining(cells: Vec<Cell>) -> BoardOverlay {
    BoardOverlay::default().naming(&cells)
}

/// The chance after each move, under a title that says of what.
pub fn chances(ui: &Ui, analysis: &Analysis, played: Option<Direction>) -> View {
    View::column(
        5.0,
        [
            ui.quiet(sentences::chance_of(analysis.assessment.target)),
            ui.bars(bars(ui, analysis, played).map(|(_, bar)| bar)),
        ],
    )
}

/// The best move's first.
pub fn bars(
    ui: &Ui,
    analysis: &Analysis,
    played: Option<Direction>,
) -> impl Iterator<Item = (Direction, Bar)> {
    let assessment = &analysis.assessment;
    let bar = move |(direction, chance): (Direction, f32)| {
        let (part, tone) = match assessment.grade(direction).filter(|_| played == Some(direction)) {
            Some(_) if direction == assessment.best => ("played-best", Tone::Good),
            Some(grade) => ("played", tone(grade)),
            None if direction == assessment.best => ("best", Tone::Good),
            None => ("other", Tone::Muted),
        };
        let label = Phrase::new("way").with("direction", direction).with("part", part);
        (direction, ui.bar(label, chance, ui.say(sentences::figure(assessment.target, chance)), tone))
    };
    assessment.ranked().into_iter().map(bar)
}

/// From the chance after the best move to that after the one played.
pub fn fall_of_move(assessment: &Assessment, played: Direction) -> ChanceFall {
    let after = assessment.chance(played).unwrap_or(0.0);
    ChanceFall { target: assessment.target, before: assessment.best_chance(), after }
}

/// Two figures over their unit, for the far end of a row.
pub fn fall(ui: &Ui, fall: ChanceFall, tone: Tone) -> View {
    let figure = |share| sentences::figure(fall.target, share);
    let said =
        Phrase::new("said-chance-falls").with("from", figure(fall.before)).with("to", figure(fall.after));
    let figures = ui.toned(sentences::fall(fall), tone).spoken_as(Role::Label, ui.say(said));
    View::column(0.0, [figures, ui.quiet(sentences::aim(fall.target))]).styled(|node| {
        node.align_items = AlignItems::End;
        node.max_width = percent(50);
    })
}

/// How far to trust the coach, where that needs saying.
pub fn trust(ui: &Ui, trust: Trust) -> Option<View> {
    match trust {
        Trust::Measured => None,
        Trust::Rough => Some(ui.quiet("trust-rough")),
    }
}

/// The boards that the two moves leave, before any new tile. A fault's sentence can be checked on them.
pub fn outcomes(ui: &Ui, board: &Board, verdict: &Verdict) -> View {
    let moves = [(verdict.played, tone(verdict.grade)), (verdict.best, Tone::Good)];
    two_outcomes(ui, board, moves, |direction| named_cells_after(verdict, board, direction))
}

/// The same for any two moves, with the cells to outline after each.
pub fn two_outcomes(
    ui: &Ui,
    board: &Board,
    moves: [(Direction, Tone); 2],
    named: impl Fn(Direction) -> Vec<Cell>,
) -> View {
    let width = ui.card_width() / 2.0 - 6.0;
    let outcome = |(direction, tone): (Direction, Tone)| {
        let after = board.slide(direction).map_or(*board, |slide| slide.board);
        let caption = ui.say(Phrase::new("after-going").with("played", direction));
        let spoken = format!("{caption}. {}", whole_board(&after, &ui.words));
        let picture = ui.small_board(&after, width.min(LARGEST_SMALL_BOARD), &named(direction));
        View::column(6.0, [ui.toned(caption, tone), picture])
            .wide(width)
            .centred()
            .spoken_as(Role::Image, spoken)
    };
    ui.card([View::row(12.0, moves.map(outcome)).styled(|node| node.align_items = AlignItems::End)])
}

fn named_cells(verdict: &Verdict) -> Vec<Cell> {
    let of_fault = verdict.fault.as_ref().map(|fault| &fault.cells);
    of_fault.or(verdict.merit.as_ref().map(|merit| &merit.cells)).cloned().unwrap_or_default()
}

fn named_cells_after(verdict: &Verdict, before: &Board, direction: Direction) -> Vec<Cell> {
    let of_fault = verdict.fault.as_ref().map(|fault| fault.cells_after(before, direction));
    let of_merit = || verdict.merit.as_ref().map(|merit| merit.cells_after(before, direction));
    of_fault.or_else(of_merit).unwrap_or_default()
}
