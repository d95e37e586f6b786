//! What every button is, whatever presses it.

use bevy::a11y::ActionRequest;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::focus::Focus;
use super::mount::Root;
use crate::app::action::{Action, ReplayAction};
use crate::app::input::pointer::Pointer;
use crate::app::theme::Theme;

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

/// Shades the button under the pointer and rings the focused one.
pub fn style(
    mut commands: Commands,
    controls: Controls,
    mut looks: Query<(Entity, &Control, &mut BackgroundColor, Option<&Outline>)>,
    pointer: Res<Pointer>,
    focus: Focus,
    theme: Res<Theme>,
) {
    let hovered = pointer.hovering.filter(|_| pointer.grip.is_none()).and_then(|point| controls.at(point));
    let pressed = pointer.grip.as_ref().and_then(|grip| grip.on);
    for (entity, control, mut background, outline) in &mut looks {
        let is = |candidate: Option<(Entity, Control)>| candidate.is_some_and(|(found, _)| found == entity);
        let shade = match (is(pressed), is(hovered)) {
            _ if control.is_timeline() => 0.0,
            (true, _) => 0.16,
            (_, true) => 0.07,
            _ => 0.0,
        };
        let toward = if control.fill == theme.ink { theme.page } else { theme.ink };
        background.set_if_neq(BackgroundColor(control.fill.mix(&toward, shade)));

        // Around a graph, a close ring in the usual colour would pass for part of the line.
        let (offset, colour) = if control.is_timeline() { (3, theme.muted) } else { (1, theme.focus) };
        let ring = (focus.shown() == Some(entity)).then(|| Outline::new(px(2), px(offset), colour));
        match ring {
            _ if ring.as_ref() == outline => {}
            Some(ring) => _ = commands.entity(entity).insert(ring),
            None => _ = commands.entity(entity).remove::<Outline>(),
        }
    }
}

pub fn obey_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    controls: Controls,
    mut focus: Focus,
    mut actions: MessageWriter<Action>,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        let Some(control) = controls.get(entity) else { continue };
        match request.action {
            accesskit::Action::Focus => focus.show(entity),
            accesskit::Action::Click if control.enabled => _ = actions.write(control.action),
            accesskit::Action::Increment => _ = actions.write(Action::Replay(ReplayAction::Step(1))),
            accesskit::Action::Decrement => _ = actions.write(Action::Replay(ReplayAction::Step(-1))),
            _ => {}
        }
    }
}
