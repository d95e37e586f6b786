//! A page that the player comes back to is as it was left: scrolled as far, with the same focus.

use bevy::prelude::*;
use silk2048::controller::{Action, Screen};

use super::Bindings;
use super::controls::Controls;
use super::focus::Focus;
use super::scroll::Scroller;

pub struct Place {
    screen: Option<Screen>,
    scrolled: f32,
    /// A control is known by its action, since its entity does not outlast its page.
    focused: Option<Action>,
}

/// `trail` holds the open page's place last, and before it those of the pages that led there.
pub fn follow_page(
    bindings: Res<Bindings>,
    controls: Controls,
    mut focus: Focus,
    mut scroller: Scroller,
    mut trail: Local<Vec<Place>>,
) {
    match trail.iter().position(|place| place.screen == bindings.screen) {
        Some(depth) if depth + 1 == trail.len() => {
            let place = &mut trail[depth];
            place.scrolled = scroller.position();
            place.focused = focus.get().and_then(|entity| Some(controls.get(entity)?.action));
        }
        Some(depth) => {
            trail.truncate(depth + 1);
            let place = &trail[depth];
            scroller.jump_to(place.scrolled);
            let focused = controls.enabled().find(|(_, control)| Some(control.action) == place.focused);
            match focused.filter(|_| !bindings.moves_tiles) {
                Some((entity, _)) => focus.set(entity),
                None => focus.reset(),
            }
        }
        None => {
            trail.push(Place { screen: bindings.screen, scrolled: 0.0, focused: None });
            scroller.jump_to(0.0);
            focus.reset();
        }
    }
}
