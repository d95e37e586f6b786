//! The library, through what it offers its programs.

mod coach;
mod controller;
mod daily;
mod history;
mod imports;
mod keys;
mod layout;
mod lessons;
mod notation;
mod records;
mod rectangles;
mod released;
mod replay_writers;
mod replays;
mod review;
mod rules;
mod sharing;
mod solver;
mod support;
mod trend;
mod written_boards;
