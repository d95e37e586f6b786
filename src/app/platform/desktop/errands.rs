//! Sees to the game's errands, the slow ones on other threads.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use silk2048::share;
use silk2048::solver::Weights;
use silk2048::thinker::{Question, Thinker};

use super::speaker;
use crate::app::Stage;
use crate::app::platform::{Arrival, Errand};

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let postbox = Postbox { sender, event_loop };
    app.insert_resource(Helpers { thinker: start_thinker(postbox.clone()), speaker: speaker::start() })
        .insert_resource(postbox)
        .insert_resource(Inbox(Mutex::new(receiver)))
        .add_systems(Update, (receive, open_dropped_files).in_set(Stage::Input))
        .add_systems(PostUpdate, run_errands);
}

/// Lets any thread send the game something, and wake it to receive it.
#[derive(Resource, Clone)]
pub struct Postbox {
    sender: Sender<Arrival>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

#[derive(Resource)]
struct Inbox(Mutex<Receiver<Arrival>>);

#[derive(Resource)]
struct Helpers {
    thinker: Sender<Question>,
    speaker: Sender<Vec<f32>>,
}

// Sending fails only once the other side has ended, when nobody is left to care.
impl Postbox {
    pub fn wake(&self) {
        self.event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }

    fn post(&self, arrival: Arrival) {
        self.sender.send(arrival).ok();
        self.wake();
    }

    fn post_when_done(&self, work: impl FnOnce() -> Option<Arrival> + Send + 'static) {
        let postbox = self.clone();
        thread::spawn(move || work().map(|arrival| postbox.post(arrival)));
    }
}

fn start_thinker(postbox: Postbox) -> Sender<Question> {
    let (sender, questions) = mpsc::channel();
    thread::spawn(move || {
        let mut thinker = None;
        for question in questions {
            let thinker = thinker.get_or_insert_with(|| Thinker::new(Weights::built_in()));
            postbox.post(Arrival::Answer(thinker.answer(question)));
        }
    });
    sender
}

fn receive(mut inbox: ResMut<Inbox>, mut arrivals: MessageWriter<Arrival>) {
    if let Ok(receiver) = inbox.0.get_mut() {
        arrivals.write_batch(receiver.try_iter());
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, postbox: Res<Postbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            postbox.post_when_done(move || Some(Arrival::opened(share::file::read(&path_buf))));
        }
    }
}

fn run_errands(
    mut errands: ResMut<Messages<Errand>>,
    helpers: Res<Helpers>,
    postbox: Res<Postbox>,
    mut clipboard: ResMut<Clipboard>,
) {
    let clipboard_failed =
        |cause: bevy::clipboard::ClipboardError| Arrival::Failed("clipboard-failed", cause.to_string());
    for errand in errands.drain() {
        match errand {
            Errand::Think(question) => _ = helpers.thinker.send(question),
            Errand::Sound(samples) => _ = helpers.speaker.send(samples),
            Errand::Vibrate(_) => {}
            Errand::Copy(text) => postbox
                .post(clipboard.set_text(text).map_or_else(clipboard_failed, |()| Arrival::Done("copied"))),
            Errand::Paste(purpose) => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => postbox.post_when_done(move || Some(Arrival::pasted(text, purpose))),
                unavailable => unavailable
                    .and_then(Result::err)
                    .into_iter()
                    .for_each(|cause| postbox.post(clipboard_failed(cause))),
            },
            Errand::SaveFile { name, text } => postbox.post_when_done(move || {
                let path = rfd::FileDialog::new().set_file_name(name).save_file()?;
                let failed = |cause| Arrival::Failed("export-failed", format!("{cause}"));
                Some(share::file::write(&path, &text).map_or_else(failed, |()| Arrival::Done("file-saved")))
            }),
            Errand::OpenFile => {
                postbox.post_when_done(|| {
                    Some(Arrival::opened(share::file::read(&rfd::FileDialog::new().pick_file()?)))
                });
            }
        }
    }
}
