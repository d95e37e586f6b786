use std::{fs, thread};

use silk2048::store::{Saver, Settings, Store, ThemeChoice};
use silk2048::{Direction, Game, Record};

use crate::support::{Memory, circled, play_on, size};

/// Missing, empty, cut off, from a newer release, and not text at all.
fn damaged(bytes: &[u8]) -> [Option<Vec<u8>>; 5] {
    let newer = String::from_utf8_lossy(bytes).replace("\"silk2048\":1", "\"silk2048\":9") + " ";
    [None, Some(vec![]), Some(bytes[..bytes.len() / 2].into()), Some(newer.into()), Some(vec![0xff; 40])]
}

fn damage(memory: &Memory, key: &str, bytes: Option<Vec<u8>>) {
    let keys = &mut memory.contents().keys;
    keys.remove(key);
    keys.extend(bytes.map(|bytes| (key.to_owned(), bytes)));
}

#[test]
fn a_game_resumes_with_its_undo_and_redo() {
    let memory = Memory::default();
    let mut session = memory.playing(circled(8, 1, 5000));
    (0..1000).for_each(|_| _ = session.undo());
    memory.save(&mut session);
    assert_eq!(memory.resume().current().record(), session.current().record());
}

#[test]
fn a_damaged_game_is_reported_and_left_alone_and_play_starts() {
    for folder in ["games/", "moves/"] {
        for nth in 0..5 {
            let memory = Memory::default();
            memory.playing(circled(8, 1, 2100));
            let (key, whole) =
                memory.contents().keys.clone().into_iter().find(|(key, _)| key.starts_with(folder)).unwrap();
            let bytes = damaged(&whole)[nth].clone();
            damage(&memory, &key, bytes.clone());

            let (mut session, trouble) = memory.store().resume();
            assert_eq!(trouble.unwrap().place, key);
            play_on(&mut session, 3);
            memory.save(&mut session);
            assert_eq!(memory.contents().keys.get(&key), bytes.as_ref());
            assert_eq!(memory.resume().game(), session.game());
        }
    }
}

#[test]
fn a_damaged_state_or_settings_file_costs_no_game_and_is_kept() {
    for key in ["state.json", "settings.json"] {
        for nth in 0..5 {
            let memory = Memory::default();
            let mut session = memory.playing(Game::new(size(4), 1));
            play_on(&mut session, 30);
            let mut changes = session.take_changes();
            changes.settings = Some(Settings::default());
            memory.store().save(&changes).unwrap();
            let bytes = damaged(&memory.contents().keys[key])[nth].clone();
            damage(&memory, key, bytes.clone());

            let (resumed, trouble) = memory.store().resume();
            assert_eq!((resumed.game(), resumed.best()), (session.game(), session.best()));
            assert_eq!(trouble.or(memory.store().settings().err()).is_some(), bytes.is_some());
            memory.store().save(&changes).unwrap();
            assert!(bytes.is_none_or(|bytes| memory.contents().keys.values().any(|kept| *kept == bytes)));
        }
    }
}

#[test]
fn a_crash_at_any_step_of_a_save_leaves_the_old_game_or_the_new() {
    let old = circled(8, 1, 4200);
    for steps in 0.. {
        let memory = Memory::default();
        let mut session = memory.playing(old.clone());
        // Back into the first page and another way, so that full pages are replaced.
        (0..2200).for_each(|_| _ = session.undo());
        session.play(Direction::Up).unwrap();
        play_on(&mut session, 2200);

        memory.contents().changes_left = Some(steps);
        let outcome = memory.store().save(&session.take_changes());
        assert!([&old, session.game()].contains(&memory.resume().game()));
        assert!(memory.games().contains(&old), "after {steps} steps");
        if outcome.is_ok() {
            assert!(steps > 5);
            assert_eq!(memory.resume().game(), session.game());
            break;
        }
    }
}

#[test]
fn a_failed_save_is_reported_and_made_up_for() {
    let memory = Memory::default();
    let (mut session, mut saver) = (memory.resume(), Saver::new(memory.store()));
    memory.contents().changes_left = Some(0);
    for seed in 1..=3 {
        session.start(Record::new(circled(4, seed, 20)));
        let mut changes = session.take_changes();
        changes.settings = (seed == 1).then(|| Settings { theme: ThemeChoice::Dark, ..Settings::default() });
        saver.save(changes);
    }
    saver.settled();
    assert!(saver.failure().is_some());

    memory.contents().changes_left = None;
    saver.save(session.take_changes());
    saver.settled();
    assert_eq!(saver.failure(), None);
    assert!((1..=3).all(|seed| memory.games().contains(&circled(4, seed, 20))));
    assert_eq!(memory.store().settings().unwrap().theme, ThemeChoice::Dark);
}

