//! The command line, run as a user runs it.

#![cfg(test)]

mod generate;
mod solve;
mod support;
