//! What a screen gives back, and how that is arranged around the board.

use accesskit::Role;
use bevy::prelude::*;
use silk2048::Direction;
use silk2048::controller::{Action, Screen};
use silk2048::gesture::Shortcut;
use silk2048::look::Area;
use silk2048::look::layout::{CONTROL, GAP, Reserved};

use super::widgets::Button;
use super::{BoardOverlay, BoardPlace, FadedCells, Ui, View};
use crate::app::style::{Icon, Wording};

/// Room around a list's contents for shadows and the focus ring.
pub(super) const LIST_MARGIN: f32 = 4.0;
/// A title bar's buttons are pulled out by this, so that their icons line up with the edges of the cards.
const ICON_INSET: f32 = 10.0;
/// What an alert takes from a board that shares its column.
const ALERT_ROOM: f32 = 84.0;

/// A screen's parts, from the top: header, strip, board, alert, cards, notice and footer.
/// Only the cards scroll. In a wide window the board stands beside the rest.
#[must_use]
pub struct Page {
    name: String,
    header: Band,
    strip: Option<Band>,
    alert: Option<Band>,
    cards: Vec<View>,
    notices: Vec<View>,
    footer: Vec<Band>,
    /// The height that the cards need under a board in their column. None has no board there.
    room_under_board: Option<f32>,
    overlay: BoardOverlay,
    bindings: Bindings,
}

/// A part with a known height, which the board's size depends on.
struct Band {
    view: View,
    height: f32,
}

/// What keys and swipes do on the open page.
#[derive(Resource, Default)]
pub struct Bindings {
    /// The screen that the page was built for.
    pub screen: Option<Screen>,
    /// Whether arrows and swipes go to the board, and not among the controls.
    pub moves_tiles: bool,
    /// How many of the first cards the board gives way to.
    pub whole_cards: usize,
    shortcuts: Vec<(Shortcut, Action)>,
}

impl Bindings {
    pub fn action(&self, shortcut: Shortcut) -> Option<Action> {
        self.shortcuts.iter().find(|(bound, _)| *bound == shortcut).map(|(_, action)| *action)
    }
}

impl Ui<'_> {
    /// A page under a title bar with the way back.
    pub fn page(&self, title: impl Wording) -> Page {
        let title = self.say(title);
        let back = View::from(self.icon_button(Icon::ArrowLeft, "back", Action::Back).bare())
            .styled(|node| node.margin.left = px(-ICON_INSET));
        let heading = self.title(title.clone()).meaning(Role::Heading, &title).first_focus(true).growing();
        Page::new(title, View::row(2.0, [back, heading]), CONTROL)
    }
}

impl Page {
    /// A page with a header of its own. Screen readers call it `name`.
    pub fn new(name: String, header: View, height: f32) -> Self {
        Self {
            name,
            header: Band { view: header, height },
            strip: None,
            alert: None,
            cards: Vec::new(),
            notices: Vec::new(),
            footer: Vec::new(),
            room_under_board: None,
            overlay: BoardOverlay::default(),
            bindings: Bindings::default(),
        }
    }

    /// Adds a button or a few words at the end of the title bar.
    pub fn trailing(mut self, view: impl Into<View>) -> Self {
        let view = view.into().rigid();
        let is_bare_button = view.own.control.is_some() && view.own.fill == Some(Color::NONE);
        for earlier in &mut self.header.view.children {
            earlier.own.node.margin.right = px(0);
        }
        let pull = if is_bare_button { ICON_INSET } else { 0.0 };
        self.header.view = self.header.view.with(view.styled(|node| node.margin.right = px(-pull)));
        self
    }

    /// Puts something between the header and the board.
    pub fn strip(mut self, view: View, height: f32) -> Self {
        self.strip = Some(Band { view, height });
        self
    }

    /// Shows the board on a phone too, as large as leaves the cards `room` pixels under it.
    pub fn with_board(mut self, room: f32) -> Self {
        self.room_under_board = Some(room);
        self
    }

    /// Has the board give way to the cards so far if they need more than their room, in place of scrolling them.
    pub fn with_cards_whole(mut self) -> Self {
        self.bindings.whole_cards = self.cards.len();
        self
    }

    pub fn overlay(mut self, overlay: BoardOverlay) -> Self {
        self.overlay = overlay;
        self
    }

    /// Adds a card, or any other view, to the part that scrolls.
    pub fn card(mut self, card: impl Into<View>) -> Self {
        self.cards.push(card.into());
        self
    }

    pub fn cards(self, cards: impl IntoIterator<Item = impl Into<View>>) -> Self {
        cards.into_iter().fold(self, Self::card)
    }

