//! Carries out the controller's effects, with the page's help.

use bevy::prelude::*;
use silk2048::controller::{Effect, Event, Opener, PasteAs, Ticket};
use silk2048::page;

use super::hand_over::HandOver;
use super::host;
use crate::app::board::{BoardResource, Outgoing};
use crate::app::platform::Alarm;
use crate::app::platform::picture::{self, Painter};
use crate::app::screens::post_text;
use crate::app::style::sound::SAMPLE_RATE;
use crate::app::style::words::LanguageWanted;
use crate::app::style::{Feedback, NextFrame, Words};

pub fn plugin(app: &mut App) {
    let is_playing = |hand_over: Res<HandOver>| hand_over.has_taken_over();
    let inform_page = inform_page.run_if(resource_changed::<BoardResource>).run_if(is_playing);
    app.add_systems(PostUpdate, (carry_out, fetch_languages, give_feedback, set_alarm, inform_page));
}

fn carry_out(
    mut effects: ResMut<Messages<Outgoing>>,
    mut board: ResMut<BoardResource>,
    mut next_frame: ResMut<NextFrame>,
    words: Res<Words>,
    mut painter: Painter,
) {
    for Outgoing(effect) in effects.drain() {
        match effect {
            // Before the frame ends, so that no request is under way when the tab is hidden or closed.
            Effect::Store(request) => {
                board.bypass_change_detection().receive(Event::Stored(request.serve(&page::store())));
                next_frame.request();
            }
            Effect::Think(Ticket(ticket), question) => {
                let text = serde_json::to_string(&question).unwrap_or_default();
                host::think(ticket, &text);
            }
            Effect::Copy(text) => host::copy(&text),
            Effect::Share(post) => match &post.opener {
                Opener::File { name, text } => host::share_file(&post_text(&post, &words), name, text),
                Opener::Link(_) | Opener::Code(_) => {
                    host::share(&post_text(&post, &words), picture::FILE_NAME, &painter.paint(&post))
                }
            },
            Effect::Paste(PasteAs::Game) => host::paste_game(),
            Effect::Paste(PasteAs::Site) => host::paste_site(),
            Effect::SaveFile { name, text } => host::save_file(&name, &text),
            Effect::SavePicture(post) => host::save_picture(picture::FILE_NAME, &painter.paint(&post)),
            Effect::OpenFile => host::open_file(),
            // Only the player closes a tab, and the page already holds whatever is unsaved.
            Effect::Quit => {}
        }
    }
}

fn fetch_languages(mut requests: MessageReader<LanguageWanted>) {
    for LanguageWanted(tag) in requests.read() {
        host::fetch_language(tag);
    }
}

fn give_feedback(mut feedback: ResMut<Messages<Feedback>>, hand_over: Res<HandOver>) {
    for each in feedback.drain().filter(|_| hand_over.has_taken_over()) {
        match each {
            Feedback::Sound(samples) => host::play_sound(&samples, SAMPLE_RATE),
            Feedback::Vibrate(length) => host::vibrate(length.as_millis() as u32),
        }
    }
}

fn set_alarm(mut alarms: MessageReader<Alarm>) {
    if let Some(Alarm(wait)) = alarms.read().last() {
        host::wake_after(wait.as_secs_f64() * 1000.0);
    }
}

fn inform_page(board: Res<BoardResource>) {
    page::hold_unsaved(&board);
    host::show_open_screens(board.open_screens().len());
}
