//! Everything a player can ask for, by any means.

use super::AnalysisAction;
use super::Screen;
use crate::daily::Date;
use crate::review::coach::Lesson;
use crate::store::{GameId, Motion, ThemeChoice, TrackpadSwipes};
use crate::{Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// What this and the next two do depends on the [`Mode`](super::Mode).
    Move(Direction),
    Undo,
    Redo,
    /// Opens a screen, or returns to it if it is open further down.
    Show(Screen),
    /// Leaves a screen, or opens the menu when there is none to leave.
    Back,
    /// Input that means nothing else. It still takes the game back from autoplay.
    Interrupt,
    DismissAlert,
    /// Closes the game although some of it could not be saved.
    QuitUnsaved,
    Game(GameAction),
    Daily(DailyAction),
    Assist(AssistAction),
    MyGames(MyGamesAction),
    Replay(ReplayAction),
    Practice(PracticeAction),
    StartLesson(Lesson),
    Analysis(AnalysisAction),
    Share(ShareAction),
    Set(Setting),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    /// A new game, on the size in play unless one is given.
    New(Option<Size>),
    /// Chooses a size on the new-game screen.
    ChooseSize(Size),
    /// Swaps the game in play with the previous one.
    GoBack,
    /// Acknowledges the win.
    KeepGoing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyAction {
    /// Opens the daily screen at a date.
    Show(Date),
    /// Opens its calendar at the month that holds a date.
    ShowMonth(Date),
    Play(Date),
    /// Starts from the set position again. Only the first try counts.
    PlayAgain(Date),
    Share(Date),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssistAction {
    /// The coach's move, with its reason.
    Hint,
    /// The solver's strongest move, which a person may not be able to follow up.
    SolverHint,
    /// Goes back to the board before the move that the live coach has marked.
    TakeBackMarkedMove,
    /// Starts, pauses or resumes autoplay.
    ToggleAutoplay,
    Faster,
    Slower,
    /// These two answer the warning that help takes the game out of the records.
    Accept,
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MyGamesAction {
    ShowPage(usize),
    /// Chooses the size whose statistics are shown.
    ShowSize(Size),
    Resume(GameId),
    Delete(GameId),
    /// Takes back the latest deletion.
    Undelete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    /// Opens a stored game, or else the one in play.
    Open {
        game: Option<GameId>,
        reviewed: bool,
    },
    Step(isize),
    GoTo(usize),
    TogglePlaying,
    NextSpeed,
    /// Shows the summary, and asks again for a review that failed.
    Review,
    /// Plays the game from its start.
    Watch,
    /// Shows a key moment, by its place among them.
    ShowMoment(usize),
    /// Starts or stops "Show me" at a key moment.
    ToggleDemonstration,
    TryFromHere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeAction {
    /// Practises the key moments of the review on screen.
    StartMoments,
    /// Practises positions that were missed on an earlier day.
    StartDue,
    ShowAnswer,
    /// Goes on from a position that has been solved.
    Next,
    /// Starts a game from the board on screen.
    PlayOn,
}

/// Sending acts on a stored game, or else on the one in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    /// A few words and a link. For a try at a challenge, the link is to the challenge.
    Post(Option<GameId>),
    CopyCode(Option<GameId>),
    CopyLink(Option<GameId>),
    SaveFile(Option<GameId>),
    Paste,
    PasteSite,
    OpenFile,
    /// Takes the offer of a broken replay's moves before the fault.
    OpenPart,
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
    /// These two apply from the next new game.
    Clock(bool),
    Unaided(bool),
    LiveCoach(bool),
    Trackpad(TrackpadSwipes),
    /// The window's width and height in logical pixels.
    Window([u16; 2]),
}

impl Action {
    pub(super) const fn leaves_autoplay_running(self) -> bool {
        matches!(
            self,
            Self::Assist(AssistAction::ToggleAutoplay | AssistAction::Faster | AssistAction::Slower)
                | Self::Game(GameAction::KeepGoing)
                | Self::Set(_)
                | Self::DismissAlert
        )
    }
}
