//! Scrolls the one list that a page has.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui::UiSystems;
use silk2048::look::layout::GAP;

use super::Bindings;
use crate::app::style::NextFrame;

/// The share of a fling's speed that is left after a second.
const FLING_DECAY: f32 = 0.02;
/// In logical pixels a second.
const FLING_STOP: f32 = 20.0;
/// Kept in view around the focused control, so that the label above a row of choices shows too.
const FOCUS_MARGIN: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fling>()
        .init_resource::<NeededHeight>()
        .add_systems(PostUpdate, (reveal_focus, measure_need).after(UiSystems::Layout));
}

/// What the page needed under its board when it was last laid out, to show whole the cards that it asks that for.
#[derive(Resource, Default, PartialEq)]
pub struct NeededHeight(pub f32);

#[derive(Resource, Default)]
pub struct Fling {
    speed: f32,
    dragged_this_frame: f32,
    is_held: bool,
}

#[derive(SystemParam)]
pub struct Scroller<'w, 's> {
    nodes: Query<'w, 's, (Entity, &'static Node, &'static ComputedNode, &'static mut ScrollPosition)>,
    fling: ResMut<'w, Fling>,
    scale: Res<'w, UiScale>,
}

pub fn is_list(node: &Node) -> bool {
    node.overflow.y == OverflowAxis::Scroll
}

/// How far a list can be scrolled, in UI pixels.
fn furthest(list: &ComputedNode) -> f32 {
    ((list.content_size().y - list.size().y) * list.inverse_scale_factor()).max(0.0)
}

impl Scroller<'_, '_> {
    /// The list, if it is too long for its place.
    pub fn overflowing_list(&self) -> Option<Entity> {
        let mut lists = self.nodes.iter().filter(|(_, node, ..)| is_list(node));
        lists.find(|(_, _, computed, _)| furthest(computed) > 1.0).map(|(entity, ..)| entity)
    }

    pub fn position(&self) -> f32 {
        self.nodes.iter().find(|(_, node, ..)| is_list(node)).map_or(0.0, |(.., position)| position.y)
    }

    pub fn jump_to(&mut self, scrolled: f32) {
        *self.fling = Fling::default();
        for (.., mut position) in self.nodes.iter_mut().filter(|(_, node, ..)| is_list(node)) {
            position.y = scrolled;
        }
    }

    /// Moves the content down by `travel` logical pixels, and says whether it had anywhere to go.
    pub fn scroll(&mut self, travel: f32) -> bool {
        let Some((_, _, list, mut position)) = self.nodes.iter_mut().find(|(_, node, ..)| is_list(node))
        else {
            return false;
        };
        let before = position.y.min(furthest(list));
        position.y = (before - travel / self.scale.0).clamp(0.0, furthest(list));
        (position.y - before).abs() > 1.0
    }

    pub fn hold(&mut self) {
        *self.fling = Fling { is_held: true, ..default() };
    }

    pub fn drag(&mut self, travel: f32) {
        self.scroll(travel);
        self.fling.dragged_this_frame += travel;
    }

    pub fn let_go(&mut self) {
        self.fling.is_held = false;
    }
}

/// A list that is let go in motion glides to a stop.
pub fn coast(mut scroller: Scroller, time: Res<Time<Real>>, mut next_frame: ResMut<NextFrame>) {
    let seconds = time.delta_secs().max(0.001);
    let fling = &mut *scroller.fling;
    let dragged = std::mem::take(&mut fling.dragged_this_frame);
    if fling.is_held {
        // Averaged over the last 50 ms or so, since touches and frames do not keep step.
        fling.speed = fling.speed.lerp(dragged / seconds, (seconds / 0.05).min(1.0));
    } else {
        fling.speed *= FLING_DECAY.powf(seconds);
    }
    if fling.speed.abs() < FLING_STOP {
        fling.speed = 0.0;
        return;
    }
    next_frame.request();
    if !fling.is_held {
        let travel = fling.speed * seconds;
        scroller.scroll(travel);
    }
}

fn reveal_focus(
    focus: Res<InputFocus>,
    ring: Res<InputFocusVisible>,
    places: Query<(&ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
    mut nodes: Query<(&Node, &mut ScrollPosition)>,
    mut next_frame: ResMut<NextFrame>,
) {
    let Some(focused) = focus.get().filter(|_| focus.is_changed() && ring.0) else { return };
    let scrolls = |&entity: &Entity| nodes.get(entity).is_ok_and(|(node, _)| is_list(node));
    let Some(list_entity) = parents.iter_ancestors(focused).find(scrolls) else { return };
    let Ok([(item, item_at), (list, list_at)]) = places.get_many([focused, list_entity]) else { return };
    let Ok((_, mut position)) = nodes.get_mut(list_entity) else { return };

    let to_ui_pixels = list.inverse_scale_factor();
    let free_travel = ((list.size().y - item.size().y) * to_ui_pixels / 2.0 - FOCUS_MARGIN).max(0.0);
    let from_middle = (item_at.translation.y - list_at.translation.y) * to_ui_pixels;
    let excess = from_middle - from_middle.clamp(-free_travel, free_travel);
    position.y = (list.scroll_position.y * to_ui_pixels + excess).clamp(0.0, furthest(list));
    next_frame.request();
}

fn measure_need(
    nodes: Query<(Entity, &Node, &ComputedNode)>,
    (parents, children): (Query<&ChildOf>, Query<&Children>),
    bindings: Res<Bindings>,
    mut height: ResMut<NeededHeight>,
    mut next_frame: ResMut<NextFrame>,
) {
    let list = nodes.iter().find(|(_, node, _)| is_list(node)).filter(|_| bindings.whole_cards > 0);
    let needed = list.map_or(0.0, |(list, ..)| {
        let within = |holder: Entity| children.relationship_sources(holder);
        let cards = within(list).flat_map(within).take(bindings.whole_cards);
        let pinned = parents.related(list).into_iter().flat_map(within).filter(|&part| part != list);
        let shown = nodes.iter_many(cards.chain(pinned)).filter(|(_, node, _)| node.display != Display::None);
        shown.map(|(.., part)| GAP + part.size().y * part.inverse_scale_factor()).sum()
    });
    if height.set_if_neq(NeededHeight(needed.round())) {
        next_frame.request();
    }
}
