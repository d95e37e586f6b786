//! Hints, and the warning that comes before the first help of any kind.

use super::{AssistAction, Controller, Mode, Notice, Screen, Ticket};
use crate::thinker::{Answer, Question};
use crate::{Direction, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub best: Direction,
    /// Another move, if it is nearly as good.
    pub runner_up: Option<Direction>,
}

/// Help that takes a game out of the player's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Autoplay,
}

/// Any change to the board puts it back to `None`.
pub(super) enum HintState {
    None,
    Warning(Aid),
    Wanted(Option<Ticket>),
    Shown(Hint),
}

impl HintState {
    pub const fn is_wanted(&self) -> bool {
        matches!(self, Self::Wanted(_))
    }

    pub fn question(&mut self, game: &Game, ticket: Ticket) -> Option<Question> {
        let Self::Wanted(held) = self else { return None };
        *held = Some(ticket);
        Some(Question::Hint(*game.board()))
    }
}

impl Controller {
    pub const fn hint(&self) -> Option<Hint> {
        if let HintState::Shown(hint) = self.hint { Some(hint) } else { None }
    }

    /// Whether a hint has kept the player waiting long enough to say so.
    pub fn is_waiting_for_hint(&self) -> bool {
        self.hint.is_wanted() && self.thinking.is_slow()
    }

    /// The help that the player asked for, and must now accept or decline at its cost.
    pub const fn aid_to_confirm(&self) -> Option<Aid> {
        if let HintState::Warning(aid) = self.hint { Some(aid) } else { None }
    }

    pub(super) fn apply_to_assist(&mut self, action: AssistAction) {
        match action {
            AssistAction::Hint => self.ask_for(Aid::Hint),
            AssistAction::ToggleAutoplay => self.ask_for(Aid::Autoplay),
            AssistAction::Faster => self.change_autoplay_speed(1),
            AssistAction::Slower => self.change_autoplay_speed(-1),
            AssistAction::Accept => {
                if let Some(aid) = self.aid_to_confirm() {
                    self.settings.edit(|settings| settings.knows_cost_of_hints = true);
                    self.ask_for(aid);
                }
            }
            AssistAction::Decline => _ = self.decline_aid(),
        }
    }

    /// Drops the warning, and says whether there was one.
    pub(super) fn decline_aid(&mut self) -> bool {
        let was_warning = self.aid_to_confirm().is_some();
        if was_warning {
            self.hint = HintState::None;
        }
        was_warning
    }

    fn ask_for(&mut self, aid: Aid) {
        if !matches!(self.mode, Mode::Playing | Mode::Autoplay(_)) {
            return;
        }
        self.show(Screen::Play);
        self.carry_out_deletions();
        if self.game().is_over() {
            return;
        }
        if self.is_unaided() {
            return self.tell(Notice::HelpRuledOut);
        }
        let still_counts = self.record().details.is_own() || self.is_first_try();
        if still_counts && !self.settings().knows_cost_of_hints {
            self.hint = HintState::Warning(aid);
        } else if aid == Aid::Autoplay {
            self.hint = HintState::None;
            self.toggle_autoplay();
        } else if matches!(self.hint, HintState::None | HintState::Warning(_)) {
            self.hint = HintState::Wanted(None);
        }
    }

    pub(super) fn receive_hint(&mut self, ticket: Ticket, answer: Answer) {
        if !matches!(self.hint, HintState::Wanted(held) if held == Some(ticket)) {
            return;
        }
        self.hint = match answer {
            Answer::Hint(Some(best), runner_up) => {
                self.change_game(|record| record.details.used.hints = true);
                HintState::Shown(Hint { best, runner_up })
            }
            _ => HintState::None,
        };
    }
}
