use silk2048::Record;
use silk2048::share::Shared;
use silk2048::store::{Session, Settings, ThemeChoice};

use crate::support::{Memory, circled, play_on};

fn back_up(memory: &Memory, session: &Session) -> String {
    let settings = Settings { theme: ThemeChoice::Dark, ..Settings::default() };
    memory.store().back_up(session, settings).unwrap().0.to_string()
}

fn restore(memory: &Memory, session: &mut Session, text: &str) -> usize {
    let Ok(Shared::Backup(backup)) = text.parse() else { panic!("not a backup") };
    assert_eq!(backup.settings.theme, ThemeChoice::Dark);
    let restored = memory.store().restore(backup, session);
    memory.save(session);
    restored
}

#[test]
fn a_backup_brings_every_game_and_best_score_to_a_new_machine_once() {
    let (old, new) = (Memory::default(), Memory::default());
    let mut session = old.playing(circled(3, 1, 20));
    session.start(Record::new(circled(8, 2, 3000)));
    session.start(Record::new(circled(4, 3, 10)));
    play_on(&mut session, 10);
    old.save(&mut session);
    let text = back_up(&old, &session);

    assert_eq!(restore(&new, &mut new.resume(), &text), 3);
    assert_eq!(restore(&new, &mut new.resume(), &text), 0);
    assert!(new.games().len() == 3 && old.games().iter().all(|game| new.games().contains(game)));
    assert_eq!((new.resume().game(), new.resume().best()), (session.game(), session.best()));
}

#[test]
fn restoring_replaces_nothing() {
    let memory = Memory::default();
    let mut session = memory.playing(circled(4, 1, 20));
    let text = back_up(&memory, &session);
    session.undo();
    let last = circled(4, 1, 20).moves().last();
    assert!(silk2048::Direction::ALL.into_iter().any(|way| Some(way) != last && session.play(way).is_some()));
    memory.save(&mut session);
    let played_on = session.game().clone();

    assert_eq!([(); 2].map(|()| restore(&memory, &mut session, &text)), [1, 0]);
    assert_eq!(session.game(), &played_on);
    assert!(memory.games().contains(&circled(4, 1, 20)) && memory.games().contains(&played_on));
}

#[test]
fn a_backup_holds_the_game_in_play_even_when_saving_fails() {
    let memory = Memory::default();
    let mut session = memory.playing(circled(4, 1, 20));
    play_on(&mut session, 5);
    let elsewhere = Memory::default();
    restore(&elsewhere, &mut elsewhere.resume(), &back_up(&memory, &session));
    assert_eq!(elsewhere.games(), [circled(4, 1, 25)]);
}
