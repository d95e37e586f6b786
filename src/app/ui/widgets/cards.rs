//! Cards, which hold everything that a page has to say.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::look::layout::MESSAGE;

use super::{Button, CARD_PADDING, CARD_RADIUS, CONTROL_RADIUS};
use crate::app::style::{Icon, Tone, Wording};
use crate::app::ui::{Ui, View};

/// With less, a message's icon would leave too little of a line for the longest words.
const LEAST_FOR_ICON_AND_WORDS: f32 = 150.0;

impl Ui<'_> {
    /// The width inside a card.
    pub fn card_width(&self) -> f32 {
        self.layout.panel.width - 2.0 * CARD_PADDING
    }

    pub fn card(&self, children: impl IntoIterator<Item = impl Into<View>>) -> View {
        self.tinted_card(Tone::Plain, children)
    }

    pub fn tinted_card(&self, tone: Tone, children: impl IntoIterator<Item = impl Into<View>>) -> View {
        View::column(10.0, children)
            .padded(CARD_PADDING, 12.0)
            .filled(self.theme.tint(tone), CARD_RADIUS)
            .with_shadow()
    }

    /// A card's first line: its title, and perhaps something at the far end, or under it if both do not fit.
    pub fn card_title(&self, title: impl Wording, trailing: Option<View>) -> View {
        let title = self.say(title);
        let heading = self.toned(title.clone(), Tone::Plain).meaning(Role::Heading, title);
        View::row(8.0, [heading, trailing.into()]).styled(|node| {
            node.flex_wrap = FlexWrap::Wrap;
            node.justify_content = JustifyContent::SpaceBetween;
        })
    }

    /// A card under a title, which screen readers take as one group.
    pub fn titled_card(
        &self,
        title: impl Wording,
        children: impl IntoIterator<Item = impl Into<View>>,
    ) -> View {
        let title = self.say(title);
        self.card([self.card_title(title.clone(), None).silent()])
            .holding(children)
            .meaning(Role::Group, title)
    }

    /// An icon if there is room for one, some words, and perhaps buttons. Use [`View::entering`] to have it glide in.
    pub fn message<'a>(
        &self,
        icon: Icon,
        tone: Tone,
        words: View,
        buttons: impl IntoIterator<Item = Button<'a>>,
    ) -> View {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let beside_buttons = self.card_width() - buttons.iter().map(Button::width).sum::<f32>();
        let icon = (beside_buttons >= LEAST_FOR_ICON_AND_WORDS).then(|| self.toned_icon(icon, tone));
        self.message_beside(icon.into(), words, View::row(4.0, buttons))
    }

    /// The same, with its buttons arranged in any way.
    pub fn message_beside(&self, icon: View, words: View, buttons: View) -> View {
        View::row(10.0, [icon, words.growing(), buttons])
            .at_least_high(MESSAGE)
            .styled(|node| node.padding = UiRect { left: px(CARD_PADDING), ..UiRect::all(px(8)) })
            .filled(self.theme.card, CARD_RADIUS)
            .with_shadow()
    }

    /// The same, filled with its tone's tint.
    pub fn tinted_message<'a>(
        &self,
        icon: Icon,
        tone: Tone,
        words: View,
        buttons: impl IntoIterator<Item = Button<'a>>,
    ) -> View {
        self.message(icon, tone, words, buttons).filled(self.theme.tint(tone), CARD_RADIUS)
    }

    /// A caption over a number, both of which shrink to fit `width`.
    pub fn figure(&self, caption: impl Wording, value: String, width: f32) -> View {
        let caption = self.fitted(caption, 13.0, FontWeight::NORMAL, width - 6.0).coloured(self.theme.muted);
        let value = self.fitted(value, 20.0, FontWeight::BOLD, width - 8.0);
        View::column(0.0, [caption, value])
            .centred()
            .filled(self.theme.button, CONTROL_RADIUS)
            .spoken_whole(Role::Label)
    }

    /// Figures side by side in a card.
    pub fn figures<W: Wording>(&self, figures: impl IntoIterator<Item = (W, String)>) -> View {
        let figures: Vec<_> = figures.into_iter().collect();
        let width = self.card_width() / figures.len() as f32;
        let figure = |(caption, value)| self.figure(caption, value, width).filled(Color::NONE, 0.0).growing();
        View::row(0.0, figures.into_iter().map(figure))
    }
}
