//! AccessKit does nothing in a browser, so its tree is sent to the page, which makes elements of it.

use accesskit::{Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::PrimaryWindow;
use serde::Serialize;

use super::hand_over::HandOver;
use super::host;
use crate::app::style::{Theme, Words};
use crate::app::ui::Root;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, send.after(UiSystems::PostLayout));
}

/// `web/src/mirror.js` has the same two types.
#[derive(Serialize)]
struct Mirror {
    language: &'static str,
    colour: String,
    focus: Option<String>,
    elements: Vec<Element>,
}

#[derive(Serialize)]
struct Element {
    id: String,
    role: &'static str,
    label: String,
    /// Left, top, width and height in CSS pixels.
    bounds: [i32; 4],
    disabled: bool,
    pressed: Option<bool>,
    /// A slider's value and its greatest.
    range: Option<(f64, f64)>,
    children: Vec<Element>,
}

type Nodes<'w, 's> = Query<
    'w,
    's,
    (
        &'static AccessibilityNode,
        &'static ComputedNode,
        &'static UiGlobalTransform,
        Option<&'static Children>,
    ),
>;

fn send(
    root: Single<Entity, With<Root>>,
    nodes: Nodes,
    changed: Query<(), Changed<AccessibilityNode>>,
    focus: Res<InputFocus>,
    window: Single<&Window, With<PrimaryWindow>>,
    (theme, words): (Res<Theme>, Res<Words>),
    hand_over: Res<HandOver>,
) {
    // The first mirror takes the place of the starter's screen.
    let has_changed = hand_over.is_changed() || !changed.is_empty() || focus.is_changed();
    if has_changed && *hand_over == HandOver::Shown {
        let mirror = Mirror {
            language: words.language,
            colour: theme.page_in_srgb().to_hex(),
            focus: focus.get().map(id),
            elements: elements(*root, &nodes, window.scale_factor()),
        };
        host::mirror(&serde_json::to_string(&mirror).unwrap_or_default());
    }
}

fn id(entity: Entity) -> String {
    entity.to_bits().to_string()
}

/// The element for `entity`, or those inside it if it is a mere container.
fn elements(entity: Entity, nodes: &Nodes, density: f32) -> Vec<Element> {
    let Ok((node, computed, transform, children)) = nodes.get(entity) else { return Vec::new() };
    let children =
        children.into_iter().flatten().flat_map(|&child| elements(child, nodes, density)).collect();
    let role = match node.role() {
        Role::Button => "button",
        Role::Label => "paragraph",
        Role::Heading => "heading",
        Role::Group => "group",
        Role::Region => "region",
        Role::Switch => "switch",
        Role::Image => "img",
        Role::Alert => "alert",
        Role::Note => "note",
        Role::Slider => "slider",
        Role::Status => "status",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::GridCell => "gridcell",
        _ => return children,
    };
    let (corner, size) = (transform.translation - computed.size() / 2.0, computed.size());
    vec![Element {
        id: id(entity),
        role,
        label: node.label().or(node.value()).unwrap_or_default().to_owned(),
        bounds: [corner.x, corner.y, size.x, size.y].map(|length| (length / density).round() as i32),
        disabled: node.is_disabled(),
        pressed: node.toggled().map(|toggled| toggled == Toggled::True),
        range: node.numeric_value().zip(node.max_numeric_value()),
        children,
    }]
}
