//! Files on a real file system, for the hosts that have one. The application never calls this.

mod data_folder;
mod input;
mod output;
mod phone;

use std::path::Path;

pub use data_folder::{DataFolder, parse_settings};

/// The last part of `path`, which is all of it that the player is shown.
fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
