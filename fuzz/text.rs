//! Boards, replays, records, backups, links and share codes: whatever opens can be played, saved and shared.
#![no_main]

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use silk2048::share::{self, Shared};
use silk2048::{Direction, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    open(&String::from_utf8_lossy(bytes));
    for header in ["4x4-1_", "replay_"] {
        open(&format!("{header}{}", share::decode("game.vrs", bytes)));
    }
    open(&as_code(1, bytes));
    open(&as_code(2, bytes));
});

/// With a true checksum, which chance alone would never get past.
fn as_code(format: u32, body: &[u8]) -> String {
    let mut bytes = [body, &crc32fast::hash(body).to_le_bytes()].concat();
    bytes.resize(bytes.len().next_multiple_of(3), 0);
    format!("silk{format}-{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

fn open(text: &str) {
    let Ok(record) = text.parse().and_then(Shared::into_record) else { return };
    assert_eq!(record.to_string().parse::<Record>().as_ref(), Ok(&record));
    let shared = share::code(&record).parse().and_then(Shared::into_record).expect("its own code");
    // A code leaves out the moves' times.
    assert_eq!(share::code(&shared), share::code(&record));
    assert_eq!(
        (shared.game().board(), shared.game().score()),
        (record.game().board(), record.game().score())
    );

    let mut game = record.game().clone();
    Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
    game.seek(0);
}
