//! The solver plays the game, at a pace that the player sets.

use std::time::Duration;

use super::{BoardChange, Controller, Mode, Ticket};
use crate::thinker::{Answer, Question};
use crate::{Direction, Game};

/// Moves a second. One step past the last is as fast as the solver goes.
const SPEEDS: [u32; 4] = [2, 5, 10, 25];
pub(super) const FIRST_SPEED: usize = 1;
/// At full speed the board is redrawn after this much play.
const FULL_SPEED_SLICE: Duration = Duration::from_millis(45);

pub struct Autoplay {
    is_paused: bool,
    /// The solver's next moves, held until they are due.
    ready: Option<Vec<Direction>>,
    due: Duration,
    ticket: Option<Ticket>,
}

/// What the screen shows of autoplay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AutoplayStatus {
    pub is_paused: bool,
    /// Whether the solver is late, so that the speed is not being kept.
    pub is_waiting: bool,
    pub can_slow: bool,
    /// None at full speed.
    pub moves_a_second: Option<u32>,
}

impl Autoplay {
    pub(super) fn next_wake(&self) -> Option<Duration> {
        (!self.is_paused && self.ready.is_some()).then_some(self.due)
    }

    pub(super) fn question(&mut self, game: &Game, speed: usize, ticket: Ticket) -> Option<Question> {
        if self.is_paused || self.ready.is_some() {
            return None;
        }
        self.ticket = Some(ticket);
        let board = *game.board();
        // The solver looks ahead by the seed, which does not deal the tiles of an imported line.
        let is_on_given_line = game.has_given_spawns() && game.moves_ahead() > 0;
        Some(if speed < SPEEDS.len() || is_on_given_line {
            Question::Hint(board)
        } else {
            Question::Play { board, seed: game.seed(), played: game.moves_played(), time: FULL_SPEED_SLICE }
        })
    }
}

impl Controller {
    pub fn autoplay(&self) -> Option<AutoplayStatus> {
        let Mode::Autoplay(autoplay) = &self.mode else { return None };
        Some(AutoplayStatus {
            is_paused: autoplay.is_paused,
            is_waiting: !autoplay.is_paused && self.thinking.is_slow(),
            can_slow: self.autoplay_speed > 0,
            moves_a_second: SPEEDS.get(self.autoplay_speed).copied(),
        })
    }

    pub(super) fn toggle_autoplay(&mut self) {
        if let Mode::Autoplay(autoplay) = &mut self.mode {
            autoplay.is_paused = !autoplay.is_paused;
        } else {
            let due = self.time.since_start;
            self.mode = Mode::Autoplay(Autoplay { is_paused: false, ready: None, due, ticket: None });
        }
    }

    pub(super) fn change_autoplay_speed(&mut self, steps: isize) {
        self.autoplay_speed = self.autoplay_speed.saturating_add_signed(steps).min(SPEEDS.len());
    }

    /// Gives the game back to the player, and says whether the solver had it.
    pub(super) fn end_autoplay(&mut self) -> bool {
        let had_the_game = matches!(self.mode, Mode::Autoplay(_));
        if had_the_game {
            self.mode = Mode::Playing;
        }
        had_the_game
    }

    pub(super) fn receive_autoplay_moves(&mut self, ticket: Ticket, answer: Answer) {
        let Mode::Autoplay(autoplay) = &mut self.mode else { return };
        if autoplay.ticket != Some(ticket) {
            return;
        }
        match answer {
            Answer::Hint(Some(best), _) => autoplay.ready = Some(vec![best]),
            Answer::Moves(moves) if !moves.is_empty() => autoplay.ready = Some(moves),
            _ => self.mode = Mode::Playing,
        }
    }

    pub(super) fn play_due_autoplay_moves(&mut self) {
        let (now, rate) = (self.time.since_start, SPEEDS.get(self.autoplay_speed));
        let Mode::Autoplay(autoplay) = &mut self.mode else { return };
        let is_due = autoplay.next_wake().is_some_and(|due| now >= due);
        let Some(directions) = autoplay.ready.take_if(|_| is_due) else { return };
        // It keeps its pace on a slow screen, but a long stall is not made up for.
        let interval = rate.map_or(Duration::ZERO, |&rate| Duration::from_secs(1) / rate);
        autoplay.due = (autoplay.due + interval).max(now + interval / 2);

        self.change_game(|record| record.details.used.autoplay = true);
        let moves: Vec<_> =
            directions.into_iter().filter_map(|direction| self.make_move(direction)).collect();
        let change = match (&moves[..], rate) {
            ([only], Some(_)) => BoardChange::Moved(*only),
            _ => BoardChange::Jumped,
        };
        self.report_moves(change, moves.iter().any(|made| made.wins));
        if self.game().is_over() {
            self.end_autoplay();
        }
    }
}
