//! Shades the button under the pointer and rings the focused one.

use bevy::prelude::*;

use super::controls::{Control, Controls};
use super::focus::Focus;
use crate::app::input::pointer::Pointer;
use crate::app::theme::Theme;

pub fn follow_input(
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
