//! The few things that every screen is made of.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::look::tile_label;
use silk2048::{Board, Cell};

use super::Ui;
use super::controls::Control;
use super::view::View;
use crate::app::action::Action;
use crate::app::layout::{BUTTON, GAP};
use crate::app::notice::Notice;
use crate::app::words::Phrase;

pub const RADIUS: f32 = 10.0;
/// Room around a list's contents for the focus ring.
const RING: f32 = 4.0;

/// The one button. [`Ui::show`] gives it its looks.
pub struct Button {
    face: String,
    /// For screen readers, where the face is a symbol.
    name: Option<String>,
    control: Control,
    is_primary: bool,
}

impl Button {
    pub const fn enabled(mut self, enabled: bool) -> Self {
        self.control.enabled = enabled;
        self
    }

    /// The thing to do next. It stands out.
    pub const fn primary(mut self, is_primary: bool) -> Self {
        self.is_primary = is_primary;
        self
    }

    pub const fn by_default(mut self) -> Self {
        self.control.is_default = true;
        self
    }

    pub const fn chosen(mut self, chosen: bool) -> Self {
        self.control.chosen = Some(chosen);
        self.primary(chosen)
    }
}

impl Ui<'_> {
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.words.say(phrase)
    }

    pub fn button(&self, label: impl Into<Phrase>, action: Action) -> Button {
        self.button_saying(self.say(label), action)
    }

    pub fn button_saying(&self, face: String, action: Action) -> Button {
        Button { face, name: None, control: Control::new(action, self.theme.button), is_primary: false }
    }

    pub fn symbol_button(&self, symbol: &str, name: impl Into<Phrase>, action: Action) -> Button {
        Button { name: Some(self.say(name)), ..self.button_saying(symbol.into(), action) }
    }

    pub fn show(&self, Button { face, name, mut control, is_primary }: Button) -> View {
        let theme = &self.theme;
        let ink;
        (control.fill, ink) = match (control.enabled, is_primary) {
            (false, _) => (theme.button.mix(&theme.page, 0.55), theme.muted.mix(&theme.page, 0.4)),
            (true, true) => (theme.ink, theme.page),
            (true, false) => (theme.button, theme.ink),
        };
        let size = if name.is_some() { 18.0 } else { 14.0 };
        let label = View::text(face.clone(), size, FontWeight::SEMIBOLD, ink).centred();
        let view = View::row(0.0, [label]).centred().padded(12.0, 2.0).filled(control.fill, RADIUS);
        let view = view.styled(|node| (node.min_height, node.min_width) = (px(BUTTON), px(BUTTON)));
        as_control(view.spoken_as(Role::Button, name.unwrap_or(face)), control)
    }

    /// Buttons that share a row equally.
    pub fn buttons(&self, buttons: impl IntoIterator<Item = Button>) -> View {
        let share = |button| self.show(button).growing().padded(2.0, 2.0);
        View::row(6.0, buttons.into_iter().map(share)).styled(|node| node.align_items = AlignItems::Stretch)
    }

    /// Buttons two to a row.
    pub fn button_grid(&self, buttons: impl IntoIterator<Item = Button>) -> View {
        let mut buttons = buttons.into_iter().peekable();
        let rows =
            std::iter::from_fn(|| buttons.peek().is_some().then(|| self.buttons(buttons.by_ref().take(2))));
        View::column(6.0, rows)
    }

    /// A group of things under a caption.
    pub fn section(&self, caption: &'static str, content: View) -> View {
        let caption = self.say(caption);
        let shown = View::text(caption.clone(), 13.0, FontWeight::SEMIBOLD, self.theme.muted).silent();
        View::column(6.0, [shown, content]).meaning(Role::Group, caption)
    }

    pub fn strong(&self, text: String, size: f32) -> View {
        View::text(text, size, FontWeight::BOLD, self.theme.ink)
    }

    pub fn body(&self, text: String) -> View {
        View::text(text, 14.0, FontWeight::MEDIUM, self.theme.ink)
    }

    pub fn quiet(&self, text: String) -> View {
        View::text(text, 13.0, FontWeight::MEDIUM, self.theme.muted)
    }

    pub fn panel(&self, gap: f32, children: impl IntoIterator<Item = View>) -> View {
        View::column(gap, children).padded(12.0, 10.0).filled(self.theme.button, RADIUS)
    }

    /// A caption over a number that shrinks to fit `width`.
    pub fn figure(&self, caption: &'static str, value: String, width: f32) -> View {
        let size = ((width - 10.0) / (value.chars().count() as f32 * 0.62)).floor().min(20.0);
        let caption = View::text(self.say(caption), 12.0, FontWeight::SEMIBOLD, self.theme.muted);
        let figure = View::column(0.0, [caption, self.strong(value, size)])
            .centred()
            .filled(self.theme.button, RADIUS);
        let spoken = figure.wording();
        figure.spoken_as(Role::Label, spoken)
    }

    /// Words with buttons beside them. Its key says when it is news.
    pub fn card(&self, key: &str, words: View, buttons: impl IntoIterator<Item = Button>) -> View {
        let on_card = |button: Button| {
            let is_plain = !button.is_primary && button.control.enabled;
            let mut view = self.show(button);
            view.own
                .control
                .iter_mut()
                .filter(|_| is_plain)
                .for_each(|control| control.fill = self.theme.page);
            view
        };
        View::row(6.0, [words.growing()].into_iter().chain(buttons.into_iter().map(on_card)))
            .filled(self.theme.button, RADIUS + 4.0)
            .styled(|node| {
                (node.padding, node.min_height) =
                    (UiRect { left: px(14), ..UiRect::all(px(6)) }, px(BUTTON + 12.0))
            })
            .entering(key, vec2(0.0, 10.0))
    }

    pub fn notice_card(&self, notice: &Notice) -> View {
        let offer = notice.offer.map(|(label, action)| self.button(label, action));
        self.card(notice.text.message, self.body(self.say(notice.text.clone())), offer)
    }

    pub fn title_bar(&self, title: &'static str) -> View {
        let heading = self.strong(self.say(title), 24.0).meaning(Role::Heading, self.say(title)).growing();
        View::row(12.0, [self.show(self.symbol_button("←", "back", Action::Back)), heading])
    }

    /// A column that scrolls if it must.
    pub fn list(&self, gap: f32, children: impl IntoIterator<Item = View>) -> View {
        View::column(gap, children).growing().padded(RING, RING).styled(|node| {
            (node.overflow, node.margin, node.min_height) =
                (Overflow::scroll_y(), UiRect::all(px(-RING)), px(0));
        })
    }

    /// A whole menu screen: the way back, a title, its contents, and any notice.
    pub fn sheet(&self, title: &'static str, children: impl IntoIterator<Item = View>) -> View {
        let notice =
            self.notices.notice.as_ref().map_or_else(View::nothing, |notice| self.notice_card(notice));
        View::column(2.0 * GAP, [self.title_bar(title), self.list(2.0 * GAP, children), notice])
            .at(self.layout.sheet())
            .entering(title, vec2(0.0, 14.0))
    }

    /// A picture of a board, with numbers if there is room for them.
    pub fn small_board(&self, board: &Board, side: f32) -> View {
        let cells = board.size().side() as f32;
        let gap = self.layout.snap(side * 0.11 / cells).max(self.layout.pixel);
        let tile = self.layout.snap((side - gap) / cells) - gap;
        let draw = |cell: Cell| {
            let corner = gap + vec2(cell.column as f32, cell.row as f32) * (tile + gap);
            let view = View::default().at(Rect::from_corners(corner, corner + tile)).centred();
            let Some(held) = board.get(cell) else { return view.filled(self.theme.cell, tile * 0.14) };
            let label = || {
                View::text(
                    tile_label(held, 4),
                    (tile * 0.28).floor(),
                    FontWeight::BOLD,
                    self.theme.label(held),
                )
            };
            view.filled(self.theme.fill(held), tile * 0.14).holding((tile >= 30.0).then(label))
        };
        let whole = px(cells * (tile + gap) + gap);
        let frame = View::new(Node { width: whole, height: whole, flex_shrink: 0.0, ..default() });
        frame.filled(self.theme.board, gap + tile * 0.14).holding(board.size().cells().map(draw)).silent()
    }
}

pub const fn as_control(mut view: View, control: Control) -> View {
    view.own.control = Some(control);
    view
}
