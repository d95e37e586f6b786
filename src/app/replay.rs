//! A copy of a game to move through, with its review once the coach has been asked.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use silk2048::review::{MoveReview, Reason, Review};
use silk2048::store::GameId;
use silk2048::thinker::{Answer, Question};
use silk2048::{Game, Position, Record};

use super::Stage;
use super::action::ReplayAction;
use super::pace::Awake;
use super::play::{BoardChange, Play, Table};
use super::saving::Vault;
use super::screen::{Screen, Screens};
use super::words::Phrase;

/// Moves a second.
const SPEEDS: [usize; 4] = [4, 10, 40, 200];

pub fn plugin(app: &mut App) {
    app.init_resource::<Replay>().add_systems(Update, follow_screen.in_set(Stage::Derive));
}

#[derive(Resource, Default)]
pub struct Replay {
    pub open: Option<Viewing>,
    /// Counts the games opened, so that a late answer about an earlier one can be told apart.
    pub serial: u64,
}

pub struct Viewing {
    /// None for the game in play.
    pub id: Option<GameId>,
    pub game: Game,
    /// The moves that the game was left at. Undone ones are not replayed.
    pub length: usize,
    pub coaching: Coaching,
    /// When the next move is due, while it plays by itself.
    due: Option<Duration>,
    speed: usize,
    record: Record,
}

pub enum Coaching {
    Unasked,
    Wanted,
    Working(f32),
    Done(Review),
}

/// The game whose board is on screen.
#[derive(SystemParam)]
pub struct Shown<'w> {
    play: Res<'w, Play>,
    replay: Res<'w, Replay>,
    screens: Res<'w, Screens>,
}

impl Shown<'_> {
    fn viewing(&self) -> Option<&Viewing> {
        self.replay.open.as_ref().filter(|_| self.screens.top() == Screen::Replay)
    }

    pub fn game(&self) -> &Game {
        self.viewing().map_or(self.play.session.game(), |viewing| &viewing.game)
    }

    pub fn verdict_on_next_move(&self) -> Option<Phrase> {
        self.viewing()?.verdict()
    }
}

impl Replay {
    pub fn question(&self) -> Option<Question> {
        let viewing = self.open.as_ref()?;
        match viewing.coaching {
            Coaching::Wanted => Some(Question::Review(viewing.record.to_string())),
            Coaching::Working(_) => Some(Question::ReviewMore),
            Coaching::Unasked | Coaching::Done(_) => None,
        }
    }
}

impl Viewing {
    pub const fn cursor(&self) -> usize {
        self.game.moves_played()
    }

    pub const fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub const fn moves_a_second(&self) -> usize {
        SPEEDS[self.speed]
    }

    pub const fn review(&self) -> Option<&Review> {
        if let Coaching::Done(review) = &self.coaching { Some(review) } else { None }
    }

    /// The review of the move that was made from the board on screen.
    pub fn next_move(&self) -> Option<&MoveReview> {
        self.review()?.moves.get(self.cursor())
    }

    /// Why that move is a key moment, if it is one and the board shows why.
    pub fn reason(&self) -> Option<Reason> {
        self.review()?.key_moments.iter().find(|moment| moment.index == self.cursor())?.reason
    }

    pub fn verdict(&self) -> Option<Phrase> {
        let next = self.next_move()?;
        let grade = match self.reason() {
            Some(reason) if reason.is_bad_luck() => "unlucky",
            _ if next.is_forced() => "forced",
            _ => next.grade.name(),
        };
        Some(Phrase::new("verdict").counting("move", self.cursor() + 1).with("grade", grade))
    }

    fn go_to(&mut self, target: usize) -> Option<BoardChange> {
        let target = target.min(self.length);
        match target.checked_signed_diff(self.cursor())? {
            0 => None,
            1 => self.game.redo().map(BoardChange::Moved),
            -1 => self.game.undo().map(BoardChange::Undone),
            _ => {
                self.game.seek(target);
                Some(BoardChange::Jumped)
            }
        }
    }
}

