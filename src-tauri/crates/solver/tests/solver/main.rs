//! The solver, against brute force and known answers.

#![cfg(test)]

mod analysis;
mod checker;
mod guesses;
mod proofs;
mod support;
