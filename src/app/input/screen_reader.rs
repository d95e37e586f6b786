//! A screen reader's requests to focus any view, or to press or step a control.

use accesskit::Action as Request;
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::prelude::*;

use super::Command;
use crate::app::ui::controls::Controls;
use crate::app::ui::focus::Focus;

pub fn read(
    mut requests: MessageReader<ActionRequest>,
    views: Query<(), With<AccessibilityNode>>,
    controls: Controls,
    mut focus: Focus,
    mut commands: MessageWriter<Command>,
) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0);
        let Some(entity) = target.filter(|&entity| views.contains(entity)) else { continue };
        let slider = controls.get(entity).and_then(|control| control.slider);
        let step = |forward| slider.map(|slider| Command::Act(slider.step(forward)));
        let command = match request.action {
            Request::Focus => {
                focus.show(entity);
                None
            }
            Request::Click => Some(Command::Press { control: entity, aimed_at: None }),
            Request::Increment => step(true),
            Request::Decrement => step(false),
            _ => None,
        };
        commands.write_batch(command);
    }
}
