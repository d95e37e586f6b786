//! A copy of a game to move through, with its review once the coach has been asked.

use std::time::Duration;

use super::opening::GameUse;
use super::{Alert, BoardChange, Controller, Mode, ReplayAction, Screen, Ticket};
use crate::review::{MoveReview, Reason, Review};
use crate::share::ShareError;
use crate::store::GameId;
use crate::thinker::{Answer, Question};
use crate::{Game, Origin, Record};

/// Moves a second.
const SPEEDS: [u32; 4] = [4, 10, 40, 200];
/// It keeps its pace on a slow screen, but a longer stall than this is not made up for.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(200);

pub struct Replay {
    /// As it was left. Its undone moves are not replayed.
    record: Record,
    /// The same game, at the move on screen.
    game: Game,
    review: ReviewState,
    ticket: Option<Ticket>,
    /// When the next move is due, while it plays by itself.
    due: Option<Duration>,
    speed: usize,
}

pub enum ReviewState {
    Unasked,
    Wanted,
    /// It has got this far, from 0 to 1.
    Working(f32),
    Done(Review),
}

impl Replay {
    pub const fn id(&self) -> GameId {
        self.record.id
    }

    /// The game, at the move on screen.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn cursor(&self) -> usize {
        self.game.moves_played()
    }

    pub const fn length(&self) -> usize {
        self.record.game().moves_played()
    }

    pub const fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub const fn moves_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub const fn review_state(&self) -> &ReviewState {
        &self.review
    }

    pub const fn review(&self) -> Option<&Review> {
        if let ReviewState::Done(review) = &self.review { Some(review) } else { None }
    }

    /// The review of the move that was made from the board on screen.
    pub fn next_move(&self) -> Option<&MoveReview> {
        self.review()?.moves.get(self.cursor())
    }

    /// Why that move is a key moment, if it is one and the board shows why.
    pub fn reason(&self) -> Option<Reason> {
        self.review()?.key_moments.iter().find(|moment| moment.index == self.cursor())?.reason
    }

    pub(super) const fn pause(&mut self) {
        self.due = None;
    }

    pub(super) const fn next_wake(&self) -> Option<Duration> {
        self.due
    }

    pub(super) fn question(&mut self, ticket: Ticket) -> Option<Question> {
        self.ticket = Some(ticket);
        match self.review {
            ReviewState::Wanted => Some(Question::Review(self.record.to_string())),
            ReviewState::Working(_) => Some(Question::ReviewMore),
            ReviewState::Unasked | ReviewState::Done(_) => None,
        }
    }

    /// Says whether a review was under way.
    pub(super) fn give_up_on_review(&mut self) -> bool {
        let was_under_way = matches!(self.review, ReviewState::Wanted | ReviewState::Working(_));
        if was_under_way {
            self.review = ReviewState::Unasked;
        }
        was_under_way
    }

    fn go_to(&mut self, target: usize) -> Option<BoardChange> {
        let target = target.min(self.length());
        match target.checked_signed_diff(self.cursor())? {
            0 => None,
            1 => self.game.redo().map(BoardChange::Moved),
            -1 => self.game.undo().map(BoardChange::Undone),
            _ => {
                self.game.seek(target);
                Some(BoardChange::Jumped)
            }
        }
    }

    fn stop_at(&mut self, target: usize) -> Option<BoardChange> {
        self.pause();
        self.go_to(target)
    }

    fn toggle_playing(&mut self, now: Duration) -> Option<BoardChange> {
        if self.due.take().is_some() {
            return None;
        }
        self.due = Some(now);
        if self.cursor() == self.length() { self.go_to(0) } else { None }
    }

    fn play_due_moves(&mut self, now: Duration) -> Option<BoardChange> {
        let late = now.checked_sub(self.due?)?;
        let late = if late > LONGEST_CATCH_UP { Duration::ZERO } else { late };
        let interval = Duration::from_secs(1) / self.moves_a_second();
        let steps = late.div_duration_f32(interval) as u32 + 1;
        let change = self.go_to(self.cursor() + steps as usize);
        self.due = (self.cursor() < self.length()).then(|| now - late + interval * steps);
        change
    }

    /// A player who has only waited is taken to the moment that cost the most.
    fn finish_review(&mut self, review: Review) -> Option<BoardChange> {
        let moments = review.key_moments.iter().map(|moment| moment.index);
        let worst = moments.max_by(|&a, &b| review.moves[a].loss.total_cmp(&review.moves[b].loss));
        self.review = ReviewState::Done(review);
        worst.filter(|_| self.cursor() == self.length()).and_then(|index| self.go_to(index))
    }
}

