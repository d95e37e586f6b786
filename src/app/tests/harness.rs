//! Plays the parts of the window, the player and the platform.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use accesskit::{NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::ecs::query::{QueryFilter, ReadOnlyQueryData, ReleaseStateQueryData};
use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowEvent, WindowResized};
use silk2048::controller::{Action, Controller, Effect, Event, Replay, Screen, SolverFault, Start, Ticket};
use silk2048::review::Review;
use silk2048::share::Shared;
use silk2048::solver::Weights;
use silk2048::store::{self, Store};
use silk2048::thinker::{Question, SolverMove, Thinker};
use silk2048::{Direction, Game, Record, Size};
use tempfile::TempDir;

use crate::app::GamePlugin;
use crate::app::board::{BoardResource, Calendar, Incoming, Outgoing};
use crate::app::input::{self, Command};
use crate::app::platform::{Alarm, engine};
use crate::app::screens::post_text;
use crate::app::style::{Feedback, SystemPreferences};
use crate::app::ui::Root;
use crate::app::ui::controls::{AIMING_TIME, Control};

pub const FRAME: Duration = Duration::from_millis(16);
pub const TODAY: u64 = 20_261_231;
/// Right is safe, and left nearly always loses.
pub const BRINK: &str = "128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64";

pub struct Harness {
    pub app: App,
    home: Rc<TempDir>,
    store: Store,
    /// All that was asked of the platform, but for storing and thinking.
    pub effects: Vec<Effect>,
    pub feedback: Vec<Feedback>,
    /// Whether the last frame asked for another at once, and for one later.
    pub wants_frame: bool,
    pub alarm: Option<Duration>,
    is_storing: bool,
    question: Option<(Ticket, Question)>,
    thinker: Thinker,
}

pub fn dealt(side: usize, seed: u64) -> Game {
    Game::new(Size::new(side).unwrap(), seed)
}

pub fn set_up(board: &str) -> Game {
    Game::from_position(board.parse().unwrap(), 2).unwrap()
}

