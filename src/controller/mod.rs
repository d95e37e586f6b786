//! The one owner of what is going on: the game, the mode, the screens, the notices, and what is owed
//! to the store. It has no engine, no I/O and no clock of its own.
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

mod action;
mod analysis;
mod autoplay;
mod backup;
mod bookmarks;
mod catching_up;
mod clock;
mod closing;
mod daily;
mod demonstration;
mod digests;
mod event;
mod games;
mod hint;
mod importing;
mod lessons;
mod live_coach;
mod milestones;
mod mode;
mod my_games;
mod new_game;
mod notices;
mod opening;
mod playing;
mod practice;
mod replay;
mod reviews;
mod screens;
mod settings;
mod sharing;
mod starter;
mod storing;
mod thinking;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub use action::{
    Action, AssistAction, DailyAction, GameAction, MyGamesAction, PracticeAction, ReplayAction, Setting,
    ShareAction,
};
pub use analysis::{AnalysisAction, AnalysisBoard, Values};
pub use autoplay::AutoplayStatus;
pub use bookmarks::MAX_BOOKMARKS;
pub use clock::Split;
pub use daily::ShownDay;
pub use demonstration::{Demonstration, ShownLine};
pub use event::{BoardChange, Effect, Event, Output, PasteAs, Time};
pub use hint::{Aid, Hint};
pub use lessons::LessonRun;
pub use live_coach::MarkedMove;
pub use milestones::Milestone;
pub use mode::Mode;
pub use notices::{Alert, Notice};
pub use practice::{Exercise, Practice};
pub use replay::Replay;
pub use reviews::ReviewProgress;
pub use screens::Screen;
pub use sharing::{Post, Subject};
pub use starter::StarterInput;
pub use thinking::{SolverFault, Ticket};

use crate::share::BrokenReplay;
use crate::store::{Document, GameId, Progress, Resumed, Settings};
use crate::{Board, Game, Record, Size};
use closing::Closing;
use games::Games;
use hint::HintState;
use live_coach::LiveCoach;
use milestones::Milestones;
use my_games::MyGames;
use notices::Notices;
use reviews::Reviews;
use screens::Screens;
use storing::Storing;
use thinking::Thinking;

/// What a controller begins with.
#[derive(Debug, Default)]
pub struct Start {
    pub resumed: Resumed,
    pub time: Time,
    /// Decides every deal and every new game's id, so it must differ from run to run.
    pub seed: u64,
    /// The address of the page that the game runs in, if others can reach it.
    pub page_address: Option<String>,
}

pub struct Controller {
    games: Games,
    mode: Mode,
    screens: Screens,
    settings: Document<Settings>,
    progress: Document<Progress>,
    hint: HintState,
    live_coach: LiveCoach,
    reviews: Reviews,
    /// Kept from one spell of autoplay to the next.
    autoplay_speed: usize,
    /// When the win that is still to be acknowledged was first shown.
    won_at: Duration,
    milestones: Milestones,
    shown_day: Option<ShownDay>,
    my_games: MyGames,
    broken_replay: Option<BrokenReplay>,
    chosen_size: Option<Size>,
    /// While the clock runs: when its reading was last put into the game's record.
    clock_recorded_at: Option<Duration>,
    notices: Notices,
    storing: Storing,
    thinking: Thinking,
    closing: Option<Closing>,
    is_looked_at: bool,
    /// Actions that came while the store was fetching the game that they are meant for.
    waiting_actions: VecDeque<Action>,
    page_address: Option<String>,
    time: Time,
    random: Xoshiro256PlusPlus,
    output: Output,
    /// The board that the changes reported so far lead to.
    reported_board: Board,
    revision: u64,
}

impl Controller {
    pub fn new(Start { resumed, time, seed, page_address }: Start) -> Self {
        let Resumed { current, previous, replaced_previous, bests, settings, progress, unreadable } = resumed;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut games = Games::new(deal(Size::default(), &mut random, time), bests);
        games.resume(current, previous, replaced_previous);
        let mut controller = Self {
            reported_board: *games.current().game().board(),
            games,
            mode: Mode::Playing,
            screens: Screens::default(),
            settings: Document::new(settings.unwrap_or_default()),
            progress: Document::new(progress.unwrap_or_default()),
            hint: HintState::None,
            live_coach: LiveCoach::default(),
            reviews: Reviews::default(),
            autoplay_speed: autoplay::FIRST_SPEED,
            won_at: time.since_start,
            milestones: Milestones::default(),
            shown_day: None,
            my_games: MyGames::default(),
            broken_replay: None,
            chosen_size: None,
            clock_recorded_at: None,
            notices: Notices::new(unreadable.into_iter().next().map(Alert::Unreadable)),
            storing: Storing::default(),
            thinking: Thinking::default(),
            closing: None,
            is_looked_at: true,
            waiting_actions: VecDeque::new(),
            page_address,
            time,
            random,
            output: Output::default(),
            revision: 0,
        };
        controller.start_or_stop_clock();
        controller
    }

    /// Applies what the player asked for. Actions always apply in the order that they came in.
    pub fn act(&mut self, action: Action) {
        self.waiting_actions.push_back(action);
        self.apply_waiting_actions();
    }