pub fn apply(
    In(action): In<ReplayAction>,
    mut replay: ResMut<Replay>,
    mut table: Table,
    mut vault: ResMut<Vault>,
) {
    if let ReplayAction::Open { game: id, reviewed } = action {
        let record = match vault.load(&mut table.play, id) {
            Ok(kept) => kept.record().clone(),
            Err(error) => return table.notices.warn("unreadable-kept", error),
        };
        let (mut game, length) = (record.game().clone(), record.game().moves_played());
        let (coaching, due) =
            if reviewed { (Coaching::Wanted, None) } else { (Coaching::Unasked, Some(Duration::ZERO)) };
        game.seek(if reviewed { length } else { 0 });
        *replay = Replay {
            open: Some(Viewing { id, game, length, coaching, due, speed: 0, record }),
            serial: replay.serial + 1,
        };
        return table.screens.show(Screen::Replay);
    }

    let Some(viewing) = &mut replay.open else { return };
    let was_playing = viewing.due.take();
    let target = match action {
        ReplayAction::Step(by) => viewing.cursor().saturating_add_signed(by),
        ReplayAction::Scrub(share) => (share * viewing.length as f32).round() as usize,
        ReplayAction::GoTo(index) => index,
        ReplayAction::TogglePlaying if was_playing.is_some() => return,
        ReplayAction::TogglePlaying => {
            viewing.due = Some(table.time.elapsed());
            if viewing.cursor() == viewing.length { 0 } else { return }
        }
        ReplayAction::NextSpeed => {
            return (viewing.speed, viewing.due) = ((viewing.speed + 1) % SPEEDS.len(), was_playing);
        }
        ReplayAction::Review => return viewing.coaching = Coaching::Wanted,
        ReplayAction::TryFromHere => {
            let mut outcome = Ok(());
            let position = Position { board: *viewing.game.board(), score: viewing.game.score() };
            table.switch(|session| outcome = session.practise(position));
            return outcome.unwrap_or_else(|error| table.notices.warn("open-failed", error));
        }
        ReplayAction::Open { .. } => return,
    };
    viewing.go_to(target).into_iter().for_each(|change| table.redraw(change));
}

pub fn receive(In(answer): In<Answer>, mut replay: ResMut<Replay>, mut changes: MessageWriter<BoardChange>) {
    let Some(viewing) = &mut replay.open else { return };
    viewing.coaching = match answer {
        Answer::Reviewing(progress) => Coaching::Working(progress),
        Answer::Reviewed(review) => {
            // A player who has only waited is taken to the moment that cost the most.
            let cost = |index: &usize| review.moves[*index].loss;
            let worst = review
                .key_moments
                .iter()
                .map(|moment| moment.index)
                .max_by(|a, b| cost(a).total_cmp(&cost(b)));
            changes.write_batch(
                worst.filter(|_| viewing.cursor() == viewing.length).and_then(|index| viewing.go_to(index)),
            );
            Coaching::Done(review)
        }
        _ => Coaching::Unasked,
    };
}

pub fn play_on(
    mut replay: ResMut<Replay>,
    time: Res<Time<Real>>,
    mut changes: MessageWriter<BoardChange>,
    mut awake: ResMut<Awake>,
) {
    let Some(due) = replay.open.as_ref().and_then(|viewing| viewing.due) else { return };
    awake.stay();
    let Some(late) = time.elapsed().checked_sub(due) else { return };
    let Some(viewing) = &mut replay.open else { return };
    let interval = Duration::from_secs(1) / viewing.moves_a_second() as u32;
    // It keeps its pace on a slow screen, but a long stall is not made up for.
    let late = if late > Duration::from_millis(200) { Duration::ZERO } else { late };
    let steps = late.div_duration_f32(interval) as u32 + 1;
    changes.write_batch(viewing.go_to(viewing.cursor() + steps as usize));
    viewing.due = (viewing.cursor() < viewing.length).then(|| time.elapsed() - late + interval * steps);
}

/// Swaps the board when the replay comes or goes, and drops the replay once it is left for good.
fn follow_screen(screens: Res<Screens>, mut replay: ResMut<Replay>, mut changes: MessageWriter<BoardChange>) {
    if screens.is_changed()
        && let Some(viewing) = &mut replay.open
    {
        changes.write(BoardChange::Replaced);
        viewing.due.take_if(|_| screens.top() != Screen::Replay);
        replay.open.take_if(|_| !screens.contains(Screen::Replay));
    }
}
