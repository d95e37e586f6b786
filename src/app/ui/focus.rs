//! The one control that Enter presses, and how keys and gamepads move among controls.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use silk2048::Direction;

use super::controls::Controls;
use crate::app::action::Action;
use crate::app::screen::{Screen, Screens};

#[derive(SystemParam)]
pub struct Focus<'w> {
    focus: ResMut<'w, InputFocus>,
    visible: ResMut<'w, InputFocusVisible>,
}

impl Focus<'_> {
    /// The focused control, if its ring is shown. A pointer has no use for one.
    pub fn shown(&self) -> Option<Entity> {
        self.focus.get().filter(|_| self.visible.0)
    }

    pub fn show(&mut self, entity: Entity) {
        self.focus.set(entity, FocusCause::Navigated);
        self.visible.0 = true;
    }

    pub fn hide(&mut self) {
        self.visible.0 = false;
    }
}

/// Moving tiles puts the buttons out of mind, so that a later Enter does not press one by surprise.
pub fn clear(_: In<()>, mut focus: Focus) {
    focus.visible.0 = true;
    if focus.focus.get().is_some() {
        focus.focus.clear();
    }
}

pub fn confirmed(_: In<()>, mut focus: Focus, controls: Controls) -> Option<Action> {
    let focused = focus.shown().and_then(|entity| controls.get(entity));
    let default =
        || controls.in_order().map(|(_, control)| control).filter(|control| control.is_default).last();
    focus.visible.0 = true;
    focused.or_else(default).filter(|control| control.enabled).map(|control| control.action)
}

pub fn cycle(In(forward): In<bool>, mut focus: Focus, controls: Controls) {
    if let Some(next) = next_in_order(focus.shown(), forward, &controls) {
        focus.show(next);
    }
}

/// Steps the focus. On a timeline, left and right step through the game instead: that is returned.
pub fn push(In(direction): In<Direction>, mut focus: Focus, controls: Controls) -> Option<isize> {
    let forward = matches!(direction, Direction::Right | Direction::Down);
    let sideways = matches!(direction, Direction::Left | Direction::Right);
    let from = focus.focus.get()?;
    if sideways && controls.get(from)?.is_timeline() {
        return Some(if forward { 1 } else { -1 });
    }
    let in_next_row = (!sideways).then(|| nearest_in_next_row(from, forward, &controls)).flatten();
    let next = in_next_row.or_else(|| next_in_order(Some(from), forward, &controls))?;
    focus.show(if focus.visible.0 { next } else { from });
    None
}

fn next_in_order(from: Option<Entity>, forward: bool, controls: &Controls) -> Option<Entity> {
    let mut order: Vec<_> = controls.in_order().map(|(entity, _)| entity).collect();
    if !forward {
        order.reverse();
    }
    let after = order.iter().position(|&entity| Some(entity) == from).map_or(0, |index| index + 1);
    order.get(after).or(order.first()).copied()
}

fn nearest_in_next_row(from: Entity, downward: bool, controls: &Controls) -> Option<Entity> {
    let here = controls.bounds(from)?;
    let distance = |entity| {
        let there = controls.bounds(entity)?;
        let gap = if downward { there.min.y - here.max.y } else { here.min.y - there.max.y };
        (gap > -1.0).then(|| gap * 100.0 + (there.center().x - here.center().x).abs())
    };
    let candidates = controls.in_order().filter_map(|(entity, _)| Some((entity, distance(entity)?)));
    candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entity, _)| entity)
}

/// Gives a menu's default control the focus whenever the focused one has gone.
pub fn follow_screen(mut focus: Focus, controls: Controls, screens: Res<Screens>) {
    let focused = focus.focus.get();
    if focused.is_some_and(|entity| controls.get(entity).is_some()) {
        return;
    }
    let first = || controls.in_order().min_by_key(|(_, control)| !control.is_default);
    match (screens.top() != Screen::Play).then(first).flatten() {
        Some((entity, _)) => focus.focus.set(entity, FocusCause::Navigated),
        None if focused.is_some() => focus.focus.clear(),
        None => {}
    }
}
