//! The ways into an exercise, and the way from one into a game.

use crate::Origin;
use crate::controller::{
    Analysing, Controller, Exercise, LearnAction, Notice, Replay, Screen, UnfoldedPath, Values,
};

impl Controller {
    pub(super) fn route_to_learn(&mut self, action: LearnAction) {
        let Self { context, play, screens, reviews, .. } = self;
        let exercise = match action {
            LearnAction::Unfold(goal) => {
                return screens.state_mut().into_iter().for_each(|UnfoldedPath(it)| *it = Some(goal));
            }
            LearnAction::PlayOn => return self.play_on_from_exercise(),
            LearnAction::Lesson(step) => Exercise::of_lesson(step, context),
            LearnAction::Drill(step) => Exercise::of_drill(step, context),
            LearnAction::OwnDrill(tile) => {
                // Its example would be a hint for the game in play.
                let can_be_drilled = |it: &&Analysing| {
                    !matches!(it.values(play, context.profile.progress()), Values::Withheld | Values::NoMove)
                };
                let start =
                    screens.state::<Analysing>().filter(can_be_drilled).map(|it| it.board().position());
                start.and_then(|start| Exercise::of_own_drill(start, tile, context))
            }
            LearnAction::Puzzles => Exercise::of_puzzles(play.recent_games(), context),
            LearnAction::Practice => screens
                .state::<Replay>()
                .map(Replay::record)
                .and_then(|record| Exercise::of_moments(record, reviews.of(record)?, context)),
        };
        if let Some(exercise) = exercise {
            // Practice ends on the summary, even if it was begun from the last key moment.
            screens.close(Screen::Moment);
            self.open(Screen::Exercise, exercise);
        }
    }

    fn play_on_from_exercise(&mut self) {
        let Some(position) = self.screens.state().and_then(Exercise::position_to_play_on) else { return };
        self.start_from(position, Origin::Practice);
        let due = self.progress().mistakes_due(self.today()).len();
        if due > 0 {
            self.context.tell(Notice::MistakesWait(due));
        }
    }
}
