use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use silk2048::Direction;
use silk2048::store::ThemeChoice;

use super::rig::{Rig, circled, dealt, set_up};
use crate::app::action::{Action, Setting};
use crate::app::platform::Surroundings;
use crate::app::screen::Screen;
use crate::app::theme::Theme;
use crate::app::ui::controls::Control;

fn labels(rig: &mut Rig, role: Role) -> Vec<String> {
    let views = rig.views();
    let nodes = views.iter().filter_map(|&view| rig.app.world().get::<AccessibilityNode>(view));
    nodes.filter(|node| node.role() == role).map(|node| node.label().unwrap_or_default().to_owned()).collect()
}

fn said(rig: &mut Rig) -> String {
    labels(rig, Role::Status).concat()
}

fn focused(rig: &mut Rig) -> String {
    let entity = rig.resource::<InputFocus>().get().unwrap();
    assert!(rig.app.world().get::<Outline>(entity).is_some(), "the focus is visible");
    rig.app.world().get::<AccessibilityNode>(entity).unwrap().label().unwrap().to_owned()
}

#[test]
fn cells_are_read_without_moving_and_each_move_is_announced() {
    let mut rig = Rig::playing(set_up("8 8/0 32"));
    assert_eq!(labels(&mut rig, Role::GridCell), ["8", "8", "empty", "32"]);
    rig.key(KeyCode::Digit2);
    assert_eq!(said(&mut rig), "Row 2: empty, 32.");
    rig.stroke(KeyCode::ShiftLeft, bevy::input::keyboard::Key::Shift, bevy::input::ButtonState::Pressed);
    [KeyCode::ArrowDown, KeyCode::ArrowDown, KeyCode::ArrowRight].into_iter().for_each(|key| rig.key(key));
    assert_eq!((said(&mut rig).as_str(), rig.game().moves_played()), ("32, row 2, column 2", 0));

    rig.act(Action::Push(Direction::Up));
    assert_eq!(said(&mut rig), "Cannot move up.");
    rig.act(Action::Push(Direction::Left));
    let announced = said(&mut rig);
    assert!(
        announced.starts_with("Moved left. Made 16. New ") && announced.ends_with("Score 16."),
        "{announced}"
    );
}

#[test]
fn on_screen_arrows_play_a_whole_game() {
    let (mut rig, whole) = (Rig::playing(dealt(2, 1)), circled(dealt(2, 1), usize::MAX));
    rig.act(Action::Set(Setting::Arrows(true)));
    whole.moves().for_each(|direction| rig.press(&format!("Move {direction}")));
    assert_eq!(rig.game(), &whole);
}

#[test]
fn keys_reach_every_control_of_every_menu_and_escape_goes_back() {
    let mut rig = Rig::playing(circled(dealt(4, 1), 20));
    rig.resize(320, 400, 1.0);
    for screen in
        [Screen::Menu, Screen::Settings, Screen::Keys, Screen::Games, Screen::Statistics, Screen::Share(None)]
    {
        rig.act(Action::Show(screen));
        rig.settle();
        let mut controls: Vec<_> =
            rig.all::<(Entity, &Control), ()>().iter().filter(|one| one.1.enabled).map(|one| one.0).collect();
        for _ in 0..controls.len() {
            rig.key(KeyCode::Tab);
            rig.frame();
            assert!(!focused(&mut rig).is_empty());
            let entity = rig.resource::<InputFocus>().get().unwrap();
            let centre = rig.app.world().get::<UiGlobalTransform>(entity).unwrap().translation;
            assert!((0.0..400.0).contains(&centre.y), "{} is scrolled into view", focused(&mut rig));
            controls.retain(|&control| control != entity);
        }
        assert_eq!(controls, [], "{screen:?}");
        rig.key(KeyCode::Escape);
        assert_eq!(rig.screen(), Screen::Play);
    }
}

#[test]
fn a_gamepad_plays_undoes_and_works_the_menu() {
    let mut rig = Rig::playing(dealt(8, 1));
    let pad = rig.app.world_mut().spawn_empty().id();
    let connection = GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
    rig.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
    rig.settle();
    rig.expect("Use the pad or stick");
    let push = |rig: &mut Rig, button| {
        for value in [1.0, 0.0] {
            rig.app.world_mut().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad, button, value,
            )));
            rig.frame();
        }
    };

    push(&mut rig, GamepadButton::DPadLeft);
    for value in [0.7, 1.0, 0.5, 0.9, 0.0] {
        let tilt = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickY, value);
        rig.app.world_mut().write_message(RawGamepadEvent::Axis(tilt));
        rig.frame();
    }
    assert!(rig.game().moves().eq([Direction::Left, Direction::Up]));
    push(&mut rig, GamepadButton::West);
    assert_eq!(rig.game().moves_played(), 1);

    [GamepadButton::Start, GamepadButton::DPadDown, GamepadButton::DPadRight]
        .into_iter()
        .for_each(|button| push(&mut rig, button));
    assert_eq!(focused(&mut rig), "3×3");
    push(&mut rig, GamepadButton::South);
    assert_eq!((rig.game().board().size().side(), rig.screen()), (3, Screen::Play));
}

#[test]
fn theme_language_and_motion_follow_the_system_by_default() {
    let mut rig = Rig::playing(dealt(4, 1));
    let mut around = rig.app.world_mut().resource_mut::<Surroundings>();
    (around.prefers_dark, around.prefers_stillness, around.language) = (true, true, "zh_SG.UTF-8".into());
    rig.key(KeyCode::ArrowLeft);
    assert_eq!(rig.resource::<Theme>().choice, ThemeChoice::Dark);
    assert!(rig.all::<&bevy_tweening::TweenAnim, ()>().is_empty());
    rig.expect("菜单");
}
