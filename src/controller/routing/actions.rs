//! The player's actions.

use std::sync::Arc;

use crate::controller::collection::{GameUse, Sending};
use crate::controller::saving::backup;
use crate::controller::{
    Action, Alert, Analysing, AssistAction, Controller, DailyAction, Effect, Exercise, GameAction, MyGames,
    MyGamesAction, NewGame, Notice, PasteAs, Play, ProgressOnSize, Replay, ReplayAction, Screen, ScreenState,
    Setting, ShareAction, ShownDay, UnfoldedPath,
};
use crate::share::{BrokenReplay, ShareError};
use crate::store::{GameId, StoredGame};
use crate::{Direction, Game, Origin, Position, Size};

impl Controller {
    pub(in crate::controller) fn route_action(&mut self, action: Action) {
        let (screen, position, now) = (self.screen(), self.shown_position(), self.context.now());
        self.context.notices.expire(now);
        self.play.expire_news(now);
        let earlier_notice = self.notice().cloned();
        let ended_autoplay = !action.leaves_autoplay_running() && self.play.end_autoplay();

        let Self { context, play, screens, .. } = self;
        match action {
            Action::Move(direction) => self.push(direction),
            Action::Undo if screen == Screen::Play => play.undo(context),
            Action::Redo if screen == Screen::Play => play.redo(context),
            Action::Undo => screens.state_in_reach().into_iter().for_each(|state| state.undo(context)),
            Action::Redo => screens.state_in_reach().into_iter().for_each(|state| state.redo(context)),
            Action::Show(screen) => self.show(screen),
            Action::Back if screen != Screen::Play => screens.close_top(),
            Action::Back if !ended_autoplay && !play.decline_aid() => screens.show(Screen::Menu),
            Action::Back | Action::Interrupt => {}
            Action::DismissAlert => self.context.notices.dismiss(self.standing_alerts()),
            Action::QuitUnsaved => self.begin_closing(false),
            Action::Game(action) => {
                if action != GameAction::KeepGoing {
                    screens.show(Screen::Play);
                }
                play.apply(action, context);
            }
            Action::Assist(action) => self.assist(action),
            Action::ChooseSize(size) => self.choose_size(size),
            Action::OfferAllSizes => _ = self.screens.state_mut().map(NewGame::offer_all_sizes),
            Action::Daily(action) => self.route_to_daily(action),
            Action::MyGames(action) => self.route_to_my_games(action),
            Action::MarkAsOwn(id, is_own) => {
                let today = context.time.today;
                context.profile.edit_progress(|progress| progress.mark_as_own(id, is_own.then_some(today)));
            }
            Action::OpenReplay(game) => self.fetch(game, GameUse::Replay),
            Action::OpenReview(game) => self.fetch(game, GameUse::Review),
            Action::Replay(action) => self.route_to_replay(action),
            Action::Learn(action) => self.route_to_learn(action),
            Action::Exercise(action) => {
                screens
                    .state_mut::<Exercise>()
                    .into_iter()
                    .for_each(|exercise| exercise.apply(action, context));
            }
            Action::PlayOnFromHere => self.start_from_shown_position(Origin::Practice),
            Action::PlayFromHere => self.start_from_shown_position(Origin::Position),
            Action::Analyse => self.open_analysis(Some(position)),
            Action::AnalyseGame => self.bring_to_analysis(self.game().position()),
            Action::ShowValues if position.board == *play.game().board() => play.count_as_hinted(context),
            Action::ShowValues => {}
            Action::Analysis(action) => {
                let site = self.site().unwrap_or_default().to_owned();
                if let Some(analysing) = self.screens.state_mut::<Analysing>() {
                    analysing.apply(action, &site, &mut self.context);
                }
            }
            Action::ToggleBookmark => {
                if let Some(refusal) = context.profile.toggle_bookmark(position, context.time.since_1970) {
                    context.tell(refusal);
                }
            }
            Action::OpenBookmark(board) => {
                let score =
                    context.profile.progress().bookmark_of(&board).map_or(0, |bookmark| bookmark.score);
                self.bring_to_analysis(Position { board, score });
            }
            Action::Share(action) => self.route_to_sharing(action),
            Action::Set(setting) => {
                if matches!(setting, Setting::LiveCoach(_)) {
                    play.restart_live_coach();
                    context.notices.forget_alert();
                }
                context.profile.set(setting);
            }
            Action::ToggleMute => {
                let is_muted = !context.profile.settings().muted;
                context.profile.set(Setting::Muted(is_muted));
                context.tell(Notice::Muted(is_muted));
            }
        }
        // What was said on one screen is not about the next.
        if self.screen() != screen && self.notice() == earlier_notice.as_ref() {
            self.context.notices.forget_notice();
        }
    }

