//! Carries out the controller's effects, the slow ones on other threads.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;
use silk2048::controller::{Effect, Event, PasteAs, Ticket};
use silk2048::share::file;
use silk2048::solver::Weights;
use silk2048::store::{Backup, Request, Store};
use silk2048::thinker::{Question, Thinker};

use super::events::EventSender;
use crate::app::Stage;
use crate::app::board::Outgoing;
use crate::app::screens::post_text;
use crate::app::style::Words;

const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn add(app: &mut App, store: Store) {
    let sender = app.world().resource::<EventSender>();
    let mut thinker = Thinker::new(Weights::built_in);
    let think = move |(ticket, question)| Event::Answered(ticket, thinker.answer(question));
    let workers = Workers {
        store: sender.start_worker(move |request| Event::Stored(store.serve(request))),
        solver: sender.start_worker(think),
    };
    app.insert_resource(workers)
        .add_systems(Update, open_dropped_files.in_set(Stage::Input))
        .add_systems(PostUpdate, carry_out);
}

#[derive(Resource)]
struct Workers {
    store: Sender<Request>,
    solver: Sender<(Ticket, Question)>,
}

fn carry_out(
    mut effects: ResMut<Messages<Outgoing>>,
    workers: Res<Workers>,
    sender: Res<EventSender>,
    words: Res<Words>,
    mut clipboard: ResMut<Clipboard>,
    mut exit: MessageWriter<AppExit>,
) {
    for Outgoing(effect) in effects.drain() {
        match effect {
            Effect::Store(request) => _ = workers.store.send(request),
            Effect::Think(ticket, question) => _ = workers.solver.send((ticket, question)),
            Effect::Copy(text) => sender.send(copy(&mut clipboard, text)),
            Effect::Share(post) => sender.send(copy(&mut clipboard, post_text(&post, &words))),
            Effect::Paste(purpose) => paste(&mut clipboard, purpose, &sender),
            Effect::SaveFile { name, text } => sender.send_when_done(move || {
                let dialog = || rfd::FileDialog::new().set_file_name(name).save_file();
                with_chosen_file(dialog, |path| Event::FileSaved(file::write(path, &text)))
            }),
            Effect::OpenFile => {
                sender.send_when_done(|| with_chosen_file(|| rfd::FileDialog::new().pick_file(), open));
            }
            Effect::Quit { unsaved } => {
                if let Some(unsaved) = unsaved {
                    leave_in_a_file(&unsaved);
                }
                exit.write(AppExit::Success);
            }
        }
    }
}

fn copy(clipboard: &mut Clipboard, text: String) -> Event {
    match clipboard.set_text(text) {
        Ok(()) => Event::Copied,
        Err(cause) => Event::ClipboardFailed(cause.to_string()),
    }
}

fn paste(clipboard: &mut Clipboard, purpose: PasteAs, sender: &EventSender) {
    let text = match clipboard.fetch_text().poll_result() {
        // An empty clipboard works. It is only no game.
        Some(Err(ClipboardError::ContentNotAvailable)) => Some(Ok(String::new())),
        other => other,
    };
    match (text, purpose) {
        (Some(Ok(text)), PasteAs::Game) => sender.send_when_done(move || Some(Event::Opened(text.parse()))),
        (Some(Ok(text)), PasteAs::Site) => sender.send(Event::SitePasted(text)),
        (Some(Err(cause)), _) => sender.send(Event::ClipboardFailed(cause.to_string())),
        // Only a browser's clipboard answers later.
        (None, _) => {}
    }
}

/// A dialog that cannot be shown gives the same answer as one that is cancelled, only sooner than a person could.
fn with_chosen_file(
    dialog: impl FnOnce() -> Option<PathBuf>,
    use_file: impl FnOnce(&Path) -> Event,
) -> Option<Event> {
    let start = Instant::now();
    match dialog() {
        Some(path) => Some(use_file(&path)),
        None => (start.elapsed() < QUICKEST_CANCEL).then_some(Event::NoFileDialog),
    }
}

fn open(path: &Path) -> Event {
    Event::Opened(file::read(path).map_err(|error| error.cause))
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, sender: Res<EventSender>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            sender.send_when_done(move || Some(open(&path_buf)));
        }
    }
}

fn leave_in_a_file(unsaved: &Backup) {
    match file::write_unsaved(unsaved) {
        Ok(path) => eprintln!("Saving failed. To get your game back, run: silk2048 {}", path.display()),
        Err(error) => eprintln!("error: your game could not be saved: {error}"),
    }
}
