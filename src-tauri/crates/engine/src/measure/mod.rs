//! The figures by which players compare boards and games, such as 3BV, ZiNi and click counts.

mod metrics;
mod shape;
mod zini;

pub use metrics::{Metrics, Outcome};
pub use shape::Shape;
