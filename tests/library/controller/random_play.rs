//! Two windows take random actions on storage that is slow and fails at random.
//!
//! The test keeps its own account of what was played, from the moves that it sees on screen, and holds
//! the controller and the store to it after every step.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use silk2048::controller::{
    Action, AssistAction, BoardChange, Event, GameAction, GameNotice, LearnAction, MyGames, MyGamesAction,
    Notice, Screen, Setting, ShareAction,
};
use silk2048::learn;
use silk2048::store::GameId;
use silk2048::thinker::{BestMove, Question, SolverMove};
use silk2048::{Direction, Game, Origin, Position, Record, Size, share};

use super::memory::Memory;
use super::window::{GO_BACK, NEW_GAME, Window, play_daily, reset_wall_clock};
use crate::support::{any_direction, cases, size};

/// A move after fewer undos than this replaces the undone moves, as the manual says.
const LONG_UNDO: usize = 5;

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    Repeat(Action, usize),
    Moves(Vec<Direction>),
    Resume(Index),
    Delete(Index),
    DeleteAndUndo(Index),
    PasteNonsense,
    OpenOwnLink,
    BackUp,
    Restore,
    ServeRequest,
    AnswerQuestion,
    Wait(u64),
    LookAt,
    LookAway,
    HearOfOtherWindow,
    FillStorageAfter(usize),
    BlockStorage,
    RepairStorage,
    Reload,
    Crash,
}

fn any_step() -> impl Strategy<Value = Step> {
    let actions = vec![
        NEW_GAME,
        Action::Game(GameAction::New(Some(size(2)))),
        Action::Game(GameAction::New(Some(size(3)))),
        play_daily(),
        GO_BACK,
        Action::Back,
        Action::Show(Screen::Play),
        Action::Assist(AssistAction::Hint),
        Action::Assist(AssistAction::ToggleAutoplay),
        Action::Assist(AssistAction::Accept),
        Action::OpenReplay(None),
        Action::PlayOnFromHere,
        Action::OpenReview(None),
        Action::Learn(LearnAction::Practice),
        Action::Learn(LearnAction::PlayOn),
        Action::Learn(LearnAction::Lesson(learn::Step::BuildChain)),
        Action::Learn(LearnAction::Drill(learn::Step::FillRow)),
        Action::Learn(LearnAction::Puzzles),
        Action::Set(Setting::LiveCoach(true)),
        Action::Assist(AssistAction::TakeBackMarkedMove),
        Action::Set(Setting::Muted(true)),
        Action::Set(Setting::Clock(true)),
        Action::Analyse,
        Action::PlayFromHere,
    ];
    let plain_steps = vec![
        Step::OpenOwnLink,
        Step::PasteNonsense,
        Step::BackUp,
        Step::Restore,
        Step::AnswerQuestion,
        Step::LookAt,
        Step::LookAway,
        Step::HearOfOtherWindow,
        Step::BlockStorage,
        Step::RepairStorage,
        Step::RepairStorage,
        Step::Reload,
    ];
    prop_oneof![
        16 => prop::collection::vec(any_direction(), 1..12).prop_map(Step::Moves),
        14 => select(actions).prop_map(Step::Act),
        16 => select(plain_steps),
        16 => Just(Step::ServeRequest),
        6 => (select(vec![Action::Undo, Action::Undo, Action::Redo]), 1..9_usize)
            .prop_map(|(action, times)| Step::Repeat(action, times)),
        4 => (0..3000_u64).prop_map(Step::Wait),
        3 => any::<Index>().prop_map(Step::Resume),
        2 => (0..4_usize).prop_map(Step::FillStorageAfter),
        1 => any::<Index>().prop_map(Step::Delete),
        1 => any::<Index>().prop_map(Step::DeleteAndUndo),
        1 => Just(Step::Crash),
    ]
}

/// Moves that were played from a start.
#[derive(Clone, Debug, PartialEq)]
struct Line {
    start: Position,
    seed: u64,
    moves: Vec<Direction>,
}

impl Line {
    fn of(game: &Game) -> Self {
        Self { start: game.start(), seed: game.seed(), moves: game.moves().collect() }
    }

    fn is_in(&self, other: &Self) -> bool {
        (self.start, self.seed) == (other.start, other.seed) && other.moves.starts_with(&self.moves)
    }

