//! Turns a place that the system names into a file that the core can read or write.

#[cfg(desktop)]
mod desktop;
#[cfg(mobile)]
mod phone;

#[cfg(desktop)]
pub(crate) use desktop::{input, input_file, pick_place_to_save};
#[cfg(mobile)]
pub(crate) use phone::{input, input_file, pick_place_to_save};
