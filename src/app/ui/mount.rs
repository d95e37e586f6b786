//! Makes the entities match a [`View`] tree, touching only what differs from the last one.

use std::time::Duration;

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::Root;
use super::controls::Control;
use super::view::{Properties, View};
use crate::app::fonts::font;

const ENTRANCE: Duration = Duration::from_millis(180);

pub struct Mounted {
    entity: Entity,
    own: Properties,
    children: Vec<Mounted>,
}

pub fn mount(
    commands: &mut Commands,
    view: View,
    old: Option<Mounted>,
    place: Option<(Entity, usize)>,
) -> Mounted {
    let View { own, children } = view;
    let (entity, old_children) = match old {
        Some(old) if old.own.key == own.key && old.own.text.is_some() == own.text.is_some() => {
            if old.own != own {
                write(commands.entity(old.entity), &own);
            }
            (old.entity, old.children)
        }
        replaced => {
            replaced.inspect(|old| commands.entity(old.entity).despawn());
            (spawn(commands, &own, place), Vec::new())
        }
    };
    let mut old_children = old_children.into_iter();
    let mount_child = |(index, child)| mount(commands, child, old_children.next(), Some((entity, index)));
    let children = children.into_iter().enumerate().map(mount_child).collect();
    old_children.for_each(|surplus| commands.entity(surplus.entity).despawn());
    Mounted { entity, own, children }
}

fn spawn(commands: &mut Commands, own: &Properties, place: Option<(Entity, usize)>) -> Entity {
    let mut entity = commands.spawn_empty();
    write(entity.reborrow(), own);
    if let Some(from) = own.entrance {
        let tween = Tween::new(EaseFunction::CubicOut, ENTRANCE, Glide(from));
        entity.insert((UiTransform::from_translation(Val2::px(from.x, from.y)), TweenAnim::new(tween)));
    }
    let entity = entity.id();
    match place {
        Some((parent, index)) => commands.entity(parent).insert_child(index, entity),
        None => commands.entity(entity).insert((Root, GlobalZIndex(1))),
    };
    entity
}

fn write(mut entity: EntityCommands, own: &Properties) {
    entity.insert((own.node.clone(), BackgroundColor(own.fill.unwrap_or(Color::NONE)), accessible(own)));
    if own.entrance.is_none() {
        entity.insert(UiTransform::from_rotation(own.turn));
    }
    if let Some(lettering) = &own.text {
        let (text, colour) = (Text(lettering.text.clone()), TextColor(lettering.colour));
        entity.insert((
            text,
            colour,
            font(lettering.size, lettering.weight),
            TextLayout::justify(lettering.justify),
        ));
    }
    match own.control {
        Some(control) => entity.insert(control),
        None => entity.remove::<(Control, Outline)>(),
    };
    match own.raised {
        true => entity.insert(BoxShadow::new(Color::BLACK.with_alpha(0.35), px(0), px(2), px(-1), px(4))),
        false => entity.remove::<BoxShadow>(),
    };
}

/// Every view has a node, if only one that readers skip, or Bevy would lose the tree's order.
fn accessible(own: &Properties) -> AccessibilityNode {
    let (role, label) =
        own.meaning.as_ref().map_or((Role::GenericContainer, ""), |(role, label)| (*role, label));
    let mut node = accesskit::Node::new(role);
    match role {
        Role::GenericContainer | Role::Row => {}
        Role::Label => node.set_value(label),
        _ => node.set_label(label),
    }
    if role == Role::Status {
        node.set_live(Live::Polite);
    }
    if let Some(control) = own.control {
        control.describe(&mut node);
    }
    node.into()
}

struct Glide(Vec2);

impl Lens<UiTransform> for Glide {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        let offset = self.0 * (1.0 - ratio);
        transform.translation = Val2::px(offset.x, offset.y);
    }
}