impl Controller {
    pub fn replay(&self) -> Option<&Replay> {
        if let Mode::Replay(replay) = &self.mode { Some(replay) } else { None }
    }

    pub(super) fn open_replay(&mut self, record: Record, reviewed: bool) {
        let mut game = record.game().clone();
        if !reviewed {
            game.seek(0);
        }
        let review = if reviewed { ReviewState::Wanted } else { ReviewState::Unasked };
        let due = (!reviewed && record.game().moves_played() > 0).then_some(self.time.since_start);
        let replay = Replay { record, game, review, ticket: None, due, speed: 0 };
        self.open_in_mode(Screen::Replay, Mode::Replay(Box::new(replay)));
    }

    pub(super) fn apply_to_replay(&mut self, action: ReplayAction) {
        let now = self.time.since_start;
        match action {
            ReplayAction::Open { game, reviewed } => self.fetch_game(game, GameUse::Replay { reviewed }),
            ReplayAction::Step(by) => {
                self.move_in_replay(|replay| replay.stop_at(replay.cursor().saturating_add_signed(by)));
            }
            ReplayAction::Scrub(share) => {
                self.move_in_replay(|replay| {
                    replay.stop_at((share * replay.length() as f32).round() as usize)
                });
            }
            ReplayAction::GoTo(index) => self.move_in_replay(|replay| replay.stop_at(index)),
            ReplayAction::TogglePlaying => self.move_in_replay(|replay| replay.toggle_playing(now)),
            ReplayAction::NextSpeed => {
                if let Mode::Replay(replay) = &mut self.mode {
                    replay.speed = (replay.speed + 1) % SPEEDS.len();
                }
            }
            ReplayAction::Review => {
                if let Mode::Replay(replay) = &mut self.mode {
                    replay.pause();
                    replay.review = ReviewState::Wanted;
                }
            }
            ReplayAction::TryFromHere => self.practise_from_replay(),
        }
    }

    pub(super) fn play_due_replay_moves(&mut self) {
        let now = self.time.since_start;
        self.move_in_replay(|replay| replay.play_due_moves(now));
    }

    pub(super) fn receive_review(&mut self, ticket: Ticket, answer: Answer) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        if replay.ticket != Some(ticket) {
            return;
        }
        match answer {
            Answer::Reviewing(share) => replay.review = ReviewState::Working(share),
            Answer::Reviewed(review) => self.move_in_replay(|replay| replay.finish_review(review)),
            _ => replay.review = ReviewState::Unasked,
        }
    }

    fn move_in_replay(&mut self, step: impl FnOnce(&mut Replay) -> Option<BoardChange>) {
        if let Mode::Replay(replay) = &mut self.mode
            && let Some(change) = step(replay)
        {
            self.report(change);
        }
    }

    /// Starts a game of its own, with luck of its own, so that the original is never changed.
    fn practise_from_replay(&mut self) {
        if self.replay().is_none() {
            return;
        }
        match Game::from_position(self.shown_position(), self.new_seed()) {
            Ok(game) => {
                let record = self.record_of(game).with_origin(Origin::Practice);
                self.start(record);
            }
            Err(error) => self.warn(Alert::NotOpened(ShareError::Opening(error.into()).into())),
        }
    }
}
