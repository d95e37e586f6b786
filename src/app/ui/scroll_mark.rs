//! A thin mark beside a list, to show that there is more of it and which part is in view.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use silk2048::look::Area;

use super::scroll::is_list;
use super::view::placed;
use crate::app::style::{NextFrame, Theme};

const WIDTH: f32 = 3.0;
const SHORTEST: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(ScrollMark);
    app.add_systems(PostUpdate, follow_list.after(UiSystems::Layout));
}

#[derive(Component)]
#[require(Node { display: Display::None, ..default() }, GlobalZIndex(2))]
pub struct ScrollMark;

fn follow_list(
    lists: Query<(&Node, &ComputedNode, &UiGlobalTransform), Without<ScrollMark>>,
    mark: Single<(&mut Node, &mut BackgroundColor), With<ScrollMark>>,
    theme: Res<Theme>,
    mut next_frame: ResMut<NextFrame>,
) {
    let (mut node, mut colour) = mark.into_inner();
    let place = lists.iter().find(|(node, ..)| is_list(node)).and_then(|(_, list, at)| place(list, at));
    let shown = |place| Node { border_radius: BorderRadius::MAX, ..placed(place) };
    let hidden = || Node { display: Display::None, ..default() };
    if node.set_if_neq(place.map_or_else(hidden, shown)) {
        // This frame has been laid out already.
        next_frame.request();
    }
    colour.set_if_neq(BackgroundColor(theme.muted.with_alpha(0.55)));
}

/// None if all of the list is in view.
fn place(list: &ComputedNode, at: &UiGlobalTransform) -> Option<Area> {
    let scale = list.inverse_scale_factor();
    let view = Rect::from_center_size(at.translation * scale, list.size() * scale);
    let out_of_view = Some(list.content_size().y * scale - view.height()).filter(|&rest| rest > 1.0)?;
    let length = (view.height() * list.size().y / list.content_size().y).max(SHORTEST);
    let top = view.min.y + (view.height() - length) * (list.scroll_position.y * scale / out_of_view).min(1.0);
    Some(Area { left: view.max.x, top, width: WIDTH, height: length })
}