#[test]
fn a_save_that_another_tab_overwrote_unawares_is_mended() {
    let memory = Memory::default();
    let mut first = memory.playing(circled(8, 1, 2040));
    let (mut second, stale) = (memory.resume(), memory.contents().keys.clone());
    play_on(&mut first, 40);
    memory.save(&mut first);
    memory.contents().keys = stale;
    play_on(&mut second, 1);
    memory.save(&mut second);
    assert!(memory.resume().best() < first.best());

    memory.store().mend(&first).unwrap();
    let (resumed, games) = (memory.resume(), memory.games());
    assert_eq!((resumed.game(), resumed.best()), (second.game(), first.best()));
    assert!(games.len() == 2 && games.contains(first.game()));
}

#[test]
fn mending_writes_nothing_when_another_tab_has_only_played_on() {
    let memory = Memory::default();
    let mut first = memory.playing(circled(8, 1, 10));
    first.undo();
    memory.save(&mut first);
    let mut second = memory.resume();
    second.redo();
    play_on(&mut second, 20);
    memory.save(&mut second);
    memory.contents().changes_left = Some(0);
    assert_eq!([first, second].map(|session| memory.store().mend(&session)), [Ok(()), Ok(())]);
}

#[test]
fn two_windows_on_one_folder_lose_neither_game_nor_the_best_score() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(folder.path());
    let mut first = store.resume().0;
    first.start(Record::new(circled(8, 1, 10)));
    store.save(&first.take_changes()).unwrap();

    let windows = [(Direction::Up, 30), (Direction::Left, 60)].map(|(first_move, moves)| {
        let (store, mut session) = (Store::in_folder(folder.path()), store.resume().0);
        move || {
            session.play(first_move).unwrap();
            for _ in 0..moves {
                play_on(&mut session, 1);
                store.save(&session.take_changes()).unwrap();
            }
            session.game().clone()
        }
    });
    let ends = windows.map(thread::spawn).map(|window| window.join().unwrap());

    let listed = store.list().unwrap().games;
    let kept: Vec<_> =
        listed.iter().map(|game| store.load(game.id).unwrap().record().game().clone()).collect();
    assert!(kept.len() == 2 && ends.iter().all(|game| kept.contains(game)));
    assert_eq!(store.resume().0.best(), ends[0].score().max(ends[1].score()));
}

#[test]
fn a_move_in_a_game_of_120_000_writes_about_as_little_as_in_a_short_one() {
    let [short, long] = [120_000 % 2048, 120_000].map(|moves| {
        let memory = Memory::default();
        memory.playing(circled(8, 1, moves));
        let mut session = memory.resume();
        assert_eq!(session.game().moves_played(), moves);
        memory.contents().bytes_written = 0;
        session.undo().unwrap();
        memory.save(&mut session);
        memory.contents().bytes_written
    });
    assert!(long < 2 * short, "{long} bytes against {short}");
}

#[test]
fn a_thousand_kept_games_add_no_reads_to_starting_or_moving() {
    let [few, many] = [0, 1000].map(|kept| {
        let memory = Memory::default();
        let mut session = memory.playing(circled(4, 1, 10));
        (0..kept).for_each(|seed| session.keep(Record::new(circled(4, seed, 5))));
        memory.save(&mut session);
        assert_eq!(memory.store().list().unwrap().games.len() as u64, kept + 1);
        memory.contents().reads = 0;
        let mut session = memory.resume();
        play_on(&mut session, 1);
        memory.save(&mut session);
        memory.contents().reads
    });
    assert_eq!(few, many);
}

#[test]
fn deleting_a_game_removes_all_of_it_and_nothing_else() {
    let memory = Memory::default();
    let mut session = memory.playing(circled(8, 1, 4200));
    let doomed = session.current().id();
    session.start(Record::new(circled(4, 1, 10)));
    memory.save(&mut session);
    session.delete(memory.store().load(doomed).unwrap());
    memory.save(&mut session);
    assert_eq!(memory.games(), [circled(4, 1, 10)]);
    assert!(memory.contents().keys.keys().all(|key| !key.contains(&doomed.to_string())));
}

#[test]
fn a_folder_that_cannot_be_made_gives_an_error_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "mine").unwrap();
    let store = Store::in_folder(folder.path().join("file/games"));
    let (mut session, trouble) = store.resume();
    assert_eq!(trouble, None);
    assert!(store.save(&session.take_changes()).unwrap_err().place.contains("file"));
}
