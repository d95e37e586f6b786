//! The whole game with no window, on a clock that the tests turn.

mod access;
mod assist;
mod benchmarks;
mod coach;
mod fit;
mod keys;
mod pointers;
mod rig;
mod saving;
mod themes;
mod tiles;
mod words;
