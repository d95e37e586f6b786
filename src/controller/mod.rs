//! All that is going on, with no engine, no I/O and no clock of its own.
//!
//! A front end passes in the player's [`Action`]s and the world's [`Event`]s, takes the [`Output`],
//! carries out its [`Effect`]s, and draws the state.
//!
//! ```
//! use silk2048::controller::{Action, BoardChange, Controller, Effect, Start};
//! use silk2048::Direction;
//!
//! let mut controller = Controller::new(Start::default());
//! controller.act(Action::Move(Direction::Left));
//! controller.act(Action::Move(Direction::Right));
//!
//! let output = controller.take_output();
//! assert!(matches!(output.board_changes.last(), Some(BoardChange::Moved(_))));
//! assert!(matches!(output.effects[..], [Effect::Store(_)]));
//! ```
//!
//! The state belongs to parts, such as [`Play`] and each open screen's [`ScreenState`]. A part is given a
//! `Context` and never the [`Controller`], which only passes things from one to another.

mod action;
mod activities;
mod collection;
mod context;
mod event;
mod notices;
mod play;
mod profile;
mod requests;
mod routing;
mod saving;
mod screens;
mod thinking;

use std::collections::VecDeque;
use std::time::Duration;

pub use action::{
    Action, AnalysisAction, AssistAction, DailyAction, ExerciseAction, GameAction, LearnAction,
    MyGamesAction, ReplayAction, Setting, ShareAction,
};
pub use activities::{
    Analysing, AnalysisBoard, Demonstration, Exercise, ExerciseKind, Item, Replay, ShownExample, ShownLine,
    Source, Trouble, Values,
};
pub use collection::{
    MyGames, NewGame, Opener, Post, ProgressOnSize, ReviewProgress, Reviews, Scorecards, ShownDay, Subject,
    UnfoldedPath,
};
pub use event::{BoardChange, Effect, Event, Output, PasteAs, Time};
pub use notices::{Alert, GameNotice, Notice};
pub use play::{Achievement, Aid, AutoplayStatus, Hint, MarkedMove, Play, Split};
pub use profile::MAX_BOOKMARKS;
pub use requests::{Reply, Request};
pub use routing::StarterInput;
pub use screens::{Screen, ScreenState};
pub use thinking::{SolverFault, Thinking, Ticket};

use crate::daily::Date;
use crate::store::{Backup, Progress, Resumed, Settings, StoreError};
use crate::{Board, Game, Position, Record};
use collection::Sharing;
use context::Context;
use profile::Profile;
use saving::Saving;
use screens::Screens;

/// What a controller begins with.
#[derive(Debug, Default)]
pub struct Start {
    pub resumed: Resumed,
    pub time: Time,
    /// Decides every deal and every new game's id, so it must differ from run to run.
    pub seed: u64,
    /// The web game's address, if the program knows it.
    pub site: Option<String>,
}

pub struct Controller {
    context: Context,
    play: Play,
    screens: Screens,
    reviews: Reviews,
    scorecards: Scorecards,
    sharing: Sharing,
    saving: Saving,
    thinking: Thinking,
    /// Actions that came while the store was fetching the game that they are meant for.
    waiting_actions: VecDeque<Action>,
    /// The board that the changes reported so far lead to.
    reported_board: Board,
    revision: u64,
}

/// Input, time and output.
impl Controller {
    pub fn new(Start { resumed, time, seed, site }: Start) -> Self {
        let Resumed { current, previous, bests, settings, progress, unreadable } = resumed;
        let mut context = Context::new(time, seed, Profile::new(settings, progress));
        if let Some(error) = unreadable.into_iter().next() {
            context.notices.warn_until_dismissed(Alert::Unreadable(error));
        }
        let play = Play::resume(current, previous, bests, &mut context);
        let mut controller = Self {
            reported_board: *play.game().board(),
            context,
            play,
            screens: Screens::default(),
            reviews: Reviews::default(),
            scorecards: Scorecards::default(),
            sharing: Sharing::new(site),
            saving: Saving::default(),
            thinking: Thinking::default(),
            waiting_actions: VecDeque::new(),
            revision: 0,
        };
        controller.after_change();
        controller
    }

    /// Applies what the player asked for. Actions always apply in the order that they came in.
    pub fn act(&mut self, action: Action) {
        self.waiting_actions.push_back(action);
        self.apply_waiting_actions();
    }

    /// Takes note of something that happened outside.
    pub fn receive(&mut self, event: Event) {
        if let Event::TimePassed(time) = event {
            return self.set_time(time);
        }
        self.route_event(event);
        self.after_change();
        self.apply_waiting_actions();
    }

    /// Does what has fallen due, and hands over all that the front end has to do.
    ///
    /// Call it once after a frame's actions and events. A burst of moves then costs one save, and a
    /// player who acted in the frame takes the game back before autoplay moves in it.
    pub fn take_output(&mut self) -> Output {
        self.apply_waiting_actions();
        if self.next_wake().is_some_and(|due| due <= self.context.now()) {
            self.do_what_is_due();
            self.after_change();
        }
        self.carry_on_closing();
        if let Some(challenge) = self.state().map(ShownDay::challenge).or(self.play.challenge()) {
            self.scorecards.work_on(challenge.date(), &mut self.context);
        }
        let on_screen = self.screens.game_to_review().or_else(|| self.play.game_to_review());
        self.reviews.work_on(on_screen, self.screens.listed_games_to_review(), &mut self.context);
        self.keep_summary_on_its_move();
        self.report_board_if_replaced();
        self.thinking.send_next(&mut self.context);
        self.saving.tidy_once(&mut self.context);
        self.saving.send_next(self.play.games_mut(), &mut self.context);
        self.context.take_output()
    }