    fn is_in_any(&self, records: &[Record]) -> bool {
        records.iter().any(|record| self.is_in(&Self::of(record.game())))
    }
}

/// What the player has been seen to achieve in one deal before any help. No later play may take it away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Achieved {
    score: u64,
    is_won: bool,
    is_over: bool,
}

struct World {
    memory: Memory,
    windows: [Window; 2],
    played: Vec<Line>,
    /// By the deal's seed, which no two games share.
    achieved: BTreeMap<u64, Achieved>,
    /// Seeds of games that a deletion or a crash may rightly have cut short.
    disturbed: BTreeSet<u64>,
    backup: Option<String>,
}

fn slow_window(memory: &Memory) -> Window {
    let mut window = Window::open(memory);
    window.is_store_slow = true;
    window
}

fn is_own(record: &Record) -> bool {
    record.origin() == Origin::Fresh && !record.aids().hints && !record.aids().autoplay
}

impl World {
    fn new() -> Self {
        reset_wall_clock();
        let memory = Memory::default();
        let windows = [(); 2].map(|()| slow_window(&memory));
        let (played, achieved, disturbed) = Default::default();
        Self { memory, windows, played, achieved, disturbed, backup: None }
    }

    fn take(&mut self, side: usize, step: Step) {
        self.watch(side, |window| window.pass(Duration::from_millis(50)));
        match step {
            Step::Act(action) => self.act(side, action),
            Step::Repeat(action, times) => self.repeat(side, action, times),
            Step::Moves(moves) => {
                moves.into_iter().for_each(|direction| self.act(side, Action::Move(direction)))
            }
            Step::Resume(index) => {
                if let Some((id, _)) = self.pick_listed_game(side, index) {
                    self.act(side, Action::MyGames(MyGamesAction::Resume(id)));
                }
            }
            Step::Delete(index) => {
                if let Some((id, seed)) = self.pick_listed_game(side, index) {
                    self.played.retain(|line| line.seed != seed);
                    self.disturbed.insert(seed);
                    self.delete(side, id);
                }
            }
            Step::DeleteAndUndo(index) => self.delete_and_undo(side, index),
            Step::PasteNonsense => self.paste_nonsense(side),
            Step::OpenOwnLink => {
                let code = share::code(self.windows[1 - side].record());
                self.watch(side, |window| window.paste(&code));
            }
            Step::BackUp => self.back_up(side),
            Step::Restore => {
                if let Some(backup) = self.backup.clone() {
                    self.watch(side, |window| window.paste(&backup));
                }
            }
            Step::ServeRequest => _ = self.watch(side, Window::serve),
            Step::AnswerQuestion => self.watch(side, answer_with_any_move),
            Step::Wait(millis) => self.watch(side, |window| window.pass(Duration::from_millis(millis))),
            Step::LookAt => self.watch(side, |window| window.receive(Event::LookedAt)),
            Step::LookAway => self.watch(side, |window| window.receive(Event::LookedAway)),
            Step::HearOfOtherWindow => {
                self.watch(side, |window| window.receive(Event::OtherWindowSaved { has_crossed: false }))
            }
            Step::FillStorageAfter(writes) => self.memory.fill_after(writes),
            Step::BlockStorage => self.memory.block(),
            Step::RepairStorage => self.memory.repair(),
            Step::Reload => self.reload(side),
            Step::Crash => self.crash(side),
        }
    }

    /// Lets a fetch finish first, so that the action applies at once and can be watched alone.
    fn act(&mut self, side: usize, action: Action) {
        let revision = self.windows[side].revision();
        self.watch(side, |window| window.act(Action::DismissAlert));
        if self.windows[side].revision() == revision {
            self.serve_all(side);
        }
        self.watch(side, |window| window.act(action));
    }

    /// A run of presses may lead into another game, but must leave that as it was.
    fn repeat(&mut self, side: usize, action: Action, times: usize) {
        self.serve_all(side);
        let play = self.windows[side].play();
        let (seed, previous) = (play.game().seed(), play.previous_game().cloned());
        (0..times).for_each(|_| self.watch(side, |window| window.act(action)));
        if self.windows[side].game().seed() != seed {
            assert_eq!(Some(self.windows[side].game()), previous.as_ref());
        }
    }

