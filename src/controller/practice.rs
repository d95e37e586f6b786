//! Practice from the player's own mistakes. It has a board of its own, and changes no game.

use super::{BoardChange, Controller, Mode, PracticeAction, Screen, Ticket};
use crate::review::coach::{Analysis, Verdict};
use crate::store::Mistake;
use crate::thinker::{Answer, Question};
use crate::{Direction, Position};

/// More than this in one sitting is a chore.
const MOST_EXERCISES: usize = 5;
/// Of the missed ones, so that a long break does not end in a backlog.
const MOST_REMEMBERED: usize = 50;

pub struct Practice {
    exercises: Vec<Exercise>,
    /// One past the last exercise, when all are done.
    current: usize,
    position: Position,
    /// On the player's latest try at the current exercise.
    verdict: Option<Verdict>,
    /// A move that was made before the coach had looked at the board.
    early_move: Option<Direction>,
    ticket: Option<Ticket>,
}

pub struct Exercise {
    pub mistake: Mistake,
    /// None until the coach has looked at the board.
    pub analysis: Option<Analysis>,
    /// Whether the first try was good; none before it.
    pub was_found: Option<bool>,
}

impl Practice {
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// How many exercises come before the one on screen.
    pub const fn place(&self) -> usize {
        self.current
    }

    /// None when all are done.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercises.get(self.current)
    }

    /// On the latest try. Only a good move is made on the board, so that a fault can be checked there.
    pub const fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn is_solved(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_good)
    }

    pub(super) const fn position(&self) -> Position {
        self.position
    }

    pub(super) fn question(&mut self, ticket: Ticket) -> Option<Question> {
        let board = self.exercise().filter(|exercise| exercise.analysis.is_none())?.mistake.board;
        self.ticket = Some(ticket);
        Some(Question::Assess(board))
    }

    fn go_to(&mut self, place: usize) {
        self.current = place.min(self.exercises.len());
        self.verdict = None;
        self.early_move = None;
        self.ticket = None;
        if let Some(exercise) = self.exercise() {
            self.position = Position { board: exercise.mistake.board, score: 0 };
        }
    }
}

impl Controller {
    pub fn practice(&self) -> Option<&Practice> {
        if let Mode::Practice(practice) = &self.mode { Some(practice) } else { None }
    }

    /// How many positions that were missed on an earlier day wait to be tried again.
    pub fn mistakes_due(&self) -> usize {
        self.due_mistakes().count()
    }

    /// How many were missed today, and so come back tomorrow.
    pub fn mistakes_for_later(&self) -> usize {
        self.progress().mistakes.len() - self.mistakes_due()
    }

    pub(super) fn apply_to_practice(&mut self, action: PracticeAction) {
        match action {
            PracticeAction::StartMoments => self.start_practice(self.exercises_from_moments()),
            PracticeAction::StartDue => self.start_practice(self.due_exercises()),
            _ if self.practice().is_none() => {}
            PracticeAction::ShowAnswer => self.show_answer(),
            PracticeAction::Next => self.go_to_next_exercise(),
            PracticeAction::PlayOn => self.play_on_from_shown_position(),
        }
    }

    pub(super) fn try_in_practice(&mut self, direction: Direction) {
        let seed = self.new_seed();
        let Mode::Practice(practice) = &mut self.mode else { return };
        let Some(exercise) = practice.exercise().filter(|_| !practice.is_solved()) else { return };
        let Some(analysis) = exercise.analysis else {
            practice.early_move = Some(direction);
            return;
        };
        let Some(verdict) = analysis.judge(direction) else {
            return self.report(BoardChange::Blocked(direction));
        };
        let is_good = verdict.is_good();
        practice.verdict = Some(verdict);
        if is_good && let Some(made) = practice.position.advance(direction, seed, 0) {
            self.report(BoardChange::Moved(made));
        }
        self.note_first_try(is_good);
    }

