//! Buttons, alone and in rows, grids and tool bars.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::controller::Action;
use silk2048::look::layout::{BUTTON_ROW, CONTROL};

use super::text::{BODY, width_in_ems};
use super::{CARD_PADDING, CONTROL_RADIUS};
use crate::app::style::{Icon, Wording};
use crate::app::ui::controls::Control;
use crate::app::ui::{Ui, View};

const BETWEEN: f32 = 8.0;
const PADDING: f32 = 14.0;
const PADDING_IN_A_ROW: f32 = 6.0;
/// An icon and its gap, with a little to spare.
const BESIDE_LABEL: f32 = 30.0;

#[must_use]
pub struct Button<'a> {
    ui: &'a Ui<'a>,
    label: String,
    shows_label: bool,
    icon: Option<Icon>,
    control: Control,
    is_bare: bool,
}

impl Ui<'_> {
    pub fn button(&self, label: impl Wording, action: Action) -> Button<'_> {
        let (label, control) = (self.say(label), Control::new(action));
        Button { ui: self, label, shows_label: true, icon: None, control, is_bare: false }
    }

    /// A button that shows only an icon. Screen readers say its name.
    pub fn icon_button(&self, icon: Icon, name: impl Wording, action: Action) -> Button<'_> {
        Button { shows_label: false, ..self.button(name, action).icon(icon) }
    }

    /// Buttons that share one row of a card.
    pub fn buttons<'a>(&self, buttons: impl IntoIterator<Item = Button<'a>>) -> View {
        Button::row(buttons, CARD_PADDING)
    }

    /// Buttons, so many to a row. With [`Button::chosen`] they are a set of choices.
    ///
    /// Their labels have one size, and a long one takes room from the short ones.
    pub fn choices<'a>(&self, columns: usize, buttons: impl IntoIterator<Item = Button<'a>>) -> View {
        const GAP: f32 = 6.0;
        let buttons: Vec<_> = buttons.into_iter().collect();
        let room = self.card_width() - GAP * (columns - 1) as f32;
        let label_size = label_size(14, |size| {
            let width_of = |row: &[Button]| row.iter().map(|button| button.width_as_chip(size)).sum::<f32>();
            buttons.chunks(columns).all(|row| width_of(row) <= room)
        });
        let cells: Vec<_> = buttons.into_iter().map(|button| button.chip(label_size)).collect();
        let row = |cells: &[View]| {
            let blanks = (cells.len()..columns).map(|_| View::default().growing());
            View::row(GAP, cells.to_vec()).holding(blanks)
        };
        View::column(GAP, cells.chunks(columns).map(row))
    }

    /// Icons over their labels, across the bottom of a page. A long label takes room from the short ones.
    pub fn tool_bar<'a>(&self, buttons: impl IntoIterator<Item = Button<'a>>) -> View {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let label_size = label_size(12, |size| {
            buttons.iter().map(|button| button.width_as_tool(size)).sum::<f32>() <= self.layout.panel.width
        });
        let tools = buttons.into_iter().map(|button| button.tool(label_size));
        View::row(0.0, tools).styled(|node| node.align_items = AlignItems::Stretch)
    }
}

/// The largest at which all the labels of a set fit.
fn label_size(largest: u8, all_fit: impl Fn(f32) -> bool) -> f32 {
    (9..=largest).rev().map(f32::from).find(|&size| all_fit(size)).unwrap_or(8.0)
}

impl<'a> Button<'a> {
    /// Of a row of buttons.
    pub const HEIGHT: f32 = BUTTON_ROW;

    pub const fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub const fn enabled(mut self, enabled: bool) -> Self {
        self.control.enabled = enabled;
        self
    }

    /// The page's one thing to do next. It stands out, and Enter presses it.
    pub const fn main(mut self) -> Self {
        self.control.is_main = true;
        self
    }

    /// One of several choices. The chosen one stands out.
    pub const fn chosen(mut self, chosen: bool) -> Self {
        self.control.chosen = Some(chosen);
        self
    }

    /// With no fill, as in a title bar.
    pub const fn bare(mut self) -> Self {
        self.is_bare = true;
        self
    }

