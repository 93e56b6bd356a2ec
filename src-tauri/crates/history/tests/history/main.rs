//! The history, on real files.

#![cfg(test)]

mod faults;
mod progress;
mod queries;
mod released;
mod support;
mod transfer;
mod unsaved;
