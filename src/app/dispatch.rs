//! Applies the frame's actions one at a time, so that each sees what the one before it did.

use bevy::prelude::*;

use super::action::{Action, PlayAction, ReplayAction};
use super::notice::Notices;
use super::platform::Arrival;
use super::screen::{Screen, Screens};
use super::ui::focus;
use super::{Stage, announce, assist, playing, replay, run, settings, sharing, shelf, thinking};

pub fn plugin(app: &mut App) {
    // The solver's moves come last: a player who acted in this frame has taken the game back.
    let systems = (apply_actions, take_arrivals, assist::play_due_moves, replay::play_on);
    app.add_message::<Action>().add_systems(Update, systems.chain().in_set(Stage::Apply));
}

fn apply_actions(world: &mut World) {
    let actions: Vec<_> = world.resource_mut::<Messages<Action>>().drain().collect();
    for action in actions {
        apply(world, action);
    }
}

fn apply(world: &mut World, action: Action) {
    let screen = world.resource::<Screens>().top();
    run(world, Notices::expire, ());
    // Only a click on the speed buttons, or the way to them, leaves autoplay running.
    let was_autoplaying = match action {
        Action::Assist(_) | Action::Confirm | Action::FocusNext(_) => false,
        _ => run(world, assist::stop_autoplay, ()),
    };
    match action {
        Action::Push(direction) if screen == Screen::Play => {
            run(world, focus::clear, ());
            run(world, playing::apply, PlayAction::Move(direction));
        }
        Action::Push(direction) => {
            if let Some(step) = run(world, focus::push, direction) {
                run(world, replay::apply, ReplayAction::Step(step));
            }
        }
        Action::Confirm => apply_confirmed(world),
        Action::Back if was_autoplaying => {}
        Action::Back => world.resource_mut::<Screens>().back(),
        Action::Show(screen) => world.resource_mut::<Screens>().show(screen),
        Action::FocusNext(forward) => run(world, focus::cycle, forward),
        Action::Interrupt => {}
        Action::DismissAlert => world.resource_mut::<Notices>().alert = None,
        Action::Play(action) => run(world, playing::apply, action),
        Action::Assist(action) => run(world, assist::apply, action),
        Action::Read(reading) => run(world, announce::read, reading),
        Action::Shelf(action) => run(world, shelf::apply, action),
        Action::Replay(action) => run(world, replay::apply, action),
        Action::Share(action) => run(world, sharing::apply, action),
        Action::Set(setting) => run(world, settings::apply, setting),
    }
}

fn apply_confirmed(world: &mut World) {
    let pressed = run(world, focus::confirmed, ());
    apply(world, pressed.unwrap_or(Action::Interrupt));
}

fn take_arrivals(world: &mut World) {
    let arrivals: Vec<_> = world.resource_mut::<Messages<Arrival>>().drain().collect();
    for arrival in arrivals {
        match arrival {
            Arrival::Shared(shared) => {
                run(world, assist::stop_autoplay, ());
                run(world, sharing::open, shared);
            }
            Arrival::Site(text) => run(world, sharing::set_site, text),
            Arrival::Done(message) => run(world, Notices::confirm, message),
            Arrival::Failed(message, cause) => run(world, Notices::fail, (message, cause)),
            Arrival::Answer(answer) => thinking::deliver(world, answer),
        }
    }
}
