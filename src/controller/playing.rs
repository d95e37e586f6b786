//! What the player's actions do to the game in play.

use std::time::Duration;

use super::live_coach::LiveCoach;
use super::{BoardChange, Controller, GameAction, Notice, Screen};
use crate::game::line::Turn;
use crate::game::record::Win;
use crate::store::Contest;
use crate::{Direction, Game, Move, Record, Size};

/// A new move that would drop this many undone ones keeps them as a game of their own.
const LONG_UNDO: usize = 5;
/// A move this long after the win shows that the player has seen it and is playing on.
const TIME_TO_SEE_WIN: Duration = Duration::from_secs(4);

impl Controller {
    /// The game in play, with what is known about how it was played.
    pub const fn record(&self) -> &Record {
        self.games.current()
    }

    /// The game in play.
    pub const fn game(&self) -> &Game {
        self.record().game()
    }

    /// The game that [`GameAction::GoBack`] would bring back.
    pub fn previous_game(&self) -> Option<&Game> {
        self.games.previous().map(Record::game)
    }

    /// The best score on the size in play, and under its rule.
    pub fn best(&self) -> u64 {
        self.best_in(self.contest())
    }

    pub fn best_in(&self, Contest { size, unaided }: Contest) -> u64 {
        if unaided { self.games.bests().unaided_on(size) } else { self.best_on(size) }
    }

    pub fn best_on(&self, size: Size) -> u64 {
        self.games.bests().on(size)
    }

    pub fn can_undo(&self) -> bool {
        (self.game().moves_played() > 0 && !self.is_unaided()) || self.games.can_undo_start()
    }

    pub fn can_redo(&self) -> bool {
        self.game().moves_ahead() > 0
    }

    /// Whether the game is won and the player has yet to acknowledge it.
    pub fn is_win_shown(&self) -> bool {
        self.record().details.win == Win::Unacknowledged
    }

    pub(super) fn apply_to_game(&mut self, action: GameAction) {
        match action {
            GameAction::New(size) => {
                let record = self.deal(size.unwrap_or(self.game().board().size()));
                self.start(record);
            }
            GameAction::ChooseSize(size) => self.chosen_size = Some(size),
            GameAction::GoBack => self.go_back(),
            GameAction::KeepGoing => self.acknowledge_win(),
        }
    }

    pub(super) fn play_own_move(&mut self, direction: Direction) {
        let before = self.standing();
        let game_before = self.game().clone();
        let Some(made) = self.make_move(direction) else {
            return self.report(BoardChange::Blocked(direction));
        };
        if self.time.since_start >= self.won_at + TIME_TO_SEE_WIN {
            self.acknowledge_win();
        }
        self.mark_milestones(&made, before);
        self.report_moves(BoardChange::Moved(made), made.wins);
        self.show_to_live_coach(game_before, direction);
    }

    /// Makes a move, unless it is blocked, and leaves reporting it to the caller.
    pub(super) fn make_move(&mut self, direction: Direction) -> Option<Move> {
        let game = self.game();
        game.board().slide(direction)?;
        if game.moves_ahead() >= LONG_UNDO && game.next_move() != Some(direction) {
            let mut line = Record { id: self.new_id(), ..self.record().clone() };
            line.game.seek(usize::MAX);
            self.games.keep_line(line);
            self.tell(Notice::UndoneMovesKept);
        }
        self.live_coach.forget_moves_from(self.game().moves_played());
        let turn = Turn { direction, spawn: None, time: self.record_clock() };
        let made = self.change_game(|record| record.game.play_turn(turn));
        self.take_split();
        made
    }

    /// Reports one move or several, and the win if they made the goal tile for the first time.
    pub(super) fn report_moves(&mut self, change: BoardChange, made_goal: bool) {
        self.report(change);
        self.follow_first_try();
        let made_goal =
            made_goal || self.challenge().is_some_and(|challenge| challenge.is_won_by(self.game()));
        if made_goal && self.record().details.win == Win::NotYet {
            self.change_game(|record| record.details.win = Win::Unacknowledged);
            self.won_at = self.time.since_start;
            self.report(BoardChange::Won);
        }
    }

    pub(super) fn undo(&mut self) {
        if self.games.can_undo_start() {
            return self.go_back();
        }
        if self.is_unaided() {
            return self.tell(Notice::HelpRuledOut);
        }
        if self.game().moves_played() == 0 {
            return;
        }
        let was_marked = self.live_coach.note_undo(self.game().moves_played() - 1);
        let undone = self.change_game(|record| {
            record.details.used.hints |= was_marked;
            record.details.used.undo = true;
            record.game.undo()
        });
        if self.game().board().largest() < Some(self.goal()) {
            self.acknowledge_win();
        }
        if let Some(undone) = undone {
            self.report(BoardChange::Undone(undone));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(made) = self.game().next_move().and_then(|direction| self.make_move(direction)) {
            self.report_moves(BoardChange::Moved(made), made.wins);
        }
    }

    pub(super) fn change_game<T>(&mut self, apply: impl FnOnce(&mut Record) -> T) -> T {
        self.storing.retry_now();
        self.games.change(self.time.since_1970, apply)
    }

    /// Puts a new game in play, and offers the way back to the one it replaces.
    pub(super) fn start(&mut self, record: Record) {
        self.leave_for_other_game();
        self.games.start(record);
        self.arrive_in_other_game();
        self.tell(Notice::LastGameKept);
    }

    fn go_back(&mut self) {
        self.leave_for_other_game();
        if self.games.go_back() {
            self.arrive_in_other_game();
        }
    }

    /// Comes before the game in play is exchanged, so that deletions apply to the games that the player saw.
    pub(super) fn leave_for_other_game(&mut self) {
        self.show(Screen::Play);
        self.end_autoplay();
        self.stop_clock();
        self.carry_out_deletions();
    }

    pub(super) fn arrive_in_other_game(&mut self) {
        self.won_at = self.time.since_start;
        self.live_coach = LiveCoach::default();
        self.notices.forget_all();
        self.storing.retry_now();
        self.report(BoardChange::Replaced);
    }

    fn acknowledge_win(&mut self) {
        if self.is_win_shown() {
            self.change_game(|record| record.details.win = Win::Acknowledged);
        }
    }
}
