//! Scrolls the one list that a screen may have.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use crate::app::pace::Awake;

/// The share of a fling's speed that is left after a second.
const FLING_DECAY: f32 = 0.02;
/// In logical pixels a second.
const FLING_STOP: f32 = 20.0;

#[derive(Resource, Default)]
pub struct Fling {
    speed: f32,
    dragged_this_frame: f32,
    is_gripped: bool,
}

#[derive(SystemParam)]
pub struct Scroller<'w, 's> {
    lists: Query<'w, 's, (&'static Node, &'static ComputedNode, &'static mut ScrollPosition)>,
    fling: ResMut<'w, Fling>,
    scale: Res<'w, UiScale>,
}

impl Scroller<'_, '_> {
    /// Moves the content down by `travel` logical pixels.
    pub fn scroll(&mut self, travel: f32) {
        for (_, computed, mut position) in self.lists.iter_mut().filter(|(node, ..)| scrolls(node)) {
            let furthest = (computed.content_size().y - computed.size().y) * computed.inverse_scale_factor();
            position.y = (position.y - travel / self.scale.0).min(furthest).max(0.0);
        }
    }

    pub fn drag(&mut self, travel: f32) {
        self.scroll(travel);
        self.fling.dragged_this_frame += travel;
    }

    pub fn stop(&mut self) {
        *self.fling = Fling { is_gripped: true, ..default() };
    }

    pub fn let_go(&mut self) {
        self.fling.is_gripped = false;
    }
}

pub fn scrolls(node: &Node) -> bool {
    node.overflow.y == OverflowAxis::Scroll
}

/// A list that is let go in motion glides to a stop.
pub fn coast(mut scroller: Scroller, time: Res<Time<Real>>, mut awake: ResMut<Awake>) {
    let (fling, seconds) = (&mut *scroller.fling, time.delta_secs().max(0.001));
    let dragged = std::mem::take(&mut fling.dragged_this_frame);
    if fling.is_gripped {
        // Averaged over the last 50 ms or so, since touches and frames do not keep step.
        fling.speed = fling.speed.lerp(dragged / seconds, (seconds / 0.05).min(1.0));
    } else {
        fling.speed *= FLING_DECAY.powf(seconds);
    }
    if fling.speed.abs() < FLING_STOP {
        fling.speed = 0.0;
        return;
    }
    awake.stay();
    if !fling.is_gripped {
        let travel = fling.speed * seconds;
        scroller.scroll(travel);
    }
}

pub fn reveal_focus(
    focus: Res<InputFocus>,
    places: Query<(&ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
    mut lists: Query<(&Node, &mut ScrollPosition)>,
    mut awake: ResMut<Awake>,
) {
    let Some(focused) = focus.get().filter(|_| focus.is_changed()) else { return };
    let is_list = |&entity: &Entity| lists.get(entity).is_ok_and(|(node, _)| scrolls(node));
    let Some(list) = parents.iter_ancestors(focused).find(is_list) else { return };
    let (Ok([(item, item_at), (view, view_at)]), Ok((_, mut position))) =
        (places.get_many([focused, list]), lists.get_mut(list))
    else {
        return;
    };
    // With room to spare, so that the label above a row of choices shows too.
    let slack = ((view.size().y - item.size().y) / 2.0 - 32.0 / view.inverse_scale_factor()).max(0.0);
    let offset = item_at.translation.y - view_at.translation.y;
    let shown_from = view.scroll_position.y + offset - offset.clamp(-slack, slack);
    position.y = (shown_from * view.inverse_scale_factor()).max(0.0);
    awake.stay();
}
