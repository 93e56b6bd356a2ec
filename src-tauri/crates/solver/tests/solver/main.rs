//! The solver, against brute force and positions worked out by hand.

#![cfg(test)]

mod analysis;
mod assertions;
mod checker;
mod guesses;
mod proofs;
mod support;
