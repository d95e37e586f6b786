//! The mouse and fingers: taps press buttons, and drags move tiles, scroll or scrub.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use silk2048::gesture::{Release, Swipe};

use super::Device;
use crate::app::action::{Action, ReplayAction};
use crate::app::screen::{Screen, Screens};
use crate::app::ui::controls::{Control, Controls};
use crate::app::ui::focus::Focus;
use crate::app::ui::scroll::Scroller;

/// Touch ids count up from 0, so this one is free.
const MOUSE: u64 = u64::MAX;
/// A press that has dragged a list this far, in logical pixels, is no longer a press.
const SCROLL_SLOP: f32 = 8.0;

#[derive(Resource, Default)]
pub struct Pointer {
    /// Where the mouse is; none after a touch, which cannot hover.
    pub hovering: Option<Vec2>,
    pub grip: Option<Grip>,
    swipe: Swipe,
}

/// The first finger or button down.
pub struct Grip {
    id: u64,
    start: Vec2,
    last: Vec2,
    screen: Screen,
    /// The control it landed on, while letting go there would still press it.
    pub on: Option<(Entity, Control)>,
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct Hand<'w, 's> {
    pointer: ResMut<'w, Pointer>,
    controls: Controls<'w, 's>,
    screens: Res<'w, Screens>,
    scroller: Scroller<'w, 's>,
    focus: Focus<'w>,
    actions: MessageWriter<'w, Action>,
}

pub fn read(
    mut events: MessageReader<WindowEvent>,
    mut hand: Hand,
    mut device: ResMut<Device>,
    mut mouse: Local<Vec2>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *mouse = moved.position;
                hand.pointer.hovering = Some(*mouse);
                hand.drag(MOUSE, *mouse);
            }
            WindowEvent::CursorLeft(_) => hand.pointer.hovering = None,
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if input.state.is_pressed() { hand.press(MOUSE, *mouse) } else { hand.release(MOUSE, *mouse) }
            }
            WindowEvent::TouchInput(touch) => {
                hand.pointer.hovering = None;
                device.set_if_neq(Device::Touch);
                match touch.phase {
                    TouchPhase::Started => hand.press(touch.id, touch.position),
                    TouchPhase::Moved => hand.drag(touch.id, touch.position),
                    TouchPhase::Ended => hand.release(touch.id, touch.position),
                    TouchPhase::Canceled => {
                        hand.pointer.swipe.cancel(touch.id);
                        hand.pointer.grip.take_if(|grip| grip.id == touch.id);
                    }
                }
            }
            // Their releases may never arrive.
            WindowEvent::WindowFocused(focus) if !focus.focused => *hand.pointer = Pointer::default(),
            _ => {}
        }
    }
}

impl Hand<'_, '_> {
    fn press(&mut self, id: u64, at: Vec2) {
        self.pointer.swipe.press(id, at.into());
        if self.pointer.grip.as_ref().is_some_and(|grip| grip.id != id) {
            return;
        }
        self.focus.hide();
        self.scroller.stop();
        let on = self.controls.at(at);
        if on.is_none() {
            self.actions.write(Action::Interrupt);
        }
        self.pointer.grip = Some(Grip { id, start: at, last: at, screen: self.screens.top(), on });
        self.scrub(at);
    }

    fn drag(&mut self, id: u64, at: Vec2) {
        let swiped = self.pointer.swipe.drag(id, at.into());
        let Some(grip) = self.pointer.grip.as_mut().filter(|grip| grip.id == id) else { return };
        let travel = at - std::mem::replace(&mut grip.last, at);
        if grip.on.is_some_and(|(_, control)| control.is_timeline()) {
            self.scrub(at);
        } else if grip.screen != Screen::Play {
            grip.on.take_if(|_| (at.y - grip.start.y).abs() > SCROLL_SLOP);
            self.scroller.drag(travel.y);
        } else if let Some(direction) = swiped {
            grip.on = None;
            self.swiped(direction);
        }
    }

    fn release(&mut self, id: u64, at: Vec2) {
        let release = self.pointer.swipe.release(id, at.into());
        let Some(grip) = self.pointer.grip.take_if(|grip| grip.id == id) else { return };
        self.scroller.let_go();
        match (release, grip.on) {
            (Some(Release::Swipe(direction)), _) if grip.screen == Screen::Play => self.swiped(direction),
            // Still the same button: one that appeared under the finger was never pressed.
            (Some(Release::Tap(_)), Some((_, pressed))) if !pressed.is_timeline() => {
                let now_there =
                    self.controls.at(grip.start).filter(|(_, control)| control.action == pressed.action);
                self.actions.write_batch(now_there.map(|(_, control)| control.action));
            }
            _ => {}
        }
    }

    fn swiped(&mut self, direction: silk2048::Direction) {
        if self.screens.top() == Screen::Play {
            self.actions.write(Action::Push(direction));
        }
    }

    fn scrub(&mut self, at: Vec2) {
        let on =
            self.pointer.grip.as_ref().and_then(|grip| grip.on).filter(|(_, control)| control.is_timeline());
        if let Some(track) = on.and_then(|(entity, _)| self.controls.bounds(entity)) {
            self.actions.write(Action::Replay(ReplayAction::Scrub((at.x - track.min.x) / track.width())));
        }
    }
}
