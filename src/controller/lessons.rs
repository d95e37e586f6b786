//! A lesson in progress. Like practice it has a board of its own, and changes no game.

use super::{BoardChange, Controller, Mode, Screen};
use crate::review::coach::{Lesson, LessonTask};
use crate::{Direction, Position};

pub struct LessonRun {
    lesson: Lesson,
    tasks: Vec<LessonTask>,
    tasks_done: usize,
    position: Position,
    wrong_move: Option<Direction>,
}

impl LessonRun {
    pub const fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub const fn length(&self) -> usize {
        self.tasks.len()
    }

    pub const fn tasks_done(&self) -> usize {
        self.tasks_done
    }

    /// None when the lesson is over.
    pub fn task(&self) -> Option<&LessonTask> {
        self.tasks.get(self.tasks_done)
    }

    /// The latest try at this task. It is not made on the board, so that its fault can be checked there.
    pub const fn wrong_move(&self) -> Option<Direction> {
        self.wrong_move
    }

    pub(super) const fn position(&self) -> Position {
        self.position
    }
}

impl Controller {
    pub fn lesson_run(&self) -> Option<&LessonRun> {
        if let Mode::Lesson(run) = &self.mode { Some(run) } else { None }
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.progress().lessons.contains_key(name_of(lesson))
    }

    pub(super) fn start_lesson(&mut self, lesson: Lesson) {
        let tasks = lesson.tasks();
        let position = Position { board: tasks[0].board, score: 0 };
        let run = LessonRun { lesson, tasks, tasks_done: 0, position, wrong_move: None };
        self.open_in_mode(Screen::Lesson, Mode::Lesson(Box::new(run)));
    }

    pub(super) fn try_in_lesson(&mut self, direction: Direction) {
        let Mode::Lesson(run) = &mut self.mode else { return };
        let Some(&LessonTask { board, answer, .. }) = run.task() else { return };
        if board.slide(direction).is_none() {
            return self.report(BoardChange::Blocked(direction));
        }
        run.wrong_move = Some(direction).filter(|&tried| tried != answer.direction);
        if run.wrong_move.is_some() {
            return;
        }
        let made = answer.play(&mut run.position.board).expect("a lesson's steps fit its boards");
        run.position.score += made.slide.gained;
        run.tasks_done += 1;
        if run.task().is_none() {
            let (name, today) = (name_of(run.lesson), self.time.today);
            self.progress.edit(|progress| _ = progress.lessons.insert(name.to_owned(), today));
        }
        self.report(BoardChange::Moved(made));
    }
}

/// As it is stored.
const fn name_of(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::KeepCorner => "keep_corner",
        Lesson::BuildChain => "build_chain",
        Lesson::RecoverCorner => "recover_corner",
    }
}
