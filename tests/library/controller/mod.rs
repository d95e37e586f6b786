//! The controller with the store behind it, driven as a front end would drive it.

mod assist;
mod backup;
mod clock;
mod closing;
mod daily;
mod damage;
mod importing;
pub mod memory;
mod milestones;
mod my_games;
mod playing;
mod random_play;
mod replay;
mod saving;
mod second_window;
mod sharing;
mod statistics;
pub mod window;
