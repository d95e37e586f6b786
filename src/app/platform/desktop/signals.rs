//! Ctrl+C, a closed terminal and a shutdown all end the game with a last save.

use std::io;

use silk2048::controller::Event;

use super::events::EventSender;

#[cfg(unix)]
pub fn watch(sender: EventSender) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    std::thread::spawn(move || signals.forever().for_each(|_| sender.send(Event::Ending)));
    Ok(())
}

/// Windows has no signals to wait for, only a flag to look at.
#[cfg(not(unix))]
pub fn watch(sender: EventSender) -> io::Result<()> {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    let is_interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, is_interrupted.clone())?;
    sender.send_when_done(move || {
        while !is_interrupted.load(Ordering::Relaxed) {
            std::thread::sleep(std::time::Duration::from_millis(500));
        }
        Some(Event::Ending)
    });
    Ok(())
}