/// Goes round the four directions until the game is over or has `moves` moves.
pub fn circled(mut game: Game, moves: usize) -> Game {
    for direction in [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle() {
        if game.is_over() || game.moves_played() == moves {
            break;
        }
        game.play(direction);
    }
    game
}

/// Starting, and the passing of time.
impl Harness {
    pub fn playing(game: Game) -> Self {
        Self::start(Rc::new(tempfile::tempdir().unwrap()), Some(game))
    }

    fn start(home: Rc<TempDir>, game: Option<Game>) -> Self {
        let store = Store::in_folder(home.path().join("data"));
        let calendar = Calendar { now: store::now, date_of: |_| TODAY };
        let time = calendar.time(Duration::ZERO);
        let mut controller =
            Controller::new(Start { resumed: store.resume(), time, seed: store::now(), site: None });
        if let Some(game) = game {
            controller.receive(Event::Opened(Ok(Shared::Start(Record::new(game)))));
        }

        let mut app = App::new();
        engine::add_core(&mut app, Window { resolution: (540, 750).into(), ..default() });
        engine::add_drawing(&mut app, WgpuSettings { backends: None, ..default() });
        app.insert_resource(BoardResource::new(controller))
            .insert_resource(calendar)
            .insert_resource(SystemPreferences { language: "en-GB".into(), ..default() })
            .add_plugins((GamePlugin, input::window_plugin));
        app.finish();
        app.cleanup();
        let mut harness = Self {
            app,
            home,
            store,
            effects: Vec::new(),
            feedback: Vec::new(),
            wants_frame: true,
            alarm: None,
            is_storing: false,
            question: None,
            thinker: Thinker::new(Weights::built_in()),
        };
        harness.settle();
        harness
    }

    /// Quits, and starts again on the same folder.
    pub fn restarted(mut self) -> Self {
        self.settle();
        Self::start(self.home.clone(), None)
    }

    pub fn data_folder(&self) -> PathBuf {
        self.home.path().join("data")
    }

    pub fn frame_after(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        self.wants_frame = !self.drain::<RequestRedraw>().is_empty();
        self.alarm = self.drain::<Alarm>().last().map(|alarm| alarm.0);
        let feedback = self.drain();
        self.feedback.extend(feedback);
        self.is_storing = false;
        for Outgoing(effect) in self.drain() {
            match effect {
                Effect::Store(request) => {
                    self.app.world_mut().write_message(Incoming(Event::Stored(request.serve(&self.store))));
                    self.is_storing = true;
                }
                Effect::Think(ticket, question) => self.question = Some((ticket, question)),
                other => self.effects.push(other),
            }
        }
    }

    pub fn frame(&mut self) {
        self.frame_after(FRAME);
    }

    /// Runs frames for as long as the game asks for them, and then gives the player time to look.
    pub fn settle(&mut self) {
        for _ in 0..200 {
            self.frame_after(Duration::from_millis(50));
            if !self.wants_frame && !self.is_storing {
                return self.frame_after(AIMING_TIME);
            }
        }
        panic!("the game never comes to rest");
    }

    fn drain<M: Message>(&mut self) -> Vec<M> {
        self.app.world_mut().resource_mut::<Messages<M>>().drain().collect()
    }
}

/// The platform.
impl Harness {
    /// Has the real solver answer the open question, if there is one.
    pub fn think(&mut self) -> bool {
        let Some((ticket, question)) = self.question.take() else { return false };
        let answer = self.thinker.answer(question).unwrap();
        self.report(Event::Answered(ticket, Ok(answer)));
        true
    }

    /// Answers the open question in the solver's place.
    pub fn answer(&mut self, best: Direction, runner_up: Option<Direction>) {
        let (ticket, _) = self.question.take().expect("a question is open");
        self.report(Event::Answered(
            ticket,
            Ok(serde_json::to_string(&SolverMove { best, runner_up }).unwrap()),
        ));
    }

    pub fn fail_to_answer(&mut self, fault: SolverFault) {
        let (ticket, _) = self.question.take().expect("a question is open");
        self.report(Event::Answered(ticket, Err(fault)));
    }

    pub fn report(&mut self, event: Event) {
        self.app.world_mut().write_message(Incoming(event));
        self.frame();
    }

    pub fn paste(&mut self, text: &str) {
        self.report(Event::Opened(text.parse()));
        self.settle();
    }

    pub fn system(&mut self) -> Mut<'_, SystemPreferences> {
        self.app.world_mut().resource_mut()
    }

    pub fn resize(&mut self, width: u32, height: u32, density: f32) {
        let (window, size) = (self.window(), uvec2(width, height).as_vec2());
        let world = self.app.world_mut();
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(density);
        resolution.set(size.x, size.y);
        world.write_message(WindowResized { window, width: size.x, height: size.y });
    }

    /// What was last put on the clipboard or in a file.
    pub fn sent(&mut self) -> String {
        match self.effects.pop() {
            Some(Effect::Copy(text) | Effect::SaveFile { text, .. }) => text,
            Some(Effect::Share(post)) => post_text(&post, self.resource()),
            other => panic!("nothing was sent: {other:?}"),
        }
    }
}

/// The player. What is queued comes in the next frame.
impl Harness {
    pub fn queue(&mut self, action: Action) {
        self.app.world_mut().write_message(Command::Act(action));
    }

    pub fn act(&mut self, action: Action) {
        self.queue(action);
        self.frame();
    }

    pub fn show(&mut self, screen: Screen) {
        self.act(Action::Show(screen));
        self.settle();
    }

    pub fn window(&mut self) -> Entity {
        self.all::<Entity, With<PrimaryWindow>>()[0]
    }

    pub fn queue_event(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn queue_key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window();
        self.queue_event(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    }

    /// Queues a whole press.
    pub fn queue_key(&mut self, place: KeyCode, letter: &str) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.queue_key_event(place, Key::Character(letter.into()), state);
        }
    }

    /// Presses a key of a US keyboard.
    pub fn key(&mut self, place: KeyCode) {
        let name = format!("{place:?}").to_lowercase();
        self.queue_key(place, name.strip_prefix("key").or(name.strip_prefix("digit")).unwrap_or_default());
        self.frame();
    }

    pub fn queue_touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window();
        self.queue_event(TouchInput { phase, position, window, force: None, id });
    }

    pub fn queue_tap(&mut self, place: Vec2) {
        self.queue_touch(0, TouchPhase::Started, place);
        self.queue_touch(0, TouchPhase::Ended, place);
    }

    /// Looks, scrolls to the first control whose label starts so, and taps it.
    pub fn press(&mut self, label: &str) {
        self.settle();
        let control = self.control(label);
        self.request(accesskit::Action::Focus, control);
        self.settle();
        let place = self.place_of(label);
        self.queue_tap(place);
        self.settle();
    }

    /// Asks as a screen reader does.
    pub fn request(&mut self, action: accesskit::Action, view: Entity) {
        let request = accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(view.to_bits()),
            data: None,
        };
        self.app.world_mut().write_message(ActionRequest(request));
        self.frame();
    }
}

