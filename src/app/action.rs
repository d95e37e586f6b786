//! Everything a player can ask for, by any means.

use bevy::prelude::*;
use silk2048::store::{GameId, Motion, ThemeChoice, TrackpadSwipes};
use silk2048::{Direction, Size};

use super::screen::Screen;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// An arrow key or the like: a move when playing, and otherwise a step among controls.
    Push(Direction),
    /// Enter or the like: presses the focused button, or else the one on the card.
    Confirm,
    /// Escape or the like: leaves a screen, or opens the menu when there is none to leave.
    Back,
    Show(Screen),
    /// Tab, or with `false` Shift+Tab.
    FocusNext(bool),
    /// Input that means nothing else. It still takes the game back from autoplay.
    Interrupt,
    DismissAlert,
    Play(PlayAction),
    Assist(AssistAction),
    Read(Reading),
    Shelf(ShelfAction),
    Replay(ReplayAction),
    Share(ShareAction),
    Set(Setting),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Move(Direction),
    Undo,
    Redo,
    /// A new game, on the size in play unless one is given.
    New(Option<Size>),
    Daily,
    GoBack,
    KeepGoing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssistAction {
    Hint,
    ToggleAutoplay,
    Faster,
    Slower,
}

/// Has part of the board read out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    NextCell(Direction),
    Row(usize),
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShelfAction {
    Page(usize),
    Statistics(Size),
    Resume(GameId),
    Delete(GameId),
    Undelete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    /// Opens a kept game, or else the one in play.
    Open {
        game: Option<GameId>,
        reviewed: bool,
    },
    Step(isize),
    /// Goes to a point between the start, 0, and the end, 1.
    Scrub(f32),
    GoTo(usize),
    TogglePlaying,
    NextSpeed,
    Review,
    TryFromHere,
}

/// Sending acts on a kept game, or else on the one in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    CopyCode(Option<GameId>),
    CopyLink(Option<GameId>),
    CopyResult(Option<GameId>),
    SaveFile(Option<GameId>),
    Paste,
    PasteSite,
    OpenFile,
    BackUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Theme(ThemeChoice),
    Motion(Motion),
    Muted(bool),
    Volume(u8),
    Vibration(bool),
    Language(Option<&'static str>),
    Arrows(bool),
    Trackpad(TrackpadSwipes),
}
