//! Readers and writers, on files made here. The command line's tests read the community's samples.

#![cfg(test)]

mod fixtures;
mod readers;
mod round_trips;
mod variants;