    /// When, as [`Time::since_start`], something falls due without any action or event.
    pub fn next_wake(&self) -> Option<Duration> {
        let wakes = [
            self.play.next_wake(self.context.now()),
            self.screens.next_wake(),
            self.thinking.next_wake(),
            self.saving.next_wake(),
            self.context.requests.patience_ends().filter(|_| !self.waiting_actions.is_empty()),
        ];
        wakes.into_iter().flatten().min()
    }

    /// Rises whenever anything that a screen can show may have changed.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    fn set_time(&mut self, time: Time) {
        let shown = |controller: &Self| (controller.today(), controller.clock().map(|clock| clock.as_secs()));
        let before = shown(self);
        self.context.time = time;
        self.revision += u64::from(shown(self) != before);
    }

    fn apply_waiting_actions(&mut self) {
        while !self.context.requests.is_fetching_game(self.context.now())
            && let Some(action) = self.waiting_actions.pop_front()
        {
            self.route_action(action);
            self.after_change();
        }
    }

    /// Tells the game in play whether it can be seen, and the front end if another board is on screen.
    fn after_change(&mut self) {
        let is_covered = self.screen() != Screen::Play || self.saving.is_closing();
        self.play.set_covered(is_covered, &mut self.context);
        self.context.notices.forget_dismissed_but(&self.standing_alerts());
        self.report_board_if_replaced();
        self.revision += 1;
    }

    /// Follows all that can change the board on screen, or the report of one change would pass for that of the next.
    fn report_board_if_replaced(&mut self) {
        let board = self.shown_position().board;
        if !self.context.take_has_reported() && board != self.reported_board {
            self.context.report(BoardChange::Replaced);
            self.context.take_has_reported();
        }
        self.reported_board = board;
    }
}

/// What a front end can show.
impl Controller {
    pub const fn play(&self) -> &Play {
        &self.play
    }

    /// The game in play, with what is known about how it was played.
    pub const fn record(&self) -> &Record {
        self.play.record()
    }

    /// The game in play.
    pub const fn game(&self) -> &Game {
        self.play.game()
    }

    /// The time played, if the game in play is timed.
    pub fn clock(&self) -> Option<Duration> {
        self.play.clock(self.context.now())
    }

    /// The screen on top.
    pub fn screen(&self) -> Screen {
        self.screens.top()
    }

    /// The screens over the playing one, the top one last.
    pub fn open_screens(&self) -> impl ExactSizeIterator<Item = Screen> {
        self.screens.all()
    }

    /// The state of the uppermost open screen that holds a `T`.
    pub fn state<T: ScreenState>(&self) -> Option<&T> {
        self.screens.state()
    }

    /// The board and score on screen, which need not be those of the game in play.
    pub fn shown_position(&self) -> Position {
        self.screens.position().unwrap_or_else(|| self.game().position())
    }

    pub const fn reviews(&self) -> &Reviews {
        &self.reviews
    }

    pub const fn scorecards(&self) -> &Scorecards {
        &self.scorecards
    }

    pub const fn thinking(&self) -> &Thinking {
        &self.thinking
    }

    pub const fn settings(&self) -> &Settings {
        self.context.profile.settings()
    }

    pub const fn progress(&self) -> &Progress {
        self.context.profile.progress()
    }

    pub const fn time(&self) -> Time {
        self.context.time
    }

    /// None where the platform does not tell the date.
    pub fn today(&self) -> Option<Date> {
        self.context.today()
    }

    /// Where links point.
    pub fn site(&self) -> Option<&str> {
        self.sharing.site(self.settings())
    }

    /// Whether the site is the player's to set, as it is in a build that was given no address.
    pub const fn can_set_site(&self) -> bool {
        self.sharing.can_set_site()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.context.notices.notice()
    }

    /// What there is to say about the game in play. It never calls a game kept that storage lacks.
    pub fn game_notice(&self) -> Option<GameNotice> {
        self.play.notice(self.save_failure().is_some())
    }

    /// The most pressing thing that is wrong and that the player has not dismissed.
    pub fn alert(&self) -> Option<Alert> {
        self.context.notices.most_pressing(self.standing_alerts())
    }

    /// Why what is owed to the store is not being saved, if it is not.
    pub const fn save_failure(&self) -> Option<&StoreError> {
        self.saving.failure()
    }

    /// Whether storage has all that this window has.
    pub fn is_all_saved(&self) -> bool {
        self.play.games().is_all_saved() && !self.context.profile.is_owed()
    }

    /// The game in play and every other that storage lacks, if any moves would be lost by ending now.
    pub fn unsaved(&self) -> Option<Backup> {
        self.play.games().are_moves_at_risk().then(|| self.in_play_and_unsaved())
    }

    /// The same even if nothing is at risk, so that a deal which nobody has played comes back too.
    pub fn in_play_and_unsaved(&self) -> Backup {
        let games = self.play.games();
        self.context.profile.backup_with(games.bests(), games.in_play_and_unsaved())
    }

    /// What is wrong for as long as its cause lasts, the most pressing first.
    fn standing_alerts(&self) -> Vec<Alert> {
        let not_saved = self.save_failure().cloned().map(Alert::NotSaved);
        let nearly_full = self.saving.is_nearly_full().then_some(Alert::StorageNearlyFull);
        [not_saved, self.play.damage(), nearly_full].into_iter().flatten().collect()
    }
}
