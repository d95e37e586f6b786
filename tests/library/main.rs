//! The library, through what it offers its programs.

mod backup;
mod history;
mod keys;
mod layout;
mod notation;
mod records;
mod rectangles;
mod released;
mod review;
mod rules;
mod session;
mod sharing;
mod solver;
mod store;
mod support;
