//! The one system that changes the board resource.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use silk2048::Direction;
use silk2048::controller::{Action, Controller, Event, Screen, Setting, ShareAction};
use silk2048::gesture::Shortcut;

use super::Command;
use crate::app::board::{BoardChanges, BoardResource, Calendar, Incoming, Outgoing};
use crate::app::screens::speech::Reading;
use crate::app::style::NextFrame;
use crate::app::ui::Bindings;
use crate::app::ui::controls::Controls;
use crate::app::ui::focus::Focus;
use crate::app::ui::scroll::Scroller;

/// How far an arrow key scrolls, in logical pixels, when there is no control to go to.
const SCROLL_STEP: f32 = 120.0;

pub fn apply_input(
    mut board: ResMut<BoardResource>,
    mut events: ResMut<Messages<Incoming>>,
    mut commands: MessageReader<Command>,
    mut waiting: Local<VecDeque<Command>>,
    mut page: OpenPage,
    (calendar, time): (Res<Calendar>, Res<Time<Real>>),
    mut changes: ResMut<BoardChanges>,
    mut effects: MessageWriter<Outgoing>,
    mut next_frame: ResMut<NextFrame>,
) {
    let controller: &mut Controller = board.bypass_change_detection();
    let revision = controller.revision();
    controller.receive(Event::TimePassed(calendar.time(time.elapsed())));
    for Incoming(event) in events.drain() {
        controller.receive(event);
    }

    waiting.extend(commands.read());
    let mut has_acted = false;
    while let Some(command) = waiting.pop_front_if(|command| page.can_answer(*command, controller, has_acted))
    {
        if let Some(action) = page.answer(command, controller) {
            controller.act(action);
            has_acted = true;
        }
    }
    if !waiting.is_empty() {
        next_frame.request();
    }

    let output = controller.take_output();
    changes.0 = output.board_changes;
    effects.write_batch(output.effects.into_iter().map(Outgoing));
    if controller.revision() != revision {
        board.set_changed();
    }
}

/// The page as it was last drawn, which says what a command means.
#[derive(SystemParam)]
pub struct OpenPage<'w, 's> {
    bindings: Res<'w, Bindings>,
    controls: Controls<'w, 's>,
    focus: Focus<'w, 's>,
    scroller: Scroller<'w, 's>,
    readings: MessageWriter<'w, Reading>,
}

impl OpenPage<'_, '_> {
    /// A command that depends on a page that is out of date waits one frame for the new one.
    /// Moves on the playing screen never do.
    fn can_answer(&self, command: Command, controller: &Controller, has_acted: bool) -> bool {
        let is_same_screen = self.bindings.screen == Some(controller.screen());
        match command {
            Command::Act(_) => true,
            Command::Press { .. }
            | Command::Shortcut(
                Shortcut::Confirm
                | Shortcut::NextControl
                | Shortcut::PreviousControl
                | Shortcut::Back
                | Shortcut::Digit(_),
            ) => is_same_screen && !has_acted,
            Command::Shortcut(_) | Command::Swipe(_) => is_same_screen,
        }
    }

    fn answer(&mut self, command: Command, controller: &Controller) -> Option<Action> {
        match command {
            Command::Act(action) => Some(action),
            Command::Swipe(direction) if self.bindings.moves_tiles => self.push(direction),
            Command::Swipe(_) => None,
            Command::Press { control, aimed_at } => {
                let was_there = aimed_at.is_none_or(|time| self.controls.could_be_aimed_at(control, time));
                was_there.then(|| self.press(control))?
            }
            Command::Shortcut(Shortcut::Push(direction)) => self.push(direction),
            Command::Shortcut(shortcut) => {
                self.bindings.action(shortcut).or_else(|| self.answer_on_any_page(shortcut, controller))
            }
        }
    }

    fn answer_on_any_page(&mut self, shortcut: Shortcut, controller: &Controller) -> Option<Action> {
        match shortcut {
            Shortcut::Confirm => {
                return self.focus.confirmed().map_or(Some(Action::Interrupt), |control| self.press(control));
            }
            Shortcut::Back => return Some(Action::Back),
            Shortcut::Help => return Some(Action::Show(Screen::Keys)),
            Shortcut::Mute => return Some(Action::Set(Setting::Muted(!controller.settings().muted))),
            Shortcut::Copy => return Some(Action::Share(ShareAction::CopyCode(None))),
            Shortcut::Paste => return Some(Action::Share(ShareAction::Paste)),
            Shortcut::NextControl => self.step_focus(true),
            Shortcut::PreviousControl => self.step_focus(false),
            Shortcut::PageUp => _ = self.scroller.scroll(2.0 * SCROLL_STEP),
            Shortcut::PageDown => _ = self.scroller.scroll(-2.0 * SCROLL_STEP),
            Shortcut::ReadNextCell(direction) => _ = self.readings.write(Reading::NextCell(direction)),
            Shortcut::Digit(0) => _ = self.readings.write(Reading::Board),
            Shortcut::Digit(row) => _ = self.readings.write(Reading::Row(usize::from(row) - 1)),
            _ => return Some(Action::Interrupt),
        }
        None
    }

    fn press(&mut self, entity: Entity) -> Option<Action> {
        let action = self.controls.get(entity).filter(|control| control.enabled)?.action;
        self.focus.set(entity);
        Some(action)
    }

    fn push(&mut self, direction: Direction) -> Option<Action> {
        let bound = self.bindings.action(Shortcut::Push(direction));
        if self.bindings.moves_tiles {
            self.focus.reset();
            return bound;
        }
        let focused = self.focus.ringed().and_then(|entity| self.controls.get(entity));
        if focused.is_none() && bound.is_some() {
            return bound;
        }
        let forward = matches!(direction, Direction::Right | Direction::Down);
        match (direction, focused.and_then(|control| control.slider)) {
            (Direction::Left | Direction::Right, Some(slider)) => return Some(slider.step(forward)),
            (Direction::Left | Direction::Right, None) => self.step_focus(forward),
            (Direction::Up | Direction::Down, _) => self.step_focus_by_row(direction),
        }
        None
    }

    fn step_focus(&mut self, forward: bool) {
        if let Some(next) = self.focus.next_in_order(forward) {
            self.focus.show(next);
        }
    }

    /// Scrolls first if the next control is far off or past the list, so that no text is skipped unread.
    fn step_focus_by_row(&mut self, direction: Direction) {
        let is_downward = direction == Direction::Down;
        let next = self.focus.next_toward(direction);
        let scrolls_first = next.is_none_or(|control| self.is_beyond_the_list(control, is_downward));
        if scrolls_first && self.scroller.scroll(if is_downward { -SCROLL_STEP } else { SCROLL_STEP }) {
            return;
        }
        match next {
            Some(next) => self.focus.show(next),
            None => self.step_focus(is_downward),
        }
    }

    fn is_beyond_the_list(&self, control: Entity, is_downward: bool) -> bool {
        let Some(list) = self.scroller.overflowing_list() else { return false };
        let Some((view, place)) = self.controls.bounds(list).zip(self.controls.bounds(control)) else {
            return false;
        };
        let reach = if self.controls.holds(list, control) { SCROLL_STEP } else { 0.0 };
        if is_downward {
            place.center().y > view.max.y + reach
        } else {
            place.center().y < view.min.y - reach
        }
    }
}