    fn push(&mut self, direction: Direction) {
        if self.screen() != Screen::Play {
            self.screens.state_in_reach().into_iter().for_each(|it| it.push(direction, &mut self.context));
        } else if self.play.push(direction, &mut self.context) {
            self.play.show_last_move_to_coach(&mut self.context);
        }
    }

    /// Help is for the game in play, so there is none while another board is on screen.
    fn assist(&mut self, action: AssistAction) {
        if self.screens.position().is_none() {
            self.screens.show(Screen::Play);
            self.play.assist(action, &mut self.context);
        }
    }

    /// Returns to an open screen, or opens one with the state that it starts with.
    fn show(&mut self, screen: Screen) {
        let size = self.game().board().size();
        match screen {
            _ if self.screens.is_open(screen) => self.screens.show(screen),
            Screen::NewGame => self.open(screen, NewGame::new(size)),
            Screen::Learn => self.open(screen, UnfoldedPath::default()),
            Screen::MyGames => self.open(screen, MyGames::default()),
            Screen::Progress => {
                self.reviews.read_digests(&mut self.context);
                self.open(screen, ProgressOnSize::new(size));
            }
            Screen::Share(game) => self.fetch(game, GameUse::Preview(game)),
            Screen::Analysis => self.open_analysis(None),
            Screen::Game(id) => {
                let Some(my_games) = self.screens.state::<MyGames>() else { return };
                let listed = my_games.games().find(|game| game.id == id).cloned();
                match listed {
                    Some(game) => self.open(screen, game),
                    None => self.screens.show(screen),
                }
            }
            Screen::Records if !self.screens.is_open(Screen::Progress) => {}
            // These make no sense without a state or a cause that only another action gives.
            Screen::Daily | Screen::Calendar | Screen::Exercise | Screen::Unsaved => {}
            Screen::Review | Screen::Moment | Screen::Replay => {}
            _ => self.screens.show(screen),
        }
    }

    pub(super) fn open(&mut self, screen: Screen, state: impl ScreenState) {
        state.read_storage(&mut self.context);
        self.screens.open(screen, Box::new(state));
    }

    fn choose_size(&mut self, size: Size) {
        if let Some(new_game) = self.screens.state_mut::<NewGame>() {
            new_game.choose_size(size);
        } else if let Some(progress) = self.screens.state_mut::<ProgressOnSize>() {
            progress.choose_size(size, self.context.profile.progress());
            self.screens.close(Screen::Records);
        }
    }

    fn route_to_daily(&mut self, action: DailyAction) {
        match action {
            DailyAction::Show(date) => {
                self.scorecards.try_again();
                self.open(Screen::Daily, ShownDay::new(date, &self.progress().daily));
            }
            DailyAction::ShowMonth(date) => {
                if let Some(shown) = self.screens.state_mut::<ShownDay>() {
                    shown.turn_to_month_of(date);
                    self.screens.show(Screen::Calendar);
                }
            }
            DailyAction::Play(date) => Play::ask_to_play_challenge(date, &mut self.context),
            DailyAction::PlayAgain(date) => {
                self.screens.show(Screen::Play);
                self.play.play_challenge_again(date, &mut self.context);
            }
            DailyAction::Share(date) => {
                self.context.notices.forget_alert();
                self.context.emit(Effect::Share(self.sharing.post_about_challenge(
                    date,
                    &self.scorecards,
                    &self.context,
                )));
            }
        }
    }

    fn route_to_my_games(&mut self, action: MyGamesAction) {
        match (action, self.screens.state_mut::<MyGames>()) {
            (MyGamesAction::Resume(id), _) => self.fetch(Some(id), GameUse::Resume),
            (MyGamesAction::ShowPage(page), Some(my_games)) => my_games.turn_to(page),
            (MyGamesAction::Delete(id), Some(my_games)) => {
                my_games.ask_to_delete(id, &mut self.context);
                self.screens.close(Screen::Game(id));
            }
            (_, None) => {}
        }
    }

