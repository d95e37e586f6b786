//! The one view that has the focus, and how keys and gamepads move it among the controls.

use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use silk2048::Direction;

use super::controls::Controls;

/// The page's heading or its board, which has the focus until a control takes it.
#[derive(Component)]
pub struct FirstFocus;

#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    visible: ResMut<'w, InputFocusVisible>,
    first: Query<'w, 's, Entity, With<FirstFocus>>,
    controls: Controls<'w, 's>,
}

impl Focus<'_, '_> {
    pub fn get(&self) -> Option<Entity> {
        self.focus.get()
    }

    /// The focused control, if its ring is shown. A pointer has no use for one.
    pub fn ringed(&self) -> Option<Entity> {
        self.focus.get().filter(|&entity| self.visible.0 && self.controls.get(entity).is_some())
    }

    pub fn set(&mut self, entity: Entity) {
        if self.focus.get() != Some(entity) {
            self.focus.set(entity, FocusCause::Navigated);
        }
    }

    pub fn set_ring_shown(&mut self, is_shown: bool) {
        self.visible.0 = is_shown;
    }

    /// Focuses a control with its ring shown.
    pub fn show(&mut self, entity: Entity) {
        self.set(entity);
        self.set_ring_shown(true);
    }

    /// Takes the focus off the controls, so that a later Enter does not press one by surprise.
    pub fn reset(&mut self) {
        if let Some(first) = self.first.iter().next() {
            self.set(first);
        }
    }

    /// The control that Enter presses.
    pub fn confirmed(&self) -> Option<Entity> {
        let main = || self.controls.enabled().find(|(_, control)| control.is_main);
        self.ringed().or_else(|| main().map(|(entity, _)| entity))
    }

    /// The enabled control after or before the focused one in reading order, going round at the end.
    pub fn next_in_order(&self, forward: bool) -> Option<Entity> {
        let mut order: Vec<_> = self.controls.in_order().collect();
        if !forward {
            order.reverse();
        }
        let here = order.iter().position(|&(entity, _)| Some(entity) == self.ringed());
        order.rotate_left(here.map_or(0, |index| index + 1));
        order.into_iter().find(|(_, control)| control.enabled).map(|(entity, _)| entity)
    }

    /// The nearest enabled control above or below the focus. None at the page's top or bottom.
    pub fn next_toward(&self, direction: Direction) -> Option<Entity> {
        let here = self.controls.bounds(self.ringed().or_else(|| self.first.iter().next())?)?;
        let distance = |entity| {
            let there = self.controls.bounds(entity)?;
            let gap = match direction {
                Direction::Down => there.min.y - here.max.y,
                _ => here.min.y - there.max.y,
            };
            let sideways_gap = (there.min.x - here.max.x).max(here.min.x - there.max.x).max(0.0);
            let misalignment = (there.min.x - here.min.x).abs();
            // Controls that share a row overlap by far more than rounding does.
            (gap > -here.height() / 2.0).then_some(gap + sideways_gap / 5.0 + misalignment / 100.0)
        };
        let others = self.controls.enabled().filter(|&(entity, _)| Some(entity) != self.ringed());
        let candidates = others.filter_map(|(entity, _)| Some((entity, distance(entity)?)));
        candidates.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(entity, _)| entity)
    }
}

/// When the focused view goes, the focus returns to the start of the page.
pub fn keep_on_page(mut focus: Focus, views: Query<&AccessibilityNode>) {
    let has_meaning =
        |entity| views.get(entity).is_ok_and(|node| node.supports_action(accesskit::Action::Focus));
    if !focus.get().is_some_and(has_meaning) {
        focus.reset();
    }
}
