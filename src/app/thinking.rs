//! Puts one question at a time to the solver, which works beside the game, and routes its answer.

use bevy::prelude::*;
use silk2048::thinker::Answer;

use super::assist::{self, Assist};
use super::notice::Notices;
use super::platform::Errand;
use super::play::Play;
use super::replay::{self, Replay};
use super::{Stage, run};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pending>().add_systems(Update, ask.in_set(Stage::Save));
}

/// Who is waiting for an answer, and about what, so that a stale one can be dropped.
#[derive(Resource, Default)]
struct Pending(Option<Asker>);

#[derive(Clone, Copy)]
enum Asker {
    Assist { revision: u64 },
    Replay { serial: u64 },
}

fn ask(
    mut pending: ResMut<Pending>,
    assist: Res<Assist>,
    play: Res<Play>,
    replay: Res<Replay>,
    mut errands: MessageWriter<Errand>,
) {
    if pending.0.is_some() {
        return;
    }
    let for_assist = assist
        .question(play.session.game())
        .map(|question| (Asker::Assist { revision: play.revision }, question));
    let for_replay = || replay.question().map(|question| (Asker::Replay { serial: replay.serial }, question));
    if let Some((asker, question)) = for_assist.or_else(for_replay) {
        pending.0 = Some(asker);
        errands.write(Errand::Think(question));
    }
}

pub fn deliver(world: &mut World, answer: Answer) {
    if let Answer::Failed(cause) = &answer {
        world.resource_mut::<Notices>().warn("solver-failed", cause);
    }
    match world.resource_mut::<Pending>().0.take() {
        Some(Asker::Assist { revision }) if revision == world.resource::<Play>().revision => {
            run(world, assist::receive, answer);
        }
        Some(Asker::Replay { serial }) if serial == world.resource::<Replay>().serial => {
            run(world, replay::receive, answer);
        }
        _ => {}
    }
}
