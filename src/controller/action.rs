//! Everything a player can ask for, by any means.

use super::Screen;
use crate::daily::Date;
use crate::learn::Step;
use crate::store::{GameId, Motion, ThemeChoice, TrackpadSwipes};
use crate::{Board, Cell, Direction, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// These three go to the game in play, or to the screen that has taken its place.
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
    Assist(AssistAction),
    /// Chooses a size on the new-game screen, or for Progress.
    ChooseSize(Size),
    /// Has the new-game screen offer the rarer sizes too.
    OfferAllSizes,
    Daily(DailyAction),
    MyGames(MyGamesAction),
    /// Says whether the player played an imported game themselves.
    MarkAsOwn(GameId, bool),
    /// Opens the replay or the review of a stored game, or else of the one in play.
    OpenReplay(Option<GameId>),
    OpenReview(Option<GameId>),
    Replay(ReplayAction),
    Learn(LearnAction),
    Exercise(ExerciseAction),
    /// Starts a practice game from the position on screen, with luck of its own.
    PlayOnFromHere,
    /// Starts a game from the analysis board.
    PlayFromHere,
    /// Opens the analysis board at the position on screen. Showing its screen opens it as it was left.
    Analyse,
    /// Puts the position of the game in play on the open analysis board.
    AnalyseGame,
    /// Accepts that seeing the values of the game in play is a hint.
    ShowValues,
    Analysis(AnalysisAction),
    /// Adds or removes the bookmark of the position on screen.
    ToggleBookmark,
    OpenBookmark(Board),
    Share(ShareAction),
    Set(Setting),
    /// Unlike the setting, it says what it has done.
    ToggleMute,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    /// A new game, on the size in play unless one is given.
    New(Option<Size>),
    /// Swaps the game in play with the previous one.
    GoBack,
    /// Acknowledges the win.
    KeepGoing,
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
pub enum MyGamesAction {
    ShowPage(usize),
    Resume(GameId),
    /// [`Action::Undo`] brings the game back, for as long as My games is open.
    Delete(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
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
    /// Shows any move in the replay, by its place in the game.
    ShowMove(usize),
    /// Chooses the graph on the summary, by the milestone's tile.
    ChooseMilestone(Option<Tile>),
    /// Starts or stops "Show me" at a key moment.
    ToggleDemonstration,
}

/// All but the first and the last start an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LearnAction {
    /// Lists the steps that lead to this tile.
    Unfold(u64),
    Lesson(Step),
    Drill(Step),
    /// Drills the position on the analysis board, to make this tile.
    OwnDrill(u64),
    Puzzles,
    /// Practises the key moments of the review on screen.
    Practice,
    /// Leaves a solved task for a practice game from its board.
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExerciseAction {
    /// Shows the move to find, or plays it if it is shown already.
    ShowAnswer,
    /// Starts or stops "Show me one" in a drill.
    ToggleExample,
    /// Goes on from a try that has ended.
    Next,
    /// Asks again for a task that did not come.
    TryAgain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnalysisAction {
    /// Chooses what a press puts in a cell.
    ChooseTile(Option<Tile>),
    Press(Cell),
    /// While this is on, a move is one of the cursor, and the next three act on its cell.
    ToggleEditingByKeys,
    Type(u8),
    Double,
    Halve,
    /// Whether the player places each new tile, or chance does.
    PlaceTiles(bool),
    Clear(Size),
    /// Asks the coach again, after it has failed.
    TryAgain,
    CopyText,
    CopyLink,
}

/// Sending acts on a stored game, or else on the one in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    /// A few words and a link. For a try at a challenge, the link is to the challenge.
    Post(Option<GameId>),
    CopyCode(Option<GameId>),
    CopyLink(Option<GameId>),
    SaveFile(Option<GameId>),
    /// The picture that goes with the post.
    SavePicture(Option<GameId>),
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
                | Self::ToggleMute
                | Self::DismissAlert
        )
    }
}
