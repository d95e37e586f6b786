//! The analysis board: any position, with what the coach makes of it. It never changes a game.

mod board;
mod steps;

pub use board::AnalysisBoard;

use super::{Alert, BoardChange, Controller, Effect, Mode, Screen, Ticket};
use crate::review::coach::Analysis;
use crate::share::{self, ShareError};
use crate::thinker::{Answer, Question};
use crate::{Board, Cell, Direction, Game, Position, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnalysisAction {
    /// Opens the analysis board at the position on screen.
    Open,
    /// Adds or removes the bookmark of the position on screen, in any mode.
    ToggleBookmark,
    OpenBookmark(Board),
    /// Chooses what a press puts in a cell.
    ChooseTile(Option<Tile>),
    Press(Cell),
    /// While this is on, a move is one of the cursor, and the next three act on its cell.
    ToggleEditingByKeys,
    Type(u8),
    Double,
    Halve,
    /// Whether the player places each new tile, or chance does.
    PlaceTiles(bool),
    Clear(Size),
    /// Accepts that seeing the values of the game in play is a hint.
    ShowValues,
    CopyText,
    CopyLink,
    PlayFromHere,
}

/// The board, and the coach's work on it.
pub struct Analysing {
    board: AnalysisBoard,
    /// Of this board or an earlier one.
    latest: Option<Analysis>,
    asked: Option<(Ticket, Board)>,
}

/// What there is to show of the coach's view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    Known(Analysis),
    /// With the last board's, for the moment that it takes, so that the screen does not flicker.
    Coming(Option<Analysis>),
    /// The board is that of the game in play, which a hint would take out of the records.
    Withheld,
    /// The board is empty or stuck, or awaits its new tile.
    NoMove,
    /// The solver failed. The next change of the board asks again.
    Unavailable,
}

impl Analysing {
    pub(super) fn position(&self) -> Position {
        self.board.position()
    }
}

impl Controller {
    pub fn analysis_board(&self) -> Option<&AnalysisBoard> {
        self.analysing().map(|analysing| &analysing.board)
    }

    pub fn analysis_values(&self) -> Option<Values> {
        let Analysing { board, latest, asked } = self.analysing()?;
        let (tiles, game) = (board.board(), self.game());
        let is_answered = asked.is_some_and(|(_, about)| about == *tiles) && !self.thinking.is_busy();
        Some(match *latest {
            _ if board.awaits_tile() || tiles.largest().is_none() || tiles.is_stuck() => Values::NoMove,
            _ if tiles == game.board() && game.moves_played() > 0 && self.record().details.is_own() => {
                Values::Withheld
            }
            Some(analysis) if analysis.board == *tiles => Values::Known(analysis),
            _ if is_answered => Values::Unavailable,
            earlier => Values::Coming(earlier.filter(|_| !self.thinking.is_slow())),
        })
    }

    pub(super) fn apply_to_analysis(&mut self, action: AnalysisAction) {
        let (position, luck) = (self.shown_position(), self.new_seed());
        match action {
            AnalysisAction::Open => self.analyse(position),
            AnalysisAction::ToggleBookmark => self.toggle_bookmark(position),
            AnalysisAction::OpenBookmark(board) => self.open_bookmark(board),
            _ if self.analysing().is_none() => {}
            AnalysisAction::ChooseTile(tile) => self.adjust_analysis(|board| board.choose_tile(tile)),
            AnalysisAction::Press(cell) => self.change_analysis(|board| board.press(cell)),
            AnalysisAction::ToggleEditingByKeys => {
                self.adjust_analysis(AnalysisBoard::toggle_editing_by_keys)
            }
            AnalysisAction::Type(digit) => self.change_analysis(|board| board.type_digit(digit)),
            AnalysisAction::Double => self.change_analysis(|board| board.double(1)),
            AnalysisAction::Halve => self.change_analysis(|board| board.double(-1)),
            AnalysisAction::PlaceTiles(by_player) => {
                self.change_analysis(|board| board.let_player_place_tiles(by_player, luck));
            }
            AnalysisAction::Clear(size) => self.analyse(Position { board: Board::empty(size), score: 0 }),
            AnalysisAction::ShowValues => self.accept_analysis_as_hint(),
            AnalysisAction::CopyText => self.cause(Effect::Copy(position.board.to_string())),
            AnalysisAction::CopyLink => {
                self.cause(Effect::Copy(share::board_link(self.site().unwrap_or_default(), &position.board)));
            }
            AnalysisAction::PlayFromHere => match Game::from_position(position, luck) {
                Ok(game) => {
                    let record = self.record_of(game);
                    self.start(record);
                }
                Err(error) => self.warn(Alert::NotOpened(ShareError::Opening(error.into()).into())),
            },
        }
    }

    /// Shows `position` on the analysis board. If that is open already, undo leads back.
    pub(super) fn analyse(&mut self, position: Position) {
        if !self.is_open(Screen::Analysis) {
            // It was about the game in play.
            self.notices.forget_notice();
            let analysing = Analysing { board: AnalysisBoard::new(position), latest: None, asked: None };
            return self.open_in_mode(Screen::Analysis, Mode::Analysis(Box::new(analysing)));
        }
        self.show(Screen::Analysis);
        self.change_analysis(|board| (board.position() != position).then(|| board.set(position)));
    }

    pub(super) fn move_in_analysis(&mut self, direction: Direction) {
        let luck = self.new_seed();
        self.change_analysis(|board| board.push(direction, luck));
    }

    pub(super) fn undo_in_analysis(&mut self) {
        self.change_analysis(AnalysisBoard::undo);
    }

    pub(super) fn redo_in_analysis(&mut self) {
        self.change_analysis(AnalysisBoard::redo);
    }

    pub(super) fn analysis_question(&mut self, ticket: Ticket) -> Option<Question> {
        let is_wanted = matches!(self.analysis_values()?, Values::Coming(_));
        let Mode::Analysis(analysing) = &mut self.mode else { return None };
        let board = is_wanted.then_some(*analysing.board.board())?;
        analysing.asked = Some((ticket, board));
        Some(Question::Assess(board))
    }

    pub(super) fn receive_analysis(&mut self, ticket: Ticket, answer: Answer) {
        if let (Mode::Analysis(analysing), Answer::Assessed(Some(assessment))) = (&mut self.mode, answer)
            && let Some((_, board)) = analysing.asked.take_if(|(held, _)| *held == ticket)
        {
            analysing.latest = Some(Analysis::new(board, assessment, None));
        }
    }

    fn analysing(&self) -> Option<&Analysing> {
        if let Mode::Analysis(analysing) = &self.mode { Some(analysing) } else { None }
    }

    fn accept_analysis_as_hint(&mut self) {
        if self.analysis_values() == Some(Values::Withheld) && !self.is_unaided() {
            self.change_game(|record| record.details.used.hints = true);
        }
    }

    fn adjust_analysis(&mut self, adjust: impl FnOnce(&mut AnalysisBoard)) {
        if let Mode::Analysis(analysing) = &mut self.mode {
            adjust(&mut analysing.board);
        }
    }

    fn change_analysis(&mut self, change: impl FnOnce(&mut AnalysisBoard) -> Option<BoardChange>) {
        if let Mode::Analysis(analysing) = &mut self.mode
            && let Some(change) = change(&mut analysing.board)
        {
            self.report(change);
        }
    }
}
