//! Borrows the terminal, and gives it back as it was however play ends.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, DisableFocusChange, EnableFocusChange, Event};
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::Outcome;

pub struct Terminal {
    told_to_stop: Arc<AtomicBool>,
}

impl Terminal {
    pub fn borrow() -> Outcome<Self> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Err("play needs a terminal; from a script, give the moves with --moves".into());
        }
        let borrowed = Self { told_to_stop: Arc::default() };
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, borrowed.told_to_stop.clone())?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, borrowed.told_to_stop.clone())?;
        }
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, EnableFocusChange, Hide)?;
        Ok(borrowed)
    }

    /// Whether a signal has asked the program to end.
    pub fn is_told_to_stop(&self) -> bool {
        self.told_to_stop.load(Ordering::Relaxed)
    }

    /// The next event, or none after a moment without one.
    pub fn poll(&self) -> io::Result<Option<Event>> {
        event::poll(Duration::from_millis(200))?.then(event::read).transpose()
    }

    pub fn draw(&self, lines: &[String]) -> io::Result<()> {
        // One write, and no clearing before it, so that nothing flickers.
        let mut frame = Vec::new();
        for (row, line) in (0..terminal::size()?.1).zip(lines) {
            queue!(frame, MoveTo(0, row), Print(line), Clear(ClearType::UntilNewLine))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A terminal that refuses these is gone, and there is nobody to tell.
        execute!(io::stdout(), Show, DisableFocusChange, EnableLineWrap, LeaveAlternateScreen).ok();
        terminal::disable_raw_mode().ok();
    }
}
