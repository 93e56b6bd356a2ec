//! The engine, tested through its public interface.

#![cfg(test)]

mod deals;
mod model;
mod rules;
mod support;