    fn route_to_replay(&mut self, action: ReplayAction) {
        // First, since a change of screen pauses the replay.
        if action == ReplayAction::Watch && self.screens.state::<Replay>().is_some() {
            self.screens.show(Screen::Replay);
        }
        let Some(replay) = self.screens.state_mut::<Replay>() else { return };
        let review = self.reviews.of(replay.record());
        let Some(view) = replay.apply(action, review, &mut self.context) else { return };
        if view == Screen::Review {
            self.context.notices.forget_alert();
            self.reviews.read_digests(&mut self.context);
        }
        self.screens.show(view);
    }

    /// The move that a summary leads with is known only once enough of the review is.
    pub(in crate::controller) fn keep_summary_on_its_move(&mut self) {
        let is_summary = self.screen() == Screen::Review;
        if let Some(replay) = self.screens.state_mut::<Replay>().filter(|_| is_summary)
            && let Some(index) = self.reviews.leading_move(replay.record())
        {
            replay.show_move(index, &mut self.context);
        }
    }

    /// A line that is being demonstrated goes back to its start first.
    fn start_from_shown_position(&mut self, origin: Origin) {
        self.screens.pause();
        self.start_from(self.shown_position(), origin);
    }

    /// A game of its own, with luck of its own, so that no other is changed.
    pub(super) fn start_from(&mut self, position: Position, origin: Origin) {
        match Game::from_position(position, self.context.new_seed()) {
            Ok(game) => {
                let record = self.context.record_of(game).with_origin(origin);
                self.screens.show(Screen::Play);
                self.play.start(record, &mut self.context);
            }
            Err(error) => self.context.warn(Alert::NotOpened(Arc::new(ShareError::Opening(error.into())))),
        }
    }

    /// With no position, it opens as the player left it, or else at the position on screen.
    fn open_analysis(&mut self, position: Option<Position>) {
        let shown = self.shown_position();
        self.screens.close(Screen::Analysis);
        let mut analysing = self.screens.take_kept().unwrap_or_else(|| Box::new(Analysing::new(shown)));
        analysing.open_at(position.or((!analysing.is_worked_on()).then_some(shown)), &mut self.context);
        self.screens.open(Screen::Analysis, analysing);
    }

    fn bring_to_analysis(&mut self, position: Position) {
        self.show(Screen::Analysis);
        if let Some(analysing) = self.screens.state_mut::<Analysing>() {
            analysing.bring(position, &mut self.context);
        }
    }

    fn route_to_sharing(&mut self, action: ShareAction) {
        self.context.notices.forget_alert();
        match action {
            ShareAction::CopyCode(game) => self.fetch(game, GameUse::Send(Sending::Code)),
            ShareAction::CopyLink(game) => self.fetch(game, GameUse::Send(Sending::Link)),
            ShareAction::Post(game) => self.fetch(game, GameUse::Send(Sending::Post)),
            ShareAction::SaveFile(game) => self.fetch(game, GameUse::Send(Sending::File)),
            ShareAction::SavePicture(game) => self.fetch(game, GameUse::Send(Sending::Picture)),
            ShareAction::Paste => self.context.emit(Effect::Paste(PasteAs::Game)),
            ShareAction::PasteSite => self.context.emit(Effect::Paste(PasteAs::Site)),
            ShareAction::OpenFile => self.context.emit(Effect::OpenFile),
            ShareAction::OpenPart => {
                if let Some(part) = self.screens.state::<BrokenReplay>().and_then(|it| it.before.clone()) {
                    Play::ask_to_import(*part, &mut self.context);
                }
            }
            ShareAction::BackUp => backup::ask_to_make(self.play.games(), &mut self.context),
        }
    }

    /// Uses a stored game once it is fetched, or else the one in play at once.
    fn fetch(&mut self, game: Option<GameId>, game_use: GameUse) {
        match game {
            Some(id) => game_use.fetch(id, &mut self.context),
            None => self.use_game(StoredGame::unsaved(self.record().clone()), game_use),
        }
    }
}
