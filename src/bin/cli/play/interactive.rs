//! Play by keys, on the same saved games as the window.

use std::ops::ControlFlow;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::Stylize;
use silk2048::look::{Palette, grouped};
use silk2048::store::{Saver, Session, Store};
use silk2048::{Direction, Record};

use super::terminal::Terminal;
use crate::report::{self, State};
use crate::{Outcome, grid};

const KEYS: &str = "Arrows move · u undo · r redo · n new · b back · q quit";
const LINES_AROUND_BOARD: usize = 6;

/// Plays until the player leaves, and gives the game as it then stands.
pub fn play(requested: Option<Record>) -> Outcome<Record> {
    let terminal = Terminal::borrow()?;
    let store = Store::in_data_folder()?;
    let (mut session, unreadable) = store.resume();
    if let Some(record) = requested {
        session.start(record);
    }
    let mut notice = unreadable.as_ref().map(|error| format!("Left as it is, unreadable: {error}"));
    let mut saver = Saver::new(store);
    saver.save(session.take_changes());

    let palette = Palette::light();
    let mut drawn = None;
    while !terminal.is_told_to_stop() {
        let failure = saver.failure().map(|error| format!("Not saved: {error}"));
        let screen = Some(screen(&session, &palette, failure.as_deref().or(notice.as_deref()))?);
        if screen != drawn {
            drawn = screen;
            terminal.draw(drawn.as_deref().unwrap_or_default())?;
        }
        match terminal.poll()? {
            Some(Event::Key(key)) if !key.is_release() => {
                let ControlFlow::Continue(said) = press(key, &mut session) else { break };
                notice = said.map(str::to_owned);
                saver.save(session.take_changes());
            }
            Some(Event::Resize(..)) => drawn = None,
            _ => {}
        }
    }

    drop(terminal);
    saver.save(session.take_changes());
    saver.settled();
    unreadable.iter().for_each(report::warn_unreadable);
    match saver.failure() {
        Some(error) => Err(format!("the game was not saved: {error}").into()),
        None => Ok(session.current().record().clone()),
    }
}

/// Applies a key, and gives what the player should be told of it.
fn press(key: KeyEvent, session: &mut Session) -> ControlFlow<(), Option<&'static str>> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let code = key.code.as_char().map_or(key.code, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
    let mut play = |direction| {
        let played = session.play(direction)?;
        played.branched.then_some("The undone moves are kept: b brings them back.")
    };
    ControlFlow::Continue(match code {
        KeyCode::Char('c' | 'd') if control => return ControlFlow::Break(()),
        KeyCode::Char('q') | KeyCode::Esc => return ControlFlow::Break(()),
        KeyCode::Left | KeyCode::Char('a' | 'h') => play(Direction::Left),
        KeyCode::Right | KeyCode::Char('d' | 'l') => play(Direction::Right),
        KeyCode::Up | KeyCode::Char('w' | 'k') => play(Direction::Up),
        KeyCode::Down | KeyCode::Char('s' | 'j') => play(Direction::Down),
        KeyCode::Char('u' | 'z') | KeyCode::Backspace => {
            let undone = if session.can_undo_start() { session.go_back() } else { session.undo().is_some() };
            (!undone).then_some("Nothing to undo.")
        }
        KeyCode::Char('r' | 'y') => session.redo().is_none().then_some("Nothing to redo."),
        KeyCode::Char('n') => {
            session.deal(session.game().board().size());
            session.previous().map(|_| "The last game is kept: b brings it back.")
        }
        KeyCode::Char('b') => (!session.go_back()).then_some("There is no earlier game."),
        _ => None,
    })
}

fn screen(session: &Session, palette: &Palette, notice: Option<&str>) -> Outcome<Vec<String>> {
    let game = session.game();
    let (columns, rows) = crossterm::terminal::size()?;
    let room = usize::from(rows).saturating_sub(LINES_AROUND_BOARD);
    let (score, best) = (grouped(game.score()), grouped(session.best()));

    let mut lines = vec![format!("{}   Score {}   Best {best}", "2048".bold(), score.bold()), String::new()];
    lines.extend(grid::coloured(game.board(), palette, columns.into(), room));
    lines.extend([String::new(), State::of(game).verdict().bold().to_string(), KEYS.dim().to_string()]);
    let notice: Vec<_> = notice.unwrap_or_default().chars().collect();
    lines.extend(notice.chunks(usize::from(columns).max(1)).map(String::from_iter));
    Ok(lines)
}