    /// Says whether the game is called deleted, which a restart must then bear out.
    fn delete(&mut self, side: usize, id: GameId) -> bool {
        let deletions = |world: &Self| world.windows[side].my_games().deletions();
        let before = deletions(self);
        self.act(side, Action::MyGames(MyGamesAction::Delete(id)));
        self.serve_all(side);
        let is_called_deleted = deletions(self) > before;
        assert!(!is_called_deleted || !self.memory.has_game(id));
        is_called_deleted
    }

    fn delete_and_undo(&mut self, side: usize, index: Index) {
        let Some((id, seed)) = self.pick_listed_game(side, index) else { return };
        let was_stored = self.memory.has_game(id);
        if !self.delete(side, id) {
            return;
        }
        self.paste_nonsense(side);
        self.act(side, Action::Undo);
        self.serve_all(side);
        if self.windows[side].notice() == Some(&Notice::GameBroughtBack) {
            assert!(!was_stored || self.memory.has_game(id));
        } else {
            assert!(self.windows[side].alert().is_some());
            self.played.retain(|line| line.seed != seed);
            self.disturbed.insert(seed);
        }
    }

    /// An action that fails changes nothing.
    fn paste_nonsense(&mut self, side: usize) {
        self.serve_all(side);
        let state = |world: &Self| {
            let window = &world.windows[side];
            let deletions = window.state::<MyGames>().map(MyGames::deletions);
            (window.record().clone(), window.screen(), deletions, world.memory.contents().entries.clone())
        };
        let before = state(self);
        self.watch(side, |window| window.paste("hello there"));
        self.serve_all(side);
        assert_eq!(state(self), before);
    }

    fn serve_all(&mut self, side: usize) {
        while self.watch(side, Window::serve) {}
    }

    /// Does something to a window, and takes note of any move that it then makes in its game.
    fn watch<T>(&mut self, side: usize, act: impl FnOnce(&mut Window) -> T) -> T {
        let window = &mut self.windows[side];
        let before = window.game().clone();
        window.board_changes.clear();
        let outcome = act(window);
        let has_moved = window.board_changes.iter().any(|change| matches!(change, BoardChange::Moved(_)));
        if !has_moved || window.screen() != Screen::Play {
            return outcome;
        }

        let (old_line, new_line) = (Line::of(&before), Line::of(window.game()));
        if before.moves_ahead() < LONG_UNDO && !old_line.is_in(&new_line) {
            for line in self.played.iter_mut().filter(|line| line.is_in(&old_line)) {
                line.moves.truncate(before.moves_played());
            }
        }
        self.played.retain(|line| !line.moves.is_empty() && !line.is_in(&new_line));
        self.played.push(new_line);
        if is_own(window.record()) {
            let achieved = self.achieved.entry(window.game().seed()).or_default();
            achieved.score = achieved.score.max(window.game().score());
            achieved.is_won |= window.game().is_won();
            achieved.is_over |= window.game().is_over();
        }
        outcome
    }

    fn pick_listed_game(&mut self, side: usize, index: Index) -> Option<(GameId, u64)> {
        self.serve_all(side);
        self.act(side, Action::Show(Screen::MyGames));
        self.serve_all(side);
        let listed: Vec<_> = self.windows[side].listed_games().map(|game| (game.id, game.seed)).collect();
        (!listed.is_empty()).then(|| *index.get(&listed))
    }

    /// A backup must hold all that was played, but for what only the other window has or storage hides.
    fn back_up(&mut self, side: usize) {
        self.act(side, Action::Share(ShareAction::BackUp));
        self.serve_all(side);
        let backup = self.windows[side].sent();
        let mut known = [records_in(&backup), unsaved_in(&self.windows[1 - side])].concat();
        if self.memory.contents().is_blocked {
            known.extend(self.memory.records());
        }
        assert_all_in(&self.played, &known, "a backup");
        self.backup = Some(backup);
    }

    fn reload(&mut self, side: usize) {
        self.watch(side, |window| window.receive(Event::Ending));
        self.serve_all(side);
        let unsaved = self.windows[side].unsaved().map(|backup| backup.to_string());
        self.windows[side] = slow_window(&self.memory);
        if let Some(text) = unsaved {
            self.windows[side].receive(Event::Recovered(Box::new(text.parse().unwrap())));
        }
    }

    /// Only what the window itself called unsaved may go with it.
    fn crash(&mut self, side: usize) {
        let unsaved = unsaved_in(&self.windows[side]);
        self.played.retain(|line| !line.is_in_any(&unsaved));
        self.disturbed.extend(unsaved.iter().map(|record| record.game().seed()));
        self.windows[side] = slow_window(&self.memory);
    }

