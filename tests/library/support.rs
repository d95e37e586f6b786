use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use silk2048::store::{Session, Storage, Store};
use silk2048::{Board, Direction, Game, Record, Size};

/// Seeded, so that a failure repeats.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Default::default() }
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

pub fn game_from(board: &str, seed: u64) -> Game {
    Game::from_position(board.parse().unwrap(), seed).unwrap()
}

pub fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(Direction::ALL.to_vec())
}

/// Mostly small tiles, so that merges and stuck boards are common.
pub fn any_board() -> impl Strategy<Value = Board> {
    let rank = || prop_oneof![2 => Just(0_u32), 6 => 1..5_u32, 1 => 5..45_u32];
    let cell = move || rank().prop_map(|rank| (1_u64 << rank) & !1);
    (2..=8_usize)
        .prop_flat_map(move |side| prop::collection::vec(prop::collection::vec(cell(), side), side))
        .prop_map(|rows| Board::from_rows(&rows).unwrap())
}

/// The next move of going round and round, which on 8×8 lasts for ever.
pub fn circling(game: &Game) -> Option<Direction> {
    let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let from_here = round.into_iter().cycle().skip(game.moves_played() % 4).take(4);
    from_here.into_iter().find(|&direction| game.board().slide(direction).is_some())
}

pub fn circled(side: usize, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(size(side), seed);
    while let Some(direction) = circling(&game).filter(|_| game.moves_played() < moves) {
        game.play(direction);
    }
    game
}

pub fn play_on(session: &mut Session, moves: usize) {
    for _ in 0..moves {
        session.play(circling(session.game()).expect("the game goes on"));
    }
}

/// Storage in memory that can be looked into, and made to fail.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub keys: BTreeMap<String, Vec<u8>>,
    /// Changes that may still be made before every further one fails.
    pub changes_left: Option<usize>,
    pub bytes_written: usize,
    pub reads: usize,
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn store(&self) -> Store {
        Store::new(self.clone())
    }

    /// Starts the program again, and expects all to be well.
    pub fn resume(&self) -> Session {
        let (session, trouble) = self.store().resume();
        assert_eq!(trouble, None);
        session
    }

    pub fn playing(&self, game: Game) -> Session {
        let mut session = self.resume();
        session.start(Record::new(game));
        self.save(&mut session);
        session
    }

    pub fn save(&self, session: &mut Session) {
        self.store().save(&session.take_changes()).unwrap();
    }

    /// Every stored game, loaded.
    pub fn games(&self) -> Vec<Game> {
        let store = self.store();
        let load = |id| store.load(id).unwrap().record().game().clone();
        store.list().unwrap().games.iter().map(|summary| load(summary.id)).collect()
    }

    fn change(&self) -> io::Result<MutexGuard<'_, Contents>> {
        let mut contents = self.contents();
        if let Some(left) = &mut contents.changes_left {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        Ok(contents)
    }
}

impl Storage for Memory {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        self.contents().reads += 1;
        Ok(self.contents().keys.get(key).cloned())
    }

    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.change()?;
        contents.bytes_written += bytes.len();
        contents.keys.insert(key.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.change()?.keys.remove(key).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn names_in(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        Ok(self.contents().keys.keys().filter_map(|key| key.strip_prefix(&prefix)).map(Into::into).collect())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn locate(&self, key: &str) -> String {
        key.into()
    }
}
