//! The whole game with no window, on a clock that the tests turn. The controller's own logic is
//! tested without Bevy, in `tests/library/controller`.

mod access;
mod analysis;
mod benchmarks;
mod coach;
mod daily;
mod endings;
mod fit;
mod fonts;
mod harness;
mod keys;
mod languages;
mod learn;
mod messages;
mod picture;
mod pointers;
mod replay;
mod screens;
mod sound;
mod themes;
mod tiles;
mod widgets;
