//! What every button is, whatever presses it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::Root;
use crate::app::action::Action;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub action: Action,
    pub enabled: bool,
    /// For one of several choices, whether it is the chosen one.
    pub chosen: Option<bool>,
    /// Takes the focus when its screen opens. On the playing screen, Enter presses it.
    pub is_default: bool,
    /// For a timeline, the move it stands at and the last one. Dragging across it seeks.
    pub timeline: Option<(usize, usize)>,
    pub fill: Color,
}

impl Control {
    pub const fn new(action: Action, fill: Color) -> Self {
        Self { action, enabled: true, chosen: None, is_default: false, timeline: None, fill }
    }

    pub const fn is_timeline(self) -> bool {
        self.timeline.is_some()
    }

    pub fn describe(self, node: &mut accesskit::Node) {
        node.add_action(accesskit::Action::Focus);
        node.add_action(accesskit::Action::Click);
        if !self.enabled {
            node.set_disabled();
        }
        if let Some(chosen) = self.chosen {
            node.set_toggled(chosen.into());
        }
        if let Some((at, last)) = self.timeline {
            node.set_numeric_value(at as f64);
            node.set_max_numeric_value(last as f64);
            node.add_action(accesskit::Action::Increment);
            node.add_action(accesskit::Action::Decrement);
        }
    }
}

/// The controls on screen. Places are in the window's logical pixels.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    all: Query<'w, 's, (&'static Control, &'static ComputedNode, &'static UiGlobalTransform)>,
    clips: Query<'w, 's, &'static CalculatedClip>,
    roots: Query<'w, 's, Entity, With<Root>>,
    children: Query<'w, 's, &'static Children>,
    window: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Controls<'_, '_> {
    pub fn get(&self, entity: Entity) -> Option<Control> {
        self.all.get(entity).ok().map(|(control, ..)| *control)
    }

    /// The enabled controls in reading order, which is also back to front.
    pub fn in_order(&self) -> impl Iterator<Item = (Entity, Control)> {
        let descendants = self.roots.iter().flat_map(|root| self.children.iter_descendants_depth_first(root));
        descendants
            .filter_map(|entity| Some((entity, self.get(entity)?)))
            .filter(|(_, control)| control.enabled)
    }

    pub fn bounds(&self, entity: Entity) -> Option<Rect> {
        let (_, node, transform) = self.all.get(entity).ok()?;
        Some(Rect::from_center_size(transform.translation / self.density(), node.size() / self.density()))
    }

    /// The frontmost control at `point` that is not scrolled out of sight.
    pub fn at(&self, point: Vec2) -> Option<(Entity, Control)> {
        let is_shown =
            |entity| self.clips.get(entity).map_or(true, |clip| clip.clip.contains(point * self.density()));
        let covers = |entity| self.bounds(entity).is_some_and(|bounds| bounds.contains(point));
        self.in_order().filter(|&(entity, _)| covers(entity) && is_shown(entity)).last()
    }

    fn density(&self) -> f32 {
        self.window.single().map_or(1.0, Window::scale_factor)
    }
}