    fn check_nothing_is_lost_or_wrongly_called_saved(&self) {
        let stored = self.memory.records();
        let not_stored: Vec<_> =
            self.played.iter().filter(|line| !line.is_in_any(&stored)).cloned().collect();
        if not_stored.is_empty() {
            return;
        }
        let owing = self.windows.iter().filter(|window| !window.is_all_saved());
        assert_all_in(
            &not_stored,
            &owing.flat_map(unsaved_in).collect::<Vec<_>>(),
            "storage or an owed save",
        );

        for (side, window) in self.windows.iter().enumerate() {
            if matches!(window.game_notice(), Some(GameNotice::LastGameKept | GameNotice::UndoneMovesKept)) {
                let kept = Line::of(window.play().previous_game().unwrap());
                // Unless it is stored, the line must have been played again after the promise.
                let played_again =
                    [unsaved_in(&self.windows[1 - side]), vec![window.record().clone()]].concat();
                assert!(
                    !not_stored.contains(&kept) || kept.is_in_any(&played_again),
                    "called kept: {kept:?}"
                );
            }
        }
    }

    fn check_statistics_agree_with_the_games(&self) {
        let stored = self.memory.records();
        let mut window = Window::open(&self.memory);
        window.act(Action::Show(Screen::Progress));
        for size in [2, 3, 4].map(size) {
            window.act(Action::ChooseSize(size));
            let counted = &window.statistics().games;
            let mut seeds: Vec<_> = counted.iter().map(|game| game.best_line.seed).collect();
            seeds.sort_unstable();
            assert_eq!(seeds, begun_deals(&stored, size));

            for game in counted.iter().filter(|game| !self.disturbed.contains(&game.best_line.seed)) {
                let achieved = self.achieved.get(&game.best_line.seed).copied().unwrap_or_default();
                assert_eq!(
                    Achieved { score: game.score, is_won: game.is_won, is_over: game.is_over },
                    achieved
                );
                assert!(window.play().bests().on(size) >= achieved.score);
            }
        }
    }
}

/// The seeds, in order, of the deals on `size` that were begun.
fn begun_deals(stored: &[Record], size: Size) -> Vec<u64> {
    let is_deal = |record: &&Record| record.origin() == Origin::Fresh && record.game().moves().count() > 0;
    let deals = stored.iter().filter(is_deal).filter(|record| record.game().board().size() == size);
    deals.map(|record| record.game().seed()).collect::<BTreeSet<_>>().into_iter().collect()
}

fn assert_all_in(lines: &[Line], records: &[Record], place: &str) {
    for line in lines {
        assert!(line.is_in_any(records), "missing from {place}: {line:?}");
    }
}

fn unsaved_in(window: &Window) -> Vec<Record> {
    window.unsaved().map(|backup| records_in(&backup.to_string())).unwrap_or_default()
}

fn records_in(backup: &str) -> Vec<Record> {
    let elsewhere = Memory::default();
    elsewhere.store().restore(&backup.parse().unwrap());
    elsewhere.records()
}

/// Stands in for the solver, whose strength is not what is tested here.
fn answer_with_any_move(window: &mut Window) {
    if let Some((_, Question::BestMove(BestMove(board)))) = window.question {
        let legal = Direction::ALL.into_iter().find(|&direction| board.slide(direction).is_some());
        window.answer(legal.map(|best| SolverMove { best, runner_up: None }));
    } else if !matches!(window.question, Some((_, Question::PlayOn(_)))) {
        window.think();
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn nothing_played_is_lost_or_called_saved_early_and_statistics_agree_with_the_games(
        steps in prop::collection::vec((0..2_usize, any_step()), 1..120),
    ) {
        let mut world = World::new();
        for (side, step) in steps {
            world.take(side, step);
            world.check_nothing_is_lost_or_wrongly_called_saved();
        }

        world.memory.repair();
        for side in 0..2 {
            world.watch(side, |window| window.receive(Event::CloseRequested));
            world.serve_all(side);
            prop_assert!(world.windows[side].is_all_saved());
        }
        assert_all_in(&world.played, &world.memory.records(), "storage");
        world.check_statistics_agree_with_the_games();
    }
}
