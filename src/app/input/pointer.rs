//! The mouse and fingers: taps press controls, and drags move tiles, scroll or slide.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use silk2048::Direction;
use silk2048::controller::{Action, Screen};
use silk2048::gesture::{Release, Swipe};

use super::Command;
use crate::app::ui::controls::Controls;
use crate::app::ui::focus::Focus;
use crate::app::ui::highlight::Pointing;
use crate::app::ui::scroll::Scroller;
use crate::app::ui::{Bindings, Device};

/// Touch ids count up from 0, so this one is free.
const MOUSE: u64 = u64::MAX;

/// The latest finger or button to go down, while it is down.
struct Contact {
    id: u64,
    began: Duration,
    last_place: Vec2,
    screen: Option<Screen>,
    control: Option<Entity>,
    drags: Dragged,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dragged {
    Tiles,
    List,
    Slider,
}

#[derive(Default)]
pub struct PointerState {
    swipe: Swipe,
    contact: Option<Contact>,
    mouse: Vec2,
}

#[derive(SystemParam)]
pub struct Pointers<'w, 's> {
    state: Local<'s, PointerState>,
    pointing: ResMut<'w, Pointing>,
    bindings: Res<'w, Bindings>,
    controls: Controls<'w, 's>,
    scroller: Scroller<'w, 's>,
    focus: Focus<'w, 's>,
    time: Res<'w, Time<Real>>,
    commands: MessageWriter<'w, Command>,
}

pub fn read(mut events: MessageReader<WindowEvent>, mut pointers: Pointers, mut device: ResMut<Device>) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                pointers.state.mouse = moved.position;
                pointers.pointing.hovering = Some(moved.position);
                pointers.drag(MOUSE, moved.position);
            }
            WindowEvent::CursorLeft(_) => pointers.pointing.hovering = None,
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                let place = pointers.state.mouse;
                if input.state.is_pressed() {
                    pointers.press(MOUSE, place)
                } else {
                    pointers.release(MOUSE, place)
                }
            }
            WindowEvent::TouchInput(touch) => {
                pointers.pointing.hovering = None;
                device.set_if_neq(Device::Touch);
                match touch.phase {
                    TouchPhase::Started => pointers.press(touch.id, touch.position),
                    TouchPhase::Moved => pointers.drag(touch.id, touch.position),
                    TouchPhase::Ended => pointers.release(touch.id, touch.position),
                    TouchPhase::Canceled => pointers.cancel(touch.id),
                }
            }
            // Their releases may never arrive.
            WindowEvent::WindowFocused(focus) if !focus.focused => pointers.forget_all(),
            _ => {}
        }
    }
    let PointerState { swipe, contact, .. } = &*pointers.state;
    let tapping = contact.as_ref().filter(|contact| swipe.tap_place(contact.id).is_some());
    pointers.pointing.pressed = tapping.and_then(|contact| contact.control);
}

impl Pointers<'_, '_> {
    fn press(&mut self, id: u64, at: Vec2) {
        let began = self.time.elapsed();
        self.state.swipe.press(id, at.into(), began);
        self.focus.set_ring_shown(false);
        self.scroller.hold();

        let under = self.controls.at(at);
        if under.is_none() {
            self.commands.write(Command::Act(Action::Interrupt));
        }
        let control = under.filter(|&control| self.controls.could_be_aimed_at(control, began));
        let drags = self.what_is_dragged(control, at);
        self.state.contact =
            Some(Contact { id, began, last_place: at, screen: self.bindings.screen, control, drags });
        if drags == Dragged::Slider {
            self.slide(control, at);
        }
    }

    fn what_is_dragged(&self, control: Option<Entity>, at: Vec2) -> Dragged {
        let list = self.scroller.overflowing_list().and_then(|list| self.controls.bounds(list));
        if control.and_then(|control| self.controls.get(control)?.slider).is_some() {
            Dragged::Slider
        } else if self.bindings.moves_tiles && !list.is_some_and(|list| list.contains(at)) {
            Dragged::Tiles
        } else {
            Dragged::List
        }
    }

    fn drag(&mut self, id: u64, at: Vec2) {
        let swiped = self.state.swipe.drag(id, at.into());
        let Some(contact) = self.state.contact.as_mut().filter(|contact| contact.id == id) else { return };
        let travel = at - std::mem::replace(&mut contact.last_place, at);
        let Contact { screen, control, drags, .. } = *contact;
        match drags {
            Dragged::Slider => self.slide(control, at),
            Dragged::List => self.scroller.drag(travel.y),
            Dragged::Tiles => {}
        }
        if let Some(direction) = swiped {
            self.swipe(direction, drags, screen);
        }
    }

    fn release(&mut self, id: u64, at: Vec2) {
        let release = self.state.swipe.release(id, at.into());
        let Some(contact) = self.state.contact.take_if(|contact| contact.id == id) else { return };
        self.scroller.let_go();
        match (release, contact.control) {
            (Some(Release::Swipe(direction)), _) => self.swipe(direction, contact.drags, contact.screen),
            (Some(Release::Tap(_)), Some(control)) if contact.drags != Dragged::Slider => {
                self.commands.write(Command::Press { control, aimed_at: Some(contact.began) });
            }
            _ => {}
        }
    }

    fn cancel(&mut self, id: u64) {
        self.state.swipe.cancel(id);
        self.state.contact.take_if(|contact| contact.id == id);
    }

    fn forget_all(&mut self) {
        self.state.swipe = Swipe::default();
        self.state.contact = None;
        self.pointing.hovering = None;
    }

    /// A list takes only the swipes that run along it.
    fn swipe(&mut self, direction: Direction, drags: Dragged, began_on: Option<Screen>) {
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        let is_for_tiles = drags == Dragged::Tiles || (drags == Dragged::List && is_sideways);
        if is_for_tiles && began_on == self.bindings.screen {
            self.commands.write(Command::Swipe(direction));
        }
    }

    fn slide(&mut self, control: Option<Entity>, at: Vec2) {
        let action = control.and_then(|control| {
            let (slider, track) = (self.controls.get(control)?.slider?, self.controls.bounds(control)?);
            Some(slider.drag_to((at.x - track.min.x) / track.width()))
        });
        self.commands.write_batch(action.map(Command::Act));
    }
}