    /// Pins a row of buttons at the bottom.
    pub fn buttons<'a>(self, buttons: impl IntoIterator<Item = Button<'a>>) -> Self {
        self.footer(Button::row(buttons, 0.0), Button::HEIGHT)
    }

    /// Pins any view at the bottom, under those pinned before it.
    pub fn footer(mut self, view: View, height: f32) -> Self {
        self.footer.push(Band { view, height });
        self
    }

    /// Binds a key, and the gamepad's button for it. The first binding of a shortcut holds.
    pub fn on(mut self, shortcut: Shortcut, action: Action) -> Self {
        self.bindings.shortcuts.push((shortcut, action));
        self
    }

    /// Sends arrows, swipes and the stick to the board.
    pub fn moving_tiles(mut self, action: impl Fn(Direction) -> Action) -> Self {
        self.bindings.moves_tiles = true;
        Direction::ALL.into_iter().fold(self, |page, way| page.on(Shortcut::Push(way), action(way)))
    }

    /// Pins trouble above the cards, where it covers nothing.
    pub fn alert(mut self, alert: Option<(View, f32)>) -> Self {
        self.alert = alert.map(|(view, height)| Band { view, height });
        self
    }

    /// Pins news above the footer, over any that is pinned already.
    pub fn notice(mut self, notice: Option<View>) -> Self {
        self.notices.splice(..0, notice);
        self
    }

    pub(super) fn faded_cells(&self, ui: &Ui) -> FadedCells {
        self.overlay.faded(&ui.controller.shown_board())
    }

    pub(super) fn arrange(mut self, ui: &Ui) -> (View, BoardPlace, Bindings) {
        self.bindings.screen = Some(ui.controller.screen());
        let (panel, board) = (ui.layout.panel, ui.controller.shown_board());
        let reserved = self.reserved();
        let needed = if self.bindings.whole_cards > 0 { ui.needed_height.0 } else { 0.0 };
        let geometry = ui.layout.board_over(board.size(), reserved, needed);
        let is_board_in_panel = !ui.layout.is_wide() && self.room_under_board.is_some();
        let is_shown = ui.layout.is_wide() || is_board_in_panel;

        let header = self.header.view.at(Area { height: self.header.height, ..panel });
        let strip_top = panel.top + self.header.height + GAP;
        let strip =
            self.strip.map(|strip| strip.view.at(Area { top: strip_top, height: strip.height, ..panel }));
        // It comes after the heading in reading order, and takes the focus only where there is none.
        let takes_focus = !header.children.iter().any(|child| child.own.is_first_focus);
        let grid = is_shown.then(|| self.overlay.view(ui, &board, &geometry).first_focus(takes_focus));

        let top = if is_board_in_panel { geometry.area.bottom() + GAP } else { panel.top + reserved.above };
        let alert = self.alert.map(|alert| alert.view);
        let notices = (!self.notices.is_empty()).then(|| View::column(GAP, self.notices));
        let body = View::column(GAP, [alert.into(), list(self.cards), notices.into()])
            .holding(self.footer.into_iter().map(|band| band.view.at_least_high(band.height)))
            .at(Area { top, height: panel.bottom() - top, ..panel })
            .entering("body", vec2(0.0, 12.0));

        let view = View::default()
            .covering_parent()
            .holding([header, strip.into(), grid.into(), body])
            .meaning(Role::Region, self.name)
            .keyed(format!("{:?}", ui.controller.screen()));
        (view, BoardPlace { geometry, is_shown }, self.bindings)
    }

    fn reserved(&self) -> Reserved {
        let with_gap = |band: &Band| band.height + GAP;
        let for_cards = self.room_under_board.unwrap_or(0.0);
        // A long alert takes the cards' room first, since they can scroll, and then more of the board's.
        let alert = self.alert.as_ref().map_or(0.0, |alert| ALERT_ROOM.max(with_gap(alert) - for_cards));
        let footer: f32 = self.footer.iter().map(with_gap).sum();
        Reserved {
            above: with_gap(&self.header) + self.strip.as_ref().map_or(0.0, with_gap),
            below: GAP + alert + for_cards + footer,
        }
    }
}

/// A column that scrolls if it must.
fn list(cards: Vec<View>) -> View {
    // Clipped, or the list's length would count the trial layouts of the text in it.
    let content = View::column(GAP, cards)
        .padded(LIST_MARGIN, LIST_MARGIN)
        .styled(|node| node.overflow = Overflow::clip());
    View::column(0.0, [content]).growing().at_least_high(0.0).styled(|node| {
        node.overflow = Overflow::scroll_y();
        node.margin = UiRect::all(px(-LIST_MARGIN));
    })
}
