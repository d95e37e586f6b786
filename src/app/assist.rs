//! Hints and autoplay.

use std::time::Duration;

use bevy::prelude::*;
use silk2048::thinker::{Answer, Question};
use silk2048::{Direction, Game};

use super::Stage;
use super::action::AssistAction;
use super::pace::Awake;
use super::play::{BoardChange, Play, Table};
use super::screen::Screen;
use super::words::Phrase;

/// Moves a second. One step past the last is as fast as the solver goes.
const SPEEDS: [usize; 4] = [2, 5, 10, 25];
/// At full speed the board is redrawn after this much play.
const FULL_SPEED_SLICE: Duration = Duration::from_millis(45);
/// A hint that is quicker than this needs no word of patience.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.insert_resource(Assist { state: State::Idle, speed: 1 })
        .add_systems(Update, follow_game.in_set(Stage::Derive));
}

#[derive(Resource)]
pub struct Assist {
    state: State,
    speed: usize,
}

enum State {
    Idle,
    HintWanted {
        revision: u64,
        since: Duration,
        is_slow: bool,
    },
    HintShown {
        revision: u64,
        hint: Hint,
    },
    /// `ready` holds the solver's next moves until they are `due`.
    Autoplaying {
        due: Duration,
        ready: Option<Vec<Direction>>,
    },
    Paused,
}

#[derive(Clone, Copy)]
pub struct Hint {
    pub best: Direction,
    runner_up: Option<Direction>,
}

pub struct Autoplay {
    pub is_paused: bool,
    pub can_slow: bool,
    /// None at full speed.
    pub moves_a_second: Option<usize>,
}

impl Assist {
    pub const fn hint(&self) -> Option<Hint> {
        if let State::HintShown { hint, .. } = self.state { Some(hint) } else { None }
    }

    pub fn hint_phrase(&self) -> Option<Phrase> {
        let Hint { best, runner_up } = self.hint()?;
        let phrase = runner_up
            .map_or(Phrase::new("hint-best"), |other| Phrase::new("hint-close").with("other", other));
        Some(phrase.with("direction", best))
    }

    pub const fn is_waiting_for_hint(&self) -> bool {
        matches!(self.state, State::HintWanted { is_slow: true, .. })
    }

    pub const fn is_autoplaying(&self) -> bool {
        matches!(self.state, State::Autoplaying { .. })
    }

    pub fn autoplay(&self) -> Option<Autoplay> {
        let is_paused = matches!(self.state, State::Paused);
        let autoplay =
            Autoplay { is_paused, can_slow: self.speed > 0, moves_a_second: SPEEDS.get(self.speed).copied() };
        (is_paused || self.is_autoplaying()).then_some(autoplay)
    }

    pub fn question(&self, game: &Game) -> Option<Question> {
        let board = *game.board();
        match self.state {
            State::Autoplaying { ready: None, .. } if self.speed == SPEEDS.len() => Some(Question::Play {
                board,
                seed: game.seed(),
                played: game.moves_played(),
                time: FULL_SPEED_SLICE,
            }),
            State::HintWanted { .. } | State::Autoplaying { ready: None, .. } => Some(Question::Hint(board)),
            _ => None,
        }
    }
}

pub fn apply(In(action): In<AssistAction>, mut assist: ResMut<Assist>, mut table: Table) {
    let (revision, now) = (table.play.revision, table.time.elapsed());
    match action {
        AssistAction::Faster => assist.speed = SPEEDS.len().min(assist.speed + 1),
        AssistAction::Slower => assist.speed = assist.speed.saturating_sub(1),
        _ if table.play.session.game().is_over() => {}
        AssistAction::Hint if assist.hint().is_some() => {}
        AssistAction::Hint => assist.state = State::HintWanted { revision, since: now, is_slow: false },
        AssistAction::ToggleAutoplay if assist.is_autoplaying() => assist.state = State::Paused,
        AssistAction::ToggleAutoplay => {
            assist.state = State::Autoplaying { due: now, ready: None };
            table.screens.show(Screen::Play);
        }
    }
}

/// Gives the game back to the player, and says whether the solver had it.
pub fn stop_autoplay(_: In<()>, mut assist: ResMut<Assist>) -> bool {
    let had_the_game = assist.autoplay().is_some();
    if had_the_game {
        assist.state = State::Idle;
    }
    had_the_game
}

/// Takes an answer about the position now in play.
pub fn receive(In(answer): In<Answer>, mut assist: ResMut<Assist>, mut play: ResMut<Play>) {
    match (&mut assist.state, answer) {
        (State::HintWanted { .. }, Answer::Hint(Some(best), runner_up)) => {
            play.session.aids_mut().hints = true;
            assist.state = State::HintShown { revision: play.revision, hint: Hint { best, runner_up } };
        }
        (State::Autoplaying { ready, .. }, Answer::Hint(Some(best), _)) => *ready = Some(vec![best]),
        (State::Autoplaying { ready, .. }, Answer::Moves(moves)) => *ready = Some(moves),
        (_, Answer::Failed(_) | Answer::Hint(None, _)) => assist.state = State::Idle,
        _ => {}
    }
}

pub fn play_due_moves(mut assist: ResMut<Assist>, mut table: Table, mut awake: ResMut<Awake>) {
    let (now, speed) = (table.time.elapsed(), SPEEDS.get(assist.speed));
    let State::Autoplaying { due, ready } = &mut assist.bypass_change_detection().state else { return };
    let Some(moves) = ready.take_if(|_| now >= *due) else {
        // An answer wakes the game by itself; one that is only waiting for its turn does not.
        return ready.iter().for_each(|_| awake.stay());
    };
    let interval = speed.map_or(Duration::ZERO, |&rate| Duration::from_secs(1) / rate as u32);
    *due = (*due + interval).max(now + interval / 2);
    table.play.session.aids_mut().autoplay = true;
    let made: Vec<_> = moves.into_iter().filter_map(|direction| table.make(direction)).collect();
    table.report(if let ([only], Some(_)) = (&made[..], speed) {
        BoardChange::Moved(*only)
    } else {
        BoardChange::Jumped
    });
}

fn follow_game(mut assist: ResMut<Assist>, play: Res<Play>, time: Res<Time<Real>>, mut awake: ResMut<Awake>) {
    match assist.state {
        State::HintWanted { revision, .. } | State::HintShown { revision, .. }
            if revision != play.revision =>
        {
            assist.state = State::Idle;
        }
        State::HintWanted { revision, since, is_slow: false } => {
            awake.stay();
            if time.elapsed() > since + NOTICEABLE_WAIT {
                assist.state = State::HintWanted { revision, since, is_slow: true };
            }
        }
        State::Autoplaying { .. } if play.session.game().is_over() => assist.state = State::Idle,
        _ => {}
    }
}
