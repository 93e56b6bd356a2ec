//! The figures by which players compare boards and games, such as 3BV, ZiNi and click counts.

mod community;
mod fewest;
mod metrics;
mod shape;
mod zini;

pub use community::{CommunityFigures, bbbv_after_each_move};
pub use fewest::{
    Click, FewestClicks, fewest_clicks, fewest_clicks_in_slices, fewest_clicks_within,
};
pub use metrics::{Metrics, Outcome};
pub use shape::Shape;
