//! Buttons, alone and in rows, grids and tool bars.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::controller::Action;
use silk2048::look::layout::{BUTTON_ROW, CONTROL};

use super::CONTROL_RADIUS;
use super::text::{BODY, width_in_ems};
use crate::app::style::{Icon, Wording};
use crate::app::ui::controls::Control;
use crate::app::ui::{Ui, View};

const BETWEEN: f32 = 8.0;
/// What an icon, its gap and the padding take of a button in a row.
const BESIDE_LABEL: f32 = 37.0;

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

    /// Buttons that share one row.
    pub fn buttons<'a>(&self, buttons: impl IntoIterator<Item = Button<'a>>) -> View {
        Button::row(buttons)
    }

    /// Equal buttons, so many to a row. With [`Button::chosen`] they are a set of choices.
    pub fn choices<'a>(&self, columns: usize, buttons: impl IntoIterator<Item = Button<'a>>) -> View {
        const GAP: f32 = 6.0;
        let width = (self.card_width() + GAP) / columns as f32 - GAP;
        let cells: Vec<_> = buttons.into_iter().map(|button| button.chip(width)).collect();
        let row = |cells: &[View]| {
            let blanks = (cells.len()..columns).map(|_| View::default().growing());
            View::row(GAP, cells.to_vec()).holding(blanks)
        };
        View::column(GAP, cells.chunks(columns).map(row))
    }

    /// Icons over their labels, across the bottom of a page. A long label takes room from the short ones.
    pub fn tool_bar<'a>(&self, buttons: impl IntoIterator<Item = Button<'a>>) -> View {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let all_fit = |&size: &f32| {
            buttons.iter().map(|button| button.width_as_tool(size)).sum::<f32>() <= self.layout.panel.width
        };
        let label_size = [12.0, 11.0, 10.0, 9.0].into_iter().find(all_fit).unwrap_or(8.0);
        let tools = buttons.into_iter().map(|button| button.tool(label_size));
        View::row(0.0, tools).styled(|node| node.align_items = AlignItems::Stretch)
    }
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

    /// Beside a labelled button, one with only an icon takes a smaller share.
    pub(in crate::app::ui) fn row(buttons: impl IntoIterator<Item = Self>) -> View {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let weight_of = |button: &Self| if button.shows_label { 1.0 } else { 0.42 };
        let (count, all_weight) = (buttons.len() as f32, buttons.iter().map(weight_of).sum::<f32>());
        let share = |button: Self| {
            let weight = weight_of(&button);
            let width = (button.ui.layout.panel.width - BETWEEN * (count - 1.0)) * weight / all_weight;
            let button = button.with_icon_if_it_fits(width);
            View::from(button).growing().padded(6.0, 2.0).styled(|node| {
                node.flex_grow = 10.0 * weight;
                node.min_width = px(CONTROL);
            })
        };
        View::row(BETWEEN, buttons.into_iter().map(share))
            .at_least_high(Self::HEIGHT)
            .styled(|node| node.align_items = AlignItems::Stretch)
    }

    /// A label can wrap, but not inside a word.
    fn with_icon_if_it_fits(mut self, width: f32) -> Self {
        let longest_word = self.label.split(' ').map(width_in_ems).fold(0.0, f32::max);
        if self.shows_label && BODY * longest_word + BESIDE_LABEL > width {
            self.icon = None;
        }
        self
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

    fn chip(self, width: f32) -> View {
        let face = match self.icon.filter(|_| !self.shows_label) {
            Some(icon) => self.ui.icon(icon, 22.0),
            None => self.ui.fitted(self.label.clone(), 14.0, FontWeight::SEMIBOLD, width - 6.0),
        };
        let face = face.coloured(self.colours().1);
        self.finish(View::row(0.0, [face])).growing()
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
        let padding = if button.shows_label { 14.0 } else { 0.0 };
        let content = Self::row(7.0, [icon, label]).padded(padding, 2.0);
        button.finish(content.styled(|node| node.min_width = px(CONTROL)))
    }
}
