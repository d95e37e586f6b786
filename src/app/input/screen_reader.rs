//! A screen reader's requests to focus, press or step a control.

use bevy::a11y::ActionRequest;
use bevy::prelude::*;

use crate::app::action::{Action, ReplayAction};
use crate::app::ui::controls::Controls;
use crate::app::ui::focus::Focus;

pub fn read(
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
