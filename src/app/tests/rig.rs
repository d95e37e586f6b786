//! Plays the parts of the window, the player and the platform.

use std::rc::Rc;
use std::time::Duration;

use bevy::a11y::AccessibilityNode;
use bevy::ecs::query::{QueryFilter, ReadOnlyQueryData, ReleaseStateQueryData};
use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowEvent, WindowResized};
use silk2048::share::Shared;
use silk2048::solver::Weights;
use silk2048::store::Store;
use silk2048::thinker::{Question, Thinker};
use silk2048::{Direction, Game, Record, Size};
use tempfile::TempDir;

use crate::app::action::Action;
use crate::app::platform::{Arrival, Errand, Surroundings};
use crate::app::play::Play;
use crate::app::replay::Shown;
use crate::app::saving::Vault;
use crate::app::screen::{Screen, Screens};
use crate::app::ui::Root;
use crate::app::ui::controls::Controls;
use crate::app::{GamePlugin, engine, open_at_start};

pub const FRAME: Duration = Duration::from_millis(16);
pub const TODAY: u64 = 20_261_231;

pub struct Rig {
    pub app: App,
    pub home: Rc<TempDir>,
    /// All that was asked of the platform, but for thinking.
    pub errands: Vec<Errand>,
    /// Whether the last frame asked for another.
    pub is_awake: bool,
    question: Option<Question>,
    thinker: Option<Thinker>,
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

impl Rig {
    pub fn playing(game: Game) -> Self {
        Self::start(Rc::new(tempfile::tempdir().unwrap()), Some(game))
    }

    pub fn start(home: Rc<TempDir>, game: Option<Game>) -> Self {
        let mut app = App::new();
        engine::add_core(&mut app, Window { resolution: (540, 750).into(), ..default() });
        engine::add_drawing(&mut app, WgpuSettings { backends: None, ..default() });
        app.insert_resource(Surroundings::new("en-GB".into(), |_| TODAY))
            .add_plugins(GamePlugin { store: Store::in_folder(home.path().join("data")) });
        if let Some(game) = game {
            open_at_start(&mut app, Shared::Start(Record::new(game)));
        }
        app.finish();
        app.cleanup();
        let mut rig = Self { app, home, errands: vec![], is_awake: true, question: None, thinker: None };
        rig.settle();
        rig
    }

    /// Quits, and starts again on the same folder.
    pub fn restarted(self) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::start(home, None)
    }

    pub fn frame_after(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        let world = self.app.world_mut();
        self.is_awake = world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0;
        for errand in world.resource_mut::<Messages<Errand>>().drain() {
            match errand {
                Errand::Think(question) => assert!(self.question.replace(question).is_none()),
                other => self.errands.push(other),
            }
        }
    }

    pub fn frame(&mut self) {
        self.frame_after(FRAME);
    }

    /// Runs frames for as long as the game asks for them, as the event loop would.
    pub fn settle(&mut self) {
        for _ in 0..200 {
            self.frame_after(Duration::from_millis(50));
            if !self.is_awake {
                return;
            }
            self.app.world_mut().resource_scope(|world, mut vault: Mut<Vault>| {
                vault.bypass_change_detection().store(world.resource_mut::<Play>().bypass_change_detection());
            });
        }
        panic!("the game never comes to rest");
    }

    /// Has the solver answer the open question, if there is one.
    pub fn think(&mut self) -> bool {
        let Some(question) = self.question.take() else { return false };
        let answer = self.thinker.get_or_insert_with(|| Thinker::new(Weights::built_in())).answer(question);
        self.arrive(Arrival::Answer(answer));
        true
    }

    pub fn arrive(&mut self, arrival: Arrival) {
        self.app.world_mut().write_message(arrival);
        self.frame();
    }

    pub fn act(&mut self, action: Action) {
        self.app.world_mut().write_message(action);
        self.frame();
    }

    pub fn window(&mut self) -> Entity {
        self.all::<Entity, With<PrimaryWindow>>()[0]
    }

    pub fn event(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Queues a key's event, with no frame.
    pub fn stroke(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window();
        self.event(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    }

    /// Queues a whole press.
    pub fn tap_key(&mut self, place: KeyCode, letter: &str) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.stroke(place, Key::Character(letter.into()), state);
        }
    }

    pub fn key(&mut self, place: KeyCode) {
        let name = format!("{place:?}").to_lowercase();
        self.tap_key(place, name.strip_prefix("key").or(name.strip_prefix("digit")).unwrap_or_default());
        self.frame();
    }

    /// Queues a finger's event, with no frame.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window();
        self.event(TouchInput { phase, position, window, force: None, id });
    }

    /// The middle of the first enabled control whose label starts so.
    pub fn place_of(&mut self, label: &str) -> Vec2 {
        let find = |In(label): In<String>, controls: Controls, nodes: Query<&AccessibilityNode>| {
            let is_named =
                |entity| nodes.get(entity).unwrap().label().is_some_and(|name| name.starts_with(&label));
            controls.bounds(controls.in_order().find(|&(entity, _)| is_named(entity))?.0)
        };
        let bounds = self.app.world_mut().run_system_once_with(find, label.to_owned()).unwrap();
        bounds.unwrap_or_else(|| panic!("no control {label:?} in {:?}", self.texts())).center()
    }

    pub fn press(&mut self, label: &str) {
        let place = self.place_of(label);
        self.touch(0, TouchPhase::Started, place);
        self.touch(0, TouchPhase::Ended, place);
        self.settle();
    }

    pub fn resize(&mut self, width: u32, height: u32, density: f32) {
        let (window, size) = (self.window(), uvec2(width, height).as_vec2());
        let world = self.app.world_mut();
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(density);
        resolution.set(size.x, size.y);
        world.write_message(WindowResized { window, width: size.x, height: size.y });
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn all<D: ReadOnlyQueryData + ReleaseStateQueryData, F: QueryFilter>(
        &mut self,
    ) -> Vec<D::Item<'_, 'static>> {
        let world = self.app.world_mut();
        world.query_filtered::<D, F>().iter(world).map(D::release_state).collect()
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        self.resource::<Play>().session.game()
    }

    /// The game whose board is on screen.
    pub fn shown(&mut self) -> Game {
        self.app.world_mut().run_system_once(|shown: Shown| shown.game().clone()).unwrap()
    }

    pub fn screen(&self) -> Screen {
        self.resource::<Screens>().top()
    }

    /// The screen's entities in reading order.
    pub fn views(&mut self) -> Vec<Entity> {
        let list = |root: Single<Entity, With<Root>>, children: Query<&Children>| {
            children.iter_descendants_depth_first(*root).collect::<Vec<_>>()
        };
        self.app.world_mut().run_system_once(list).unwrap()
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.views()
            .into_iter()
            .filter_map(|view| Some(self.app.world().get::<Text>(view)?.0.clone()))
            .collect()
    }

    pub fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn expect(&mut self, part: &str) {
        assert!(self.shows(part), "no {part:?} in {:?}", self.texts());
    }

    /// What was last put on the clipboard or in a file.
    pub fn sent(&mut self) -> String {
        match self.errands.pop() {
            Some(Errand::Copy(text) | Errand::SaveFile { text, .. }) => text,
            other => panic!("nothing was sent: {other:?}"),
        }
    }
}
