//! The command line, run as a user runs it.

#![cfg(test)]

mod bot;
mod generate;
mod many_games;
mod pasted;
mod pictures;
mod replays;
mod solve;
mod streams;
mod support;
mod zips;
