//! What passes between the controller and the platform that it runs on.

use std::time::Duration;

use super::{GameNotice, Post, Reply, Request, SolverFault, Ticket};
use crate::share::{ShareError, Shared};
use crate::store::{Backup, StoreError};
use crate::thinker::Question;
use crate::{Cell, Direction, Move, Slide};

/// The time, as the platform last told it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// By a clock that never goes back.
    pub since_start: Duration,
    /// In milliseconds.
    pub since_1970: u64,
    /// The local date, as 20261231.
    pub today: u64,
}

/// Something that happened outside the controller.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "an event is made, passed on once and dropped")]
pub enum Event {
    /// Comes before the other events and actions of a frame.
    TimePassed(Time),
    /// What came of an [`Effect::Store`].
    Stored(Reply),
    /// What came of an [`Effect::Think`]: the answer in JSON.
    Answered(Ticket, Result<String, SolverFault>),
    /// More of the solver's data has arrived: this share of it, from 0 to 1.
    SolverLoading(f32),
    /// What was read from a paste, a file, a link or the program's arguments.
    Opened(Result<Shared, ShareError>),
    /// What came of pasting as [`PasteAs::Site`].
    SitePasted(String),
    Copied,
    /// With the system's own words for why.
    ClipboardFailed(String),
    /// The web page could not fetch the player's language, and goes on trying.
    LanguageNotLoaded,
    /// With the file's name.
    FileSaved(Result<String, StoreError>),
    /// The system has nothing with which to ask for a file.
    NoFileDialog,
    /// The window or tab has the player's attention again.
    LookedAt,
    LookedAway,
    /// It has crossed a save of this window's if it was made without knowledge of that, in storage with no lock.
    OtherWindowSaved {
        has_crossed: bool,
    },
    StorageNearlyFull(bool),
    /// The browser clears the storage of a site that is not visited for a week.
    StorageMayBeCleared,
    /// The game runs as an installed app, with other storage than the browser's.
    StorageIsApart,
    /// What [`Controller::unsaved`](super::Controller::unsaved) gave when the last run ended.
    Recovered(Box<Backup>),
    /// What the web starter was saying of the game when this program took over.
    HandedOver(GameNotice),
    /// The player asked to close the window, and can still be asked what to do.
    CloseRequested,
    /// The program is being ended, and cannot ask.
    Ending,
}

/// Something for the platform to do.
#[derive(Debug)]
pub enum Effect {
    /// To be served by the store. The next one waits for the reply.
    Store(Request),
    /// To be answered by the thinker. The next one waits for the answer.
    Think(Ticket, Question),
    Copy(String),
    /// For the system's share sheet, or else the clipboard. The front end puts it into the player's language.
    Share(Post),
    Paste(PasteAs),
    SaveFile {
        name: String,
        text: String,
    },
    /// The front end paints it.
    SavePicture(Post),
    OpenFile,
    /// The program may end. Any [`unsaved`](super::Controller::unsaved) games should be left where they can be found.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteAs {
    Game,
    Site,
}

/// What happened to the board on screen.
#[derive(Clone, Copy, Debug)]
pub enum BoardChange {
    Moved(Move),
    Undone(Move),
    Blocked(Direction),
    /// On the analysis board: a move whose new tile is still to be placed, and a cell set by hand.
    Slid(Slide),
    Edited(Cell),
    /// Another position in the same game, too far off to animate.
    Jumped,
    /// Another game.
    Replaced,
    /// The change before this one won the game. It comes once a game, however often the win is redone.
    Won,
}

/// All that the front end has to do after a frame's actions and events, each list in order.
#[derive(Debug, Default)]
pub struct Output {
    pub effects: Vec<Effect>,
    pub board_changes: Vec<BoardChange>,
}
