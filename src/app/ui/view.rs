//! A description of some UI, as plain data that can be compared.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;

use super::controls::Control;

#[derive(Clone, Debug, Default)]
pub struct View {
    pub own: Properties,
    pub children: Vec<View>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties {
    /// A view with another key than the one in its place before is a new thing, and is respawned.
    pub key: String,
    pub node: Node,
    pub fill: Option<Color>,
    pub text: Option<Lettering>,
    pub control: Option<Control>,
    /// What a screen reader takes it for, and calls it.
    pub meaning: Option<(Role, String)>,
    pub turn: Rot2,
    pub raised: bool,
    /// Where it glides in from, in pixels.
    pub entrance: Option<Vec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    pub text: String,
    pub size: f32,
    pub weight: FontWeight,
    pub colour: Color,
    pub justify: Justify,
}

/// A node that covers `rect` of its parent.
pub fn placed(rect: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..default()
    }
}

impl View {
    pub fn new(node: Node) -> Self {
        Self { own: Properties { node, ..default() }, children: Vec::new() }
    }

    /// Keeps the place of something that is absent, so that its siblings stay who they are.
    pub fn nothing() -> Self {
        Self::new(Node { display: Display::None, ..default() })
    }

    pub fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let node =
            Node { column_gap: px(gap), align_items: AlignItems::Center, flex_shrink: 0.0, ..default() };
        Self::new(node).holding(children)
    }

    pub fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let node =
            Node { row_gap: px(gap), flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() };
        Self::new(node).holding(children)
    }

    pub fn text(text: String, size: f32, weight: FontWeight, colour: Color) -> Self {
        let mut view = Self::default().meaning(Role::Label, text.clone());
        view.own.text = Some(Lettering { text, size, weight, colour, justify: Justify::Left });
        view
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.own.node);
        self
    }

    /// Covers `rect` of its parent.
    pub fn at(self, rect: Rect) -> Self {
        let Node { position_type, left, top, width, height, .. } = placed(rect);
        self.styled(|node| *node = Node { position_type, left, top, width, height, ..node.clone() })
    }

    /// Takes an equal share of the room in its row or column.
    pub fn growing(self) -> Self {
        self.styled(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis, node.min_width) = (1.0, 1.0, px(0), px(0))
        })
    }

    /// Puts its children, or its lines of text, in the middle.
    pub fn centred(mut self) -> Self {
        if let Some(lettering) = &mut self.own.text {
            lettering.justify = Justify::Center;
        }
        self.styled(|node| {
            (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::Center)
        })
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.styled(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn filled(mut self, fill: Color, radius: f32) -> Self {
        self.own.fill = Some(fill);
        self.styled(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub const fn raised(mut self) -> Self {
        self.own.raised = true;
        self
    }

    pub fn keyed(mut self, key: impl Into<String>) -> Self {
        self.own.key = key.into();
        self
    }

    pub fn entering(mut self, key: impl Into<String>, from: Vec2) -> Self {
        self.own.entrance = Some(from);
        self.keyed(key)
    }

    pub fn meaning(mut self, role: Role, label: impl Into<String>) -> Self {
        self.own.meaning = Some((role, label.into()));
        self
    }

    /// Is read out as `label` alone, whatever it holds.
    pub fn spoken_as(self, role: Role, label: impl Into<String>) -> Self {
        self.silent().meaning(role, label)
    }

    pub fn silent(mut self) -> Self {
        self.own.meaning = None;
        self.children = self.children.into_iter().map(Self::silent).collect();
        self
    }

    /// All the text in it, in order.
    pub fn wording(&self) -> String {
        let own = self.own.text.iter().map(|lettering| lettering.text.clone());
        let parts: Vec<_> =
            own.chain(self.children.iter().map(Self::wording)).filter(|part| !part.is_empty()).collect();
        parts.join(", ")
    }
}
