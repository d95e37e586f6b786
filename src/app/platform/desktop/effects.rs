//! Carries out the controller's effects, the slow ones on other threads.

use std::sync::mpsc::Sender;

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;
use silk2048::controller::{Effect, Event, Opener, PasteAs, Post, Request, SolverFault, Ticket};
use silk2048::solver::Weights;
use silk2048::store::Store;
use silk2048::thinker::{Question, Thinker};

use super::events::EventSender;
use super::file_dialog;
use crate::app::FrameStep;
use crate::app::board::Outgoing;
use crate::app::platform::picture::{self, Painter};
use crate::app::screens::post_text;
use crate::app::style::Words;

/// Gives the way to the store's thread.
pub fn add(app: &mut App, store: Store) -> Sender<Request> {
    let sender = app.world().resource::<EventSender>();
    let mut thinker = Thinker::new(Weights::built_in());
    let think = move |(ticket, question)| {
        Event::Answered(ticket, thinker.answer(question).map_err(|it| SolverFault::Crashed(it.to_string())))
    };
    let store = sender.start_worker(move |request: Request| Event::Stored(request.serve(&store)));
    let workers = Workers { store: store.clone(), solver: sender.start_worker(think) };
    app.insert_resource(workers)
        .add_systems(Update, open_dropped_files.in_set(FrameStep::Input))
        .add_systems(PostUpdate, carry_out);
    store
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
    mut painter: Painter,
    mut clipboard: ResMut<Clipboard>,
    mut exit: MessageWriter<AppExit>,
) {
    for Outgoing(effect) in effects.drain() {
        match effect {
            Effect::Store(request) => _ = workers.store.send(request),
            Effect::Think(ticket, question) => _ = workers.solver.send((ticket, question)),
            Effect::Copy(text) => sender.send(copy(&mut clipboard, text)),
            Effect::SaveFile { name, text }
            | Effect::Share(Post { opener: Opener::File { name, text }, .. }) => {
                sender.send_when_done(move || file_dialog::save(&name, (text + "\n").as_bytes()));
            }
            Effect::SavePicture(post) => {
                let picture = painter.paint(&post);
                sender.send_when_done(move || file_dialog::save(picture::FILE_NAME, &picture));
            }
            Effect::Share(post) => sender.send(copy(&mut clipboard, post_text(&post, &words))),
            Effect::Paste(purpose) => paste(&mut clipboard, purpose, &sender),
            Effect::OpenFile => sender.send_when_done(file_dialog::open),
            Effect::Quit => _ = exit.write(AppExit::Success),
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

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, sender: Res<EventSender>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            sender.send_when_done(move || Some(file_dialog::read(&path_buf)));
        }
    }
}