    pub(super) fn receive_exercise_assessment(&mut self, ticket: Ticket, answer: Answer) {
        let Mode::Practice(practice) = &mut self.mode else { return };
        let (Answer::Assessed(assessment), true) = (answer, practice.ticket == Some(ticket)) else { return };
        let exercise = &mut practice.exercises[practice.current];
        let mistake = exercise.mistake;
        let is_still_a_mistake =
            |analysis: &Analysis| analysis.judge(mistake.played).is_some_and(|verdict| !verdict.is_good());
        let analysis = assessment.map(|assessment| Analysis::new(mistake.board, assessment, None));
        exercise.analysis = analysis.filter(is_still_a_mistake);

        if exercise.analysis.is_none() {
            // It was noted by another release's coach.
            practice.exercises.remove(practice.current);
            practice.go_to(practice.current);
            if practice.exercises.is_empty() {
                self.close(Screen::Practice);
            }
            self.progress.edit(|progress| progress.mistakes.retain(|_, noted| *noted != mistake));
        } else if let Some(direction) = practice.early_move.take() {
            self.try_in_practice(direction);
        }
    }

    /// Closes a practice that cannot go on without the coach, and says whether it did.
    pub(super) fn give_up_on_practice(&mut self) -> bool {
        let exercise = self.practice().and_then(Practice::exercise);
        let is_waiting = exercise.is_some_and(|exercise| exercise.analysis.is_none());
        if is_waiting {
            self.close(Screen::Practice);
            self.report(BoardChange::Replaced);
        }
        is_waiting
    }

    fn due_mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.progress().mistakes.values().filter(|mistake| self.is_due(mistake))
    }

    const fn is_due(&self, mistake: &Mistake) -> bool {
        mistake.missed_on < self.time.today
    }

    /// Those that have waited longest.
    fn due_exercises(&self) -> Vec<Exercise> {
        let mut due: Vec<_> = self.due_mistakes().copied().collect();
        due.sort_by_key(|mistake| (mistake.missed_on, mistake.played_at, mistake.move_number));
        let exercise = |mistake| Exercise { mistake, analysis: None, was_found: None };
        due.into_iter().take(MOST_EXERCISES).map(exercise).collect()
    }

    fn exercises_from_moments(&self) -> Vec<Exercise> {
        let Some(replay) = self.replay() else { return Vec::new() };
        let exercises = replay.moments().iter().map(|moment| {
            let mistake = Mistake {
                board: moment.analysis.board,
                played: moment.played,
                move_number: moment.index + 1,
                played_at: replay.record().details.updated,
                missed_on: self.time.today,
            };
            Exercise { mistake, analysis: Some(moment.analysis), was_found: None }
        });
        exercises.collect()
    }

    fn start_practice(&mut self, exercises: Vec<Exercise>) {
        let Some(first) = exercises.first() else { return };
        let position = Position { board: first.mistake.board, score: 0 };
        let practice =
            Practice { exercises, current: 0, position, verdict: None, early_move: None, ticket: None };
        // Practice ends on the summary, even if it was begun from the last key moment.
        self.close(Screen::Moment);
        self.open_in_mode(Screen::Practice, Mode::Practice(Box::new(practice)));
    }

    fn show_answer(&mut self) {
        let analysis = self.practice().and_then(Practice::exercise).and_then(|exercise| exercise.analysis);
        if let Some(analysis) = analysis {
            self.note_first_try(false);
            self.try_in_practice(analysis.assessment.best);
        }
    }

    fn go_to_next_exercise(&mut self) {
        if let Mode::Practice(practice) = &mut self.mode
            && practice.is_solved()
        {
            practice.go_to(practice.current + 1);
            self.report(BoardChange::Jumped);
        }
    }

    /// A miss comes back on a later day, and goes when it is found at the first try on such a day.
    fn note_first_try(&mut self, is_good: bool) {
        let Mode::Practice(practice) = &mut self.mode else { return };
        let untried = practice.exercises.get_mut(practice.current).filter(|it| it.was_found.is_none());
        let Some(exercise) = untried else { return };
        exercise.was_found = Some(is_good);

        let mistake = Mistake { missed_on: self.time.today, ..exercise.mistake };
        let name = mistake.name();
        let is_due = self.progress().mistakes.get(&name).is_some_and(|noted| self.is_due(noted));
        self.progress.edit(|progress| {
            let mistakes = &mut progress.mistakes;
            if !is_good {
                mistakes.insert(name, mistake);
            } else if is_due {
                mistakes.remove(&name);
            }
            if mistakes.len() > MOST_REMEMBERED
                && let Some(oldest) = mistakes.values().min_by_key(|mistake| mistake.missed_on)
            {
                mistakes.remove(&oldest.name());
            }
        });
    }
}