    /// Across the panel, less `inset` on each side. Beside a labelled button, one with only an icon takes a
    /// smaller share.
    pub(in crate::app::ui) fn row(buttons: impl IntoIterator<Item = Self>, inset: f32) -> View {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let weight_of = |button: &Self| if button.shows_label { 1.0 } else { 0.42 };
        let (count, all_weight) = (buttons.len() as f32, buttons.iter().map(weight_of).sum::<f32>());
        // An icon beside a label that wraps would be pushed against the button's edge.
        let icons_fit = buttons.iter().filter(|it| it.shows_label && it.icon.is_some()).all(|button| {
            let taken = 2.0 * (inset + PADDING_IN_A_ROW * count) + BETWEEN * (count - 1.0);
            BODY * width_in_ems(&button.label) + BESIDE_LABEL
                <= (button.ui.layout.panel.width - taken) / all_weight
        });
        let share = |mut button: Self| {
            let weight = weight_of(&button);
            button.icon = button.icon.filter(|_| icons_fit || !button.shows_label);
            View::from(button).growing().padded(PADDING_IN_A_ROW, 2.0).styled(|node| {
                node.flex_grow = 10.0 * weight;
                node.min_width = px(CONTROL);
            })
        };
        View::row(BETWEEN, buttons.into_iter().map(share))
            .at_least_high(Self::HEIGHT)
            .styled(|node| node.align_items = AlignItems::Stretch)
    }

    /// About what it takes where it has a label or an icon, and nothing stretches it.
    pub(super) fn width(&self) -> f32 {
        if self.shows_label { BODY * width_in_ems(&self.label) + 2.0 * PADDING } else { CONTROL }
    }

    /// The fill, and the colour of what is on it.
    fn colours(&self) -> (Color, Color) {
        let theme = &self.ui.theme;
        let stands_out = self.control.is_main || self.control.chosen == Some(true);
        let faint = theme.muted.mix(&theme.page, 0.45);
        match (self.control.enabled, self.is_bare) {
            (false, true) => (Color::NONE, faint),
            (false, false) => (theme.button.with_alpha(0.5), faint),
            (true, _) if stands_out => (theme.ink, theme.page),
            (true, true) => (Color::NONE, theme.ink),
            (true, false) => (theme.button, theme.ink),
        }
    }

    fn width_as_chip(&self, label_size: f32) -> f32 {
        8.0 + if self.shows_label { label_size * width_in_ems(&self.label) } else { 22.0 }
    }

    fn chip(self, label_size: f32) -> View {
        let width = self.width_as_chip(label_size);
        let face = match self.icon.filter(|_| !self.shows_label) {
            Some(icon) => self.ui.icon(icon, 22.0),
            None => self.ui.fitted(self.label.clone(), label_size, FontWeight::SEMIBOLD, width),
        };
        let face = face.coloured(self.colours().1);
        self.finish(View::row(0.0, [face])).growing().styled(|node| node.min_width = px(width))
    }

    fn width_as_tool(&self, label_size: f32) -> f32 {
        (label_size * width_in_ems(&self.label) + 4.0).max(CONTROL)
    }

    fn tool(self, label_size: f32) -> View {
        let width = self.width_as_tool(label_size);
        let tool = self.bare();
        let ink = tool.colours().1;
        let icon = tool.icon.map(|icon| tool.ui.icon(icon, 22.0).coloured(ink));
        let label = tool.ui.fitted(tool.label.clone(), label_size, FontWeight::SEMIBOLD, width).coloured(ink);
        tool.finish(View::column(4.0, [icon.into(), label]))
            .growing()
            .styled(|node| node.min_width = px(width))
    }

    fn finish(self, content: View) -> View {
        let view = content.centred().at_least_high(CONTROL).filled(self.colours().0, CONTROL_RADIUS);
        view.spoken_as(Role::Button, self.label).pressable(self.control)
    }
}

impl From<Button<'_>> for View {
    fn from(button: Button) -> Self {
        let (ui, ink) = (button.ui, button.colours().1);
        let icon_size = if button.shows_label { 18.0 } else { 22.0 };
        let icon = button.icon.map(|icon| ui.icon(icon, icon_size).coloured(ink));
        let label = button.shows_label.then(|| ui.strong(button.label.clone()).coloured(ink).centred());
        let padding = if button.shows_label { PADDING } else { 0.0 };
        let content = Self::row(7.0, [icon, label]).padded(padding, 2.0);
        button.finish(content.styled(|node| node.min_width = px(CONTROL)))
    }
}