/// What there is to see.
impl Harness {
    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn all<D: ReadOnlyQueryData + ReleaseStateQueryData, F: QueryFilter>(
        &mut self,
    ) -> Vec<D::Item<'_, 'static>> {
        let world = self.app.world_mut();
        world.query_filtered::<D, F>().iter(world).map(D::release_state).collect()
    }

    pub fn controller(&self) -> &Controller {
        self.resource::<BoardResource>()
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        self.controller().game()
    }

    /// That of the game in the replay.
    pub fn review(&self) -> &Review {
        let replay: &Replay = self.controller().state().unwrap();
        self.controller().reviews().of(replay.record()).unwrap()
    }

    pub fn screen(&self) -> Screen {
        self.controller().screen()
    }

    /// The screen's entities in reading order.
    pub fn views(&mut self) -> Vec<Entity> {
        let list = |root: Single<Entity, With<Root>>, children: Query<&Children>| {
            children.iter_descendants_depth_first(*root).collect::<Vec<_>>()
        };
        self.app.world_mut().run_system_once(list).unwrap()
    }

    pub fn views_with(&mut self, role: Role) -> Vec<Entity> {
        let views = self.views();
        let has_role = |&view: &Entity| {
            self.app.world().get::<AccessibilityNode>(view).is_some_and(|node| node.role() == role)
        };
        views.into_iter().filter(has_role).collect()
    }

    /// What a screen reader calls a view.
    pub fn label(&self, view: Entity) -> String {
        let node = self.app.world().get::<AccessibilityNode>(view);
        node.and_then(|node| node.label().or(node.value())).unwrap_or_default().to_owned()
    }

    pub fn labels(&mut self, role: Role) -> Vec<String> {
        self.views_with(role).into_iter().map(|view| self.label(view)).collect()
    }

    /// What a screen reader was last told.
    pub fn said(&mut self) -> String {
        self.labels(Role::Status).concat()
    }

    pub fn focused(&self) -> Entity {
        self.resource::<InputFocus>().get().expect("something has the focus")
    }

    /// The first control whose label starts so.
    #[track_caller]
    pub fn control(&mut self, label: &str) -> Entity {
        let mut controls =
            self.views().into_iter().filter(|&view| self.app.world().get::<Control>(view).is_some());
        let found = controls.find(|&control| self.label(control).starts_with(label));
        found.unwrap_or_else(|| panic!("no control {label:?} in {:?}", self.texts()))
    }

    /// In physical pixels.
    pub fn bounds(&self, view: Entity) -> Rect {
        let world = self.app.world();
        let centre = world.get::<UiGlobalTransform>(view).unwrap().translation;
        Rect::from_center_size(centre, world.get::<ComputedNode>(view).unwrap().size())
    }

    /// The middle of that control, in logical pixels.
    pub fn place_of(&mut self, label: &str) -> Vec2 {
        let control = self.control(label);
        self.bounds(control).center() / self.all::<&Window, ()>()[0].scale_factor()
    }

    /// As they are read, without the marks that keep a line from wrapping.
    pub fn texts(&mut self) -> Vec<String> {
        let views = self.views();
        let world = self.app.world();
        let whole_text = |view| {
            let spans = world
                .get::<Children>(view)
                .into_iter()
                .flatten()
                .filter_map(|&span| world.get::<TextSpan>(span));
            Some(spans.fold(world.get::<Text>(view)?.0.clone(), |text, span| text + &span.0))
        };
        let as_read = |text: String| text.replace('\u{2005}', " ").replace('\u{2060}', "");
        views.into_iter().filter_map(whole_text).map(as_read).collect()
    }

    pub fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn expect(&mut self, part: &str) {
        assert!(self.shows(part), "no {part:?} in {:?}", self.texts());
    }
}
