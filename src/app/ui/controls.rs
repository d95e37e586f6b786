//! What every control is, whatever presses it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use silk2048::controller::Action;

use super::Root;

/// Nobody sees a control and aims at it in less than this. A press that comes sooner, such as the
/// second of a double tap, was meant for what was there before.
pub const AIMING_TIME: Duration = Duration::from_millis(300);
/// Of a control's own size. Gliding in moves it less than this.
const DISPLACED_SHARE: f32 = 0.6;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub action: Action,
    pub enabled: bool,
    /// For a switch or one of several choices, whether it is on.
    pub chosen: Option<bool>,
    /// Enter presses it while no other control has the focus.
    pub is_main: bool,
    pub slider: Option<Slider>,
}

/// A control that is dragged across or stepped along, from 0 to `last`.
#[derive(Clone, Copy, Debug)]
pub struct Slider {
    pub value: usize,
    pub last: usize,
    pub go_to: fn(usize) -> Action,
}

/// When a control came to where it is.
#[derive(Component)]
pub struct ShownSince {
    time: Duration,
    /// In physical pixels, once it has been laid out.
    centre: Option<Vec2>,
}

impl ShownSince {
    pub(super) const fn new(time: Duration) -> Self {
        Self { time, centre: None }
    }
}

/// A control that is pushed or scrolled into another's place is as new there as one that just appeared.
pub(super) fn note_displacement(
    mut controls: Query<(&mut ShownSince, &ComputedNode, &UiGlobalTransform)>,
    time: Res<Time<Real>>,
) {
    for (mut since, node, transform) in &mut controls {
        let centre = *since.centre.get_or_insert(transform.translation);
        let shift = (transform.translation - centre).abs();
        if shift.cmpgt(node.size() * DISPLACED_SHARE).any() {
            *since = ShownSince { time: time.elapsed(), centre: Some(transform.translation) };
        }
    }
}

impl Control {
    pub const fn new(action: Action) -> Self {
        Self { action, enabled: true, chosen: None, is_main: false, slider: None }
    }

    pub fn sliding(slider: Slider) -> Self {
        Self { slider: Some(slider), ..Self::new((slider.go_to)(slider.value)) }
    }

    pub(super) fn describe(&self, node: &mut accesskit::Node) {
        node.add_action(accesskit::Action::Focus);
        node.add_action(accesskit::Action::Click);
        if !self.enabled {
            node.set_disabled();
        }
        if let Some(chosen) = self.chosen {
            node.set_toggled(chosen.into());
        }
        if let Some(slider) = self.slider {
            node.set_numeric_value(slider.value as f64);
            node.set_max_numeric_value(slider.last as f64);
            node.add_action(accesskit::Action::Increment);
            node.add_action(accesskit::Action::Decrement);
        }
    }
}

impl Slider {
    pub fn step(self, forward: bool) -> Action {
        let value = if forward { self.value + 1 } else { self.value.saturating_sub(1) };
        (self.go_to)(value.min(self.last))
    }

    /// The action for a point between its start, 0, and its end, 1.
    pub fn drag_to(self, share: f32) -> Action {
        (self.go_to)((share.clamp(0.0, 1.0) * self.last as f32).round() as usize)
    }
}

/// Functions cannot be compared, but the control's action tells one `go_to` from another.
impl PartialEq for Slider {
    fn eq(&self, other: &Self) -> bool {
        (self.value, self.last) == (other.value, other.last)
    }
}

/// The controls on screen. Places are in the window's logical pixels.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    all: Query<'w, 's, (&'static Control, &'static ShownSince)>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    clips: Query<'w, 's, &'static CalculatedClip>,
    roots: Query<'w, 's, Entity, With<Root>>,
    children: Query<'w, 's, &'static Children>,
    window: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Controls<'_, '_> {
    pub fn get(&self, entity: Entity) -> Option<&Control> {
        self.all.get(entity).ok().map(|(control, _)| control)
    }

    /// The controls in reading order, which is also back to front.
    pub fn in_order(&self) -> impl Iterator<Item = (Entity, &Control)> {
        let views = self.roots.iter().flat_map(|root| self.children.iter_descendants_depth_first(root));
        views.filter_map(|entity| Some((entity, self.get(entity)?)))
    }

    pub fn enabled(&self) -> impl Iterator<Item = (Entity, &Control)> {
        self.in_order().filter(|(_, control)| control.enabled)
    }

    /// Whether a player who pressed at `time` can have been aiming at this control.
    pub fn could_be_aimed_at(&self, entity: Entity, time: Duration) -> bool {
        self.all.get(entity).is_ok_and(|(_, since)| since.time + AIMING_TIME <= time)
    }

    pub fn holds(&self, container: Entity, view: Entity) -> bool {
        self.children.iter_descendants(container).any(|held| held == view)
    }

    /// The place of any view.
    pub fn bounds(&self, entity: Entity) -> Option<Rect> {
        let (node, transform) = self.places.get(entity).ok()?;
        Some(Rect::from_center_size(transform.translation / self.density(), node.size() / self.density()))
    }

    /// The frontmost control at `point` that is not scrolled out of sight, enabled or not.
    pub fn at(&self, point: Vec2) -> Option<Entity> {
        let covers = |entity| self.bounds(entity).is_some_and(|bounds| bounds.contains(point));
        let is_clipped =
            |entity| self.clips.get(entity).is_ok_and(|by| !by.clip.contains(point * self.density()));
        self.in_order()
            .map(|(entity, _)| entity)
            .filter(|&entity| covers(entity) && !is_clipped(entity))
            .last()
    }

    fn density(&self) -> f32 {
        self.window.single().map_or(1.0, Window::scale_factor)
    }
}
