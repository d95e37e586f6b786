//! One game in storage: a head that every save replaces, and full pages of moves written once.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use super::{GameId, Store, StoreError};
use crate::game::line::{PAGE_MOVES, Page};
use crate::game::packing;
use crate::game::record_format::{Header, read_versioned, to_json};
use crate::{Aids, Board, Direction, Origin, Record, RecordError};

const GAMES: &str = "games";

/// A record, with what this program last saw of it in storage. Clones share that knowledge.
#[derive(Clone, Debug)]
pub struct Kept {
    pub(super) record: Record,
    seen: Arc<Mutex<Seen>>,
}

#[derive(Debug)]
struct Seen {
    id: GameId,
    /// Empty before the first save.
    head: Vec<u8>,
    /// The full pages in storage, with their checksums.
    pages: Vec<(Arc<Page>, u32)>,
}

#[derive(Serialize, Deserialize)]
struct Head {
    #[serde(flatten)]
    header: Header,
    /// The board and score at the cursor: for lists, and as a check on the replay.
    board: Board,
    score: u64,
    /// The checksum of each full page.
    pages: Vec<u32>,
    /// The moves after the full pages, packed, and how many they are.
    tail: String,
    tail_moves: usize,
}

/// What a list shows of a game, read without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Opens the game.
    pub id: GameId,
    /// The board as it was left.
    pub board: Board,
    /// The score as it was left.
    pub score: u64,
    /// The moves that led there.
    pub moves: usize,
    /// Where it came from.
    pub origin: Origin,
    /// The number that decides its spawns.
    pub seed: u64,
    /// The help it has had.
    pub aids: Aids,
    /// The last change, in milliseconds since 1970.
    pub updated: u64,
    pub(super) is_own: bool,
    pub(super) counted_score: u64,
}

/// Everything in the store.
#[derive(Debug, Default)]
pub struct Listing {
    /// Latest first.
    pub games: Vec<Summary>,
    /// Games that are there but cannot be read. They are never touched.
    pub unreadable: Vec<StoreError>,
}

impl Kept {
    pub(super) fn new(record: Record) -> Self {
        Self { seen: Arc::new(Mutex::new(Seen::unsaved(record.id))), record }
    }

