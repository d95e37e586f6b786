//! What keys mean on the layouts that people use.

use silk2048::Direction::{Down, Left, Right, Up};
use silk2048::gesture::{KeyPress, Shortcut};

const PLACES: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";
/// What each of those places types.
const LAYOUTS: [(&str, &str); 6] = [
    ("QWERTY", "qwertyuiopasdfghjklzxcvbnm"),
    ("QWERTZ", "qwertzuiopasdfghjklyxcvbnm"),
    ("AZERTY", "azertyuiopqsdfghjklwxcvbn,"),
    ("Dvorak", "',.pyfgcrlaoeuidhtn;qjkxbm"),
    ("Colemak", "qwfpgjluy;arstdhneizxcvbkm"),
    ("Russian", "йцукенгшщзфывапролдячсмить"),
];

fn press(layout: &str, place: char, command: bool) -> Option<Shortcut> {
    let letter = layout.chars().nth(PLACES.find(place).unwrap());
    KeyPress { place: &format!("Key{place}"), letter, command, shift: false }.shortcut()
}

fn type_letter(layout: &str, letter: char, command: bool) -> Option<Shortcut> {
    // A layout with no Latin letters has them printed where a US keyboard does.
    let printed = if layout.is_ascii() { layout } else { LAYOUTS[0].1 };
    match printed.find(letter).and_then(|index| PLACES.chars().nth(index)) {
        Some(place) => press(layout, place, command),
        // Dvorak has V and Z where a US keyboard has punctuation.
        None => KeyPress { place: "Period", letter: Some(letter), command, shift: false }.shortcut(),
    }
}

#[test]
fn wasd_stays_together_on_every_layout() {
    for (name, layout) in LAYOUTS {
        let pressed = ['W', 'A', 'S', 'D'].map(|place| press(layout, place, false));
        assert_eq!(pressed, [Up, Left, Down, Right].map(|way| Some(Shortcut::Push(way))), "{name}");
    }
}

#[test]
fn every_listed_letter_does_what_the_list_says_on_every_layout() {
    let letters = [
        ('u', false, Shortcut::Undo),
        ('y', false, Shortcut::Redo),
        ('t', false, Shortcut::Hint),
        ('p', false, Shortcut::PlayOrPause),
        ('n', false, Shortcut::NewGame),
        ('b', false, Shortcut::PreviousGame),
        ('h', false, Shortcut::Push(Left)),
        ('j', false, Shortcut::Push(Down)),
        ('k', false, Shortcut::Push(Up)),
        ('l', false, Shortcut::Push(Right)),
        ('z', true, Shortcut::Undo),
        ('y', true, Shortcut::Redo),
        ('c', true, Shortcut::Copy),
        ('v', true, Shortcut::Paste),
    ];
    for (name, layout) in LAYOUTS {
        for (letter, command, shortcut) in letters {
            assert_eq!(type_letter(layout, letter, command), Some(shortcut), "{letter} on {name}");
        }
    }
}

#[test]
fn a_browser_keeps_its_own_shortcuts() {
    for place in ['R', 'T', 'P', 'L', 'W'] {
        assert_eq!(press(LAYOUTS[0].1, place, true), None, "Ctrl+{place}");
    }
}
