//! Puts one question at a time to the solver, which works beside the game, and routes its answer.
//!
//! Whoever asks keeps the question's ticket. An answer whose ticket nobody holds any more is dropped.

use std::time::Duration;

use super::hint::HintState;
use super::{Controller, Effect, Mode, Screen, Values};
use crate::thinker::{Answer, Question};

/// An answer that is quicker than this needs no word of patience.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(400);
/// A solver that gives no sign of life for this long is taken to have stopped.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

/// Goes out with a question, and comes back with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub u32);

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolverFault {
    /// Its code or its data could not be fetched.
    NotLoaded,
    NoAnswer,
    /// With its own words for why.
    Crashed(String),
}

#[derive(Default)]
pub(super) struct Thinking {
    asked: Option<Asked>,
    questions: u32,
    failure: Option<SolverFault>,
}

struct Asked {
    ticket: Ticket,
    at: Duration,
    last_sign_of_life: Duration,
    is_slow: bool,
    loaded_share: Option<f32>,
}

impl Thinking {
    pub const fn failure(&self) -> Option<&SolverFault> {
        self.failure.as_ref()
    }

    pub fn forget_failure(&mut self) {
        self.failure = None;
    }

    pub const fn is_busy(&self) -> bool {
        self.asked.is_some()
    }

    pub fn is_slow(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.is_slow)
    }

    pub const fn note_loading(&mut self, share: f32, now: Duration) {
        if let Some(asked) = &mut self.asked {
            asked.last_sign_of_life = now;
            asked.loaded_share = Some(share);
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        let asked = self.asked.as_ref()?;
        Some(if asked.is_slow {
            asked.last_sign_of_life + LONGEST_SILENCE
        } else {
            asked.at + NOTICEABLE_WAIT
        })
    }
}

impl Controller {
    /// How much of the solver's data has arrived, from 0 to 1, while a question waits for it.
    pub fn solver_loaded_share(&self) -> Option<f32> {
        self.thinking.asked.as_ref()?.loaded_share
    }

    pub(super) fn ask_solver(&mut self) {
        if self.thinking.asked.is_some() {
            return;
        }
        let ticket = Ticket(self.thinking.questions);
        let Some(question) = self.next_question(ticket) else { return };
        let now = self.time.since_start;
        self.thinking.questions = self.thinking.questions.wrapping_add(1);
        self.thinking.asked =
            Some(Asked { ticket, at: now, last_sign_of_life: now, is_slow: false, loaded_share: None });
        self.thinking.forget_failure();
        self.cause(Effect::Think(ticket, question));
    }

    fn next_question(&mut self, ticket: Ticket) -> Option<Question> {
        let game = self.games.current().game();
        let about_the_board = match &mut self.mode {
            Mode::Playing => self.hint.question(game, ticket).or_else(|| self.live_coach.question(ticket)),
            Mode::Autoplay(autoplay) => autoplay.question(game, self.autoplay_speed, ticket),
            Mode::Practice(practice) => practice.question(ticket),
            Mode::Analysis(_) => self.analysis_question(ticket),
            Mode::Replay(_) | Mode::Lesson(_) => None,
        };
        about_the_board.or_else(|| self.reviews.question(ticket))
    }

    pub(super) fn receive_answer(&mut self, ticket: Ticket, answer: Answer) {
        if self.thinking.asked.take_if(|asked| asked.ticket == ticket).is_none() {
            return;
        }
        match (answer, &self.mode) {
            (Answer::Failed(cause), _) => self.give_up_on_solver(SolverFault::Crashed(cause)),
            (answer, _) if self.reviews.holds(ticket) => self.receive_review(answer),
            (answer, _) if self.live_coach.holds(ticket) => self.live_coach.receive(answer),
            (answer, Mode::Playing) => self.receive_hint(ticket, answer),
            (answer, Mode::Autoplay(_)) => self.receive_autoplay_moves(ticket, answer),
            (answer, Mode::Practice(_)) => self.receive_exercise_assessment(ticket, answer),
            (answer, Mode::Analysis(_)) => self.receive_analysis(ticket, answer),
            (_, Mode::Replay(_) | Mode::Lesson(_)) => {}
        }
    }

    pub(super) fn watch_solver(&mut self) {
        if self.thinking.next_wake().is_none_or(|due| self.time.since_start < due) {
            return;
        }
        match &mut self.thinking.asked {
            Some(asked) if !asked.is_slow => asked.is_slow = true,
            _ => self.give_up_on_solver(SolverFault::NoAnswer),
        }
        self.after_change();
    }

    /// Ends all that was waiting for the solver. The player is told only if something was.
    pub(super) fn give_up_on_solver(&mut self, fault: SolverFault) {
        self.thinking.asked = None;
        let was_reviewing = self.reviews.give_up();
        let was_waiting = match &mut self.mode {
            Mode::Playing => self.live_coach.give_up() || self.hint.is_wanted(),
            Mode::Autoplay(_) => self.end_autoplay(),
            Mode::Replay(_) => was_reviewing && self.screen() == Screen::Review,
            Mode::Practice(_) => self.give_up_on_practice(),
            Mode::Lesson(_) => false,
            Mode::Analysis(_) => self.analysis_values() == Some(Values::Unavailable),
        };
        if was_waiting {
            self.hint = HintState::None;
            self.thinking.failure = Some(fault);
        }
    }
}