    /// The game and its details.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The id in storage. It changes if another window turns out to be playing the same game.
    pub fn id(&self) -> GameId {
        self.seen().id
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Summary {
    /// Whether it is more than a deal that nobody has played.
    pub fn is_begun(&self) -> bool {
        self.origin != Origin::Fresh || self.moves > 0 || self.aids.undo
    }
}

impl Head {
    fn summary(self, id: GameId) -> Result<Summary, RecordError> {
        let details = self.header.details;
        Ok(Summary {
            id,
            board: self.board,
            score: self.score,
            moves: self.header.cursor,
            origin: details.origin,
            seed: self.header.seed()?,
            aids: details.used,
            updated: details.updated,
            is_own: details.is_own(),
            counted_score: details.counted_score,
        })
    }
}

impl Seen {
    const fn unsaved(id: GameId) -> Self {
        Self { id, head: Vec::new(), pages: Vec::new() }
    }

    fn page_keys(&self) -> impl Iterator<Item = String> {
        self.pages.iter().enumerate().map(|(index, &(_, checksum))| page_key(self.id, index, checksum))
    }
}

impl Store {
    /// Reads a game and checks it whole.
    pub fn load(&self, id: GameId) -> Result<Kept, StoreError> {
        // A folder that cannot be locked cannot be written either, so reading it is safe.
        let _lock = self.0.lock();
        let key = head_key(id);
        let (head, bytes) = self.read_as(&key, |bytes| Ok((read_versioned::<Head>(&bytes)?, bytes)))?;
        let mut moves = Vec::new();
        for (index, &checksum) in head.pages.iter().enumerate() {
            moves.extend(self.read_as(&page_key(id, index, checksum), |text| unpack(&text, PAGE_MOVES))?);
        }
        moves.extend(unpack(head.tail.as_bytes(), head.tail_moves).map_err(|cause| self.error(&key, cause))?);

        let record = head.header.replay(id, &moves).map_err(|cause| self.error(&key, cause))?;
        if (*record.game.board(), record.game.score()) != (head.board, head.score) {
            return Err(self.error(&key, "its moves do not lead to its board and score"));
        }
        let pages = record.game.line().pages().iter().cloned().zip(head.pages).collect();
        Ok(Kept { record, seen: Arc::new(Mutex::new(Seen { id, head: bytes, pages })) })
    }

    /// Summarises every game.
    pub fn list(&self) -> Result<Listing, StoreError> {
        let names = self.0.names_in(GAMES).map_err(|cause| self.error(GAMES, cause))?;
        let id_of = |name: &String| GameId::try_from(name.strip_suffix(".json")?.to_owned()).ok();
        let mut listing = Listing::default();
        for id in names.iter().filter_map(id_of) {
            match self.read_as(&head_key(id), |bytes| read_versioned::<Head>(&bytes)?.summary(id)) {
                Ok(summary) => listing.games.push(summary),
                Err(error) => listing.unreadable.push(error),
            }
        }
        listing.games.sort_by_key(|game| (Reverse(game.updated), game.id));
        Ok(listing)
    }

    pub(super) fn write_game(&self, kept: &Kept) -> Result<(), StoreError> {
        let mut seen = kept.seen();
        let (head, pages) = encode(&kept.record, &seen.pages);
        if head == seen.head {
            return Ok(());
        }
        match self.read(&head_key(seen.id))? {
            // Another window has played this game on. Its line stays, and ours becomes a new game.
            Some(stored) if stored != seen.head => *seen = Seen::unsaved(GameId::random()),
            Some(_) => {}
            None => *seen = Seen::unsaved(seen.id),
        }

        let checksum_at = |pages: &[(Arc<Page>, u32)], index: usize| pages.get(index).map(|page| page.1);
        for (index, (page, checksum)) in pages.iter().enumerate() {
            if checksum_at(&seen.pages, index) != Some(*checksum) {
                self.write(&page_key(seen.id, index, *checksum), pack(&page.moves).as_bytes())?;
            }
        }
        // The one step that switches from the old game to the new.
        self.write(&head_key(seen.id), &head)?;
        seen.head = head;
        for (index, (_, checksum)) in std::mem::replace(&mut seen.pages, pages).into_iter().enumerate() {
            if checksum_at(&seen.pages, index) != Some(checksum) {
                self.remove(&page_key(seen.id, index, checksum))?;
            }
        }
        Ok(())
    }

    /// Saves a game as a new one, if the line stored under its id no longer begins with its moves.
    pub(super) fn rescue_game(&self, kept: &Kept) -> Result<(), StoreError> {
        let (id, ours) = (kept.id(), kept.record.game());
        if self.read(&head_key(id))?.is_none_or(|stored| stored == kept.seen().head)
            || self.load(id)?.record.game().moves().take(ours.line().len()).eq(ours.moves())
        {
            return Ok(());
        }
        *kept.seen() = Seen::unsaved(GameId::random());
        self.write_game(kept)
    }

    /// Removes a game, unless another window has played it on.
    pub(super) fn remove_game(&self, kept: &Kept) -> Result<(), StoreError> {
        let seen = kept.seen();
        let key = head_key(seen.id);
        if self.read(&key)?.as_ref() != Some(&seen.head) {
            return Ok(());
        }
        std::iter::once(key).chain(seen.page_keys()).try_for_each(|key| self.remove(&key))
    }
}

/// The head's text and the full pages, packing only those that are not among the `known`.
fn encode(record: &Record, known: &[(Arc<Page>, u32)]) -> (Vec<u8>, Vec<(Arc<Page>, u32)>) {
    let line = record.game.line();
    let (full, rest) = line.pages().split_at(line.len() / PAGE_MOVES);
    let checksum = |index: usize, page: &Arc<Page>| match known.get(index) {
        Some((same, checksum)) if Arc::ptr_eq(same, page) => *checksum,
        _ => crc32fast::hash(pack(&page.moves).as_bytes()),
    };
    let checksums: Vec<_> = full.iter().enumerate().map(|(index, page)| checksum(index, page)).collect();
    let tail = rest.first().map_or(&[][..], |page| &page.moves);
    let head = Head {
        header: Header::of(record),
        board: *record.game.board(),
        score: record.game.score(),
        pages: checksums,
        tail: pack(tail),
        tail_moves: tail.len(),
    };
    (to_json(&head).into_bytes(), full.iter().cloned().zip(head.pages).collect())
}

fn pack(moves: &[Direction]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(packing::pack(moves))
}

fn unpack(text: &[u8], count: usize) -> Result<Vec<Direction>, RecordError> {
    let moves = BASE64_URL_SAFE_NO_PAD.decode(text).ok().and_then(|bytes| packing::unpack(&bytes, count));
    moves.ok_or_else(|| RecordError::Malformed("its moves are damaged".into()))
}

fn head_key(id: GameId) -> String {
    format!("{GAMES}/{id}.json")
}

/// The checksum is in the name so that a rewritten page never replaces one that a head still names.
fn page_key(id: GameId, index: usize, checksum: u32) -> String {
    format!("moves/{id}-{index}-{checksum:08x}")
}