    /// Takes note of something that happened outside.
    pub fn receive(&mut self, event: Event) {
        match event {
            Event::TimePassed(time) => return self.set_time(time),
            Event::Stored(reply) => self.receive_reply(reply),
            Event::Answered(ticket, answer) => self.receive_answer(ticket, answer),
            Event::SolverLoading(share) => self.thinking.note_loading(share, self.time.since_start),
            Event::SolverFailed(fault) => self.give_up_on_solver(fault),
            Event::SolverWeakened => self.warn(Alert::SolverWeakened),
            Event::Opened(shared) => self.open_shared(shared),
            Event::SitePasted(text) => self.set_site(&text),
            Event::Copied => self.tell(Notice::Copied),
            Event::LanguageNotLoaded => self.warn(Alert::LanguageNotLoaded),
            Event::ClipboardFailed(cause) => self.warn(Alert::ClipboardFailed(cause)),
            Event::NoFileDialog => self.warn(Alert::NoFileDialog),
            Event::FileSaved(Ok(())) => self.tell(Notice::FileSaved),
            Event::FileSaved(Err(error)) => self.warn(Alert::FileNotSaved(error)),
            Event::LookedAt => self.catch_up_when_looked_at(),
            Event::LookedAway => self.save_when_looked_away(),
            Event::OtherWindowSaved => self.catch_up_with_other_window(),
            Event::SavesCrossed => self.games.doubt_storage(),
            Event::StorageNearlyFull(is_so) => self.notices.is_storage_nearly_full = is_so,
            Event::StorageMayBeCleared => self.warn(Alert::StorageMayBeCleared),
            Event::Recovered(backup) => self.recover(*backup),
            Event::CloseRequested => self.begin_closing(),
            Event::Ending => self.begin_ending(),
        }
        self.after_change();
        self.apply_waiting_actions();
    }

    /// Does what has fallen due, and hands over all that the front end has to do.
    ///
    /// Call it once after a frame's actions and events. A burst of moves then costs one save, and a
    /// player who acted in the frame takes the game back before autoplay moves in it.
    pub fn take_output(&mut self) -> Output {
        self.apply_waiting_actions();
        self.play_due_autoplay_moves();
        self.play_due_replay_moves();
        self.watch_solver();
        self.follow_wanted_review();
        self.ask_solver();
        self.carry_on_closing();
        self.send_request();
        mem::take(&mut self.output)
    }

    /// When, as [`Time::since_start`], something falls due without any action or event.
    pub fn next_wake(&self) -> Option<Duration> {
        let wakes = [
            self.mode.next_wake(),
            self.next_tick(),
            self.thinking.next_wake(),
            self.storing.next_wake(),
            self.closing.as_ref().and_then(Closing::next_wake),
            self.storing.patience_ends().filter(|_| !self.waiting_actions.is_empty()),
        ];
        wakes.into_iter().flatten().min()
    }

    /// Rises whenever anything that a screen can show may have changed.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub const fn time(&self) -> Time {
        self.time
    }

    fn set_time(&mut self, time: Time) {
        if time.today != self.time.today || self.next_tick().is_some_and(|tick| time.since_start >= tick) {
            self.revision += 1;
        }
        self.time = time;
    }

    fn apply_waiting_actions(&mut self) {
        while !self.storing.is_fetching_game(self.time.since_start)
            && let Some(action) = self.waiting_actions.pop_front()
        {
            self.apply(action);
        }
    }

    fn apply(&mut self, action: Action) {
        self.notices.expire(self.time.since_start);
        self.milestones.expire(self.time.since_start);
        let ended_autoplay = !action.leaves_autoplay_running() && self.end_autoplay();
        match action {
            Action::Move(direction) => self.move_in_mode(direction),
            Action::Undo => self.undo_in_mode(),
            Action::Redo => self.redo_in_mode(),
            Action::Show(screen) => self.show(screen),
            Action::Back if ended_autoplay => {}
            Action::Back => self.go_back_a_screen(),
            Action::Interrupt => {}
            Action::DismissAlert => self.dismiss_alert(),
            Action::QuitUnsaved => self.begin_ending(),
            Action::Game(action) => self.apply_to_game(action),
            Action::Daily(action) => self.apply_to_daily(action),
            Action::Assist(action) => self.apply_to_assist(action),
            Action::MyGames(action) => self.apply_to_my_games(action),
            Action::Replay(action) => self.apply_to_replay(action),
            Action::Practice(action) => self.apply_to_practice(action),
            Action::StartLesson(lesson) => self.start_lesson(lesson),
            Action::Analysis(action) => self.apply_to_analysis(action),
            Action::Share(action) => self.apply_to_sharing(action),
            Action::Set(setting) => self.apply_setting(setting),
        }
        self.after_change();
    }

    /// Brings up to date what follows from the rest, so that no feature has to remember to.
    fn after_change(&mut self) {
        self.follow_screens_in_my_games();
        self.follow_screens_in_importing();
        self.follow_screens_in_new_game();
        self.start_or_stop_clock();
        self.follow_screens_in_digests();
        if self.shown_position().board != self.reported_board {
            self.report(BoardChange::Replaced);
        }
        self.revision += 1;
    }

    /// Passes on a change that has been made to the board on screen.
    fn report(&mut self, change: BoardChange) {
        if !matches!(change, BoardChange::Blocked(_)) {
            // These were about the board as it was.
            self.hint = HintState::None;
            self.thinking.forget_failure();
        }
        self.milestones.follow(&change);
        if matches!(change, BoardChange::Replaced) {
            self.live_coach.forget_latest_moves();
        }
        self.reported_board = self.shown_position().board;
        self.output.board_changes.push(change);
        self.revision += 1;
    }

    fn cause(&mut self, effect: Effect) {
        self.output.effects.push(effect);
    }

    /// A record of `game` that begins now.
    fn record_of(&mut self, game: Game) -> Record {
        Record::begun(game, self.new_id(), self.time.since_1970)
    }

    fn new_id(&mut self) -> GameId {
        GameId(self.new_seed())
    }

    fn new_seed(&mut self) -> u64 {
        self.random.next_u64()
    }
}

fn deal(size: Size, random: &mut impl Rng, time: Time) -> Record {
    Record::begun(Game::new(size, random.next_u64()), GameId(random.next_u64()), time.since_1970)
}
