//! A description of some UI, as plain data that can be compared.

use accesskit::Role;
use bevy::prelude::*;
use silk2048::look::Area;

use super::controls::Control;

#[derive(Clone, Debug, Default)]
pub struct View {
    pub(super) own: Properties,
    pub(super) children: Vec<View>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Properties {
    /// A view with another key than the one in its place before is a new thing, and is respawned.
    pub key: String,
    pub node: Node,
    pub fill: Option<Color>,
    pub border: Option<Color>,
    pub text: Option<Lettering>,
    pub control: Option<Control>,
    /// What a screen reader takes it for, and calls it.
    pub meaning: Option<(Role, String)>,
    /// Whether the focus goes here when its page opens.
    pub is_first_focus: bool,
    pub rotation: Rot2,
    pub has_shadow: bool,
    /// Where it glides in from, in pixels.
    pub entrance: Option<Vec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lettering {
    pub text: String,
    pub font: TextFont,
    pub colour: Color,
    /// As a multiple of the font's size.
    pub line_height: f32,
    pub justify: Justify,
    pub line_break: LineBreak,
    /// Whether it carries on its parent's text, and so has no node of its own.
    pub is_span: bool,
}

/// A node that covers `area` of its parent.
pub fn placed(area: Area) -> Node {
    View::default().at(area).own.node
}

/// What is absent keeps its place, so that its siblings stay the entities that they are.
impl<V: Into<View>> From<Option<V>> for View {
    fn from(view: Option<V>) -> Self {
        view.map_or_else(Self::nothing, Into::into)
    }
}

/// Containers.
impl View {
    pub fn nothing() -> Self {
        Self::default().styled(|node| node.display = Display::None)
    }

    /// Children side by side, centred on one line.
    pub fn row(gap: f32, children: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::default().holding(children).styled(|node| {
            node.column_gap = px(gap);
            node.align_items = AlignItems::Center;
            node.flex_shrink = 0.0;
        })
    }

    /// Children one under another, each as wide as the column.
    pub fn column(gap: f32, children: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::default().holding(children).styled(|node| {
            node.row_gap = px(gap);
            node.flex_direction = FlexDirection::Column;
            node.flex_shrink = 0.0;
        })
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    pub fn with(self, child: impl Into<Self>) -> Self {
        self.holding([child])
    }
}

/// Size and place.
impl View {
    pub fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.own.node);
        self
    }

    /// Covers `area` of its parent.
    pub fn at(self, area: Area) -> Self {
        self.sized(area.width, area.height).styled(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(area.left);
            node.top = px(area.top);
        })
    }

    pub fn covering_parent(self) -> Self {
        self.styled(|node| {
            node.position_type = PositionType::Absolute;
            node.width = percent(100);
            node.height = percent(100);
        })
    }

    pub fn sized(self, width: f32, height: f32) -> Self {
        self.wide(width).styled(|node| node.height = px(height))
    }

    pub fn wide(self, width: f32) -> Self {
        self.rigid().styled(|node| node.width = px(width))
    }

    pub fn at_least_high(self, height: f32) -> Self {
        self.styled(|node| node.min_height = px(height))
    }

    /// Takes an equal share of the room that is left in its row or column.
    pub fn growing(self) -> Self {
        self.styled(|node| {
            node.flex_grow = 1.0;
            node.flex_shrink = 1.0;
            node.flex_basis = px(0);
            node.min_width = px(0);
        })
    }

    /// Keeps its own size, however short of room its row is.
    pub fn rigid(self) -> Self {
        self.styled(|node| node.flex_shrink = 0.0)
    }

    /// Puts the children that it has, or its lines of text, in the middle.
    ///
    /// A column's texts take its width. Give it one first if a picture in it may be as wide, or Bevy would keep
    /// the height of a trial layout with a word to a line.
    pub fn centred(mut self) -> Self {
        if self.own.node.flex_direction == FlexDirection::Column {
            let width = self.own.node.width;
            let across = |text: Self| {
                text.centred().styled(|node| (node.width, node.align_self) = (width, AlignSelf::Stretch))
            };
            let children = self.children.into_iter();
            self.children =
                children.map(|child| if child.can_wrap() { across(child) } else { child }).collect();
        }
        self.lettered(|lettering| lettering.justify = Justify::Center).styled(|node| {
            node.justify_content = JustifyContent::Center;
            node.align_items = AlignItems::Center;
        })
    }

    fn can_wrap(&self) -> bool {
        self.own.text.as_ref().is_some_and(|lettering| lettering.line_break != LineBreak::NoWrap)
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.styled(|node| node.padding = UiRect::axes(px(across), px(down)))
    }
}

/// Looks.
impl View {
    pub fn filled(mut self, fill: Color, radius: f32) -> Self {
        self.own.fill = Some(fill);
        self.styled(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Changes the fill, and keeps the corners as they are.
    pub const fn refilled(mut self, fill: Color) -> Self {
        self.own.fill = Some(fill);
        self
    }

    pub fn bordered(mut self, colour: Color, width: f32) -> Self {
        self.own.border = Some(colour);
        self.styled(|node| node.border = UiRect::all(px(width)))
    }

    pub const fn with_shadow(mut self) -> Self {
        self.own.has_shadow = true;
        self
    }

    /// Gives a text or an icon another colour.
    pub fn coloured(self, colour: Color) -> Self {
        self.lettered(|lettering| lettering.colour = colour)
    }

    /// Lets a text break inside a word that is longer than its line, such as a path.
    pub fn breaking_anywhere(self) -> Self {
        self.lettered(|lettering| lettering.line_break = LineBreak::WordOrCharacter)
    }

    pub(super) fn on_one_line(self) -> Self {
        self.lettered(|lettering| lettering.line_break = LineBreak::NoWrap)
    }

    pub(super) fn lettered(mut self, change: impl FnOnce(&mut Lettering)) -> Self {
        if let Some(lettering) = &mut self.own.text {
            change(lettering);
        }
        self
    }

    pub fn keyed(mut self, key: impl Into<String>) -> Self {
        self.own.key = key.into();
        self
    }

    /// Glides in whenever its key is new.
    pub fn entering(mut self, key: impl Into<String>, from: Vec2) -> Self {
        self.own.entrance = Some(from);
        self.keyed(key)
    }
}

/// Input and screen readers.
impl View {
    /// Makes it a control. It needs a meaning too, which names it.
    pub const fn pressable(mut self, control: Control) -> Self {
        self.own.control = Some(control);
        self
    }

    pub fn meaning(mut self, role: Role, label: impl Into<String>) -> Self {
        self.own.meaning = Some((role, label.into()));
        self
    }

    /// Is read out as `label` alone, whatever it holds.
    pub fn spoken_as(self, role: Role, label: impl Into<String>) -> Self {
        self.silent().meaning(role, label)
    }

    /// Is read out as one thing, made of all that it holds.
    pub fn spoken_whole(self, role: Role) -> Self {
        let label = self.spoken_label();
        self.spoken_as(role, label)
    }

    pub fn silent(mut self) -> Self {
        self.own.meaning = None;
        self.children = self.children.into_iter().map(Self::silent).collect();
        self
    }

    pub(super) const fn first_focus(mut self, is_first_focus: bool) -> Self {
        self.own.is_first_focus = is_first_focus;
        self
    }

    pub(super) fn spoken_label(&self) -> String {
        self.spoken_parts().join(", ")
    }

    fn spoken_parts(&self) -> Vec<&str> {
        match &self.own.meaning {
            Some((_, label)) if !label.is_empty() => vec![label],
            _ => self.children.iter().flat_map(Self::spoken_parts).collect(),
        }
    }
}
