//! File operations that must not lose what was there before.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;

/// Puts the finished file `draft` in place of `target`. A crash leaves one or the other whole.
pub(crate) fn replace(draft: &Path, target: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    OpenOptions::new().write(true).open(draft)?.sync_all()?;
    fs::rename(draft, target)
}

/// Renames a damaged file to a name that is not taken, and returns that name.
pub(crate) fn set_aside(path: &Path) -> io::Result<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let free = (1..)
        .map(|number| format!("{name}.damaged-{number}"))
        .find(|candidate| !path.with_file_name(candidate).exists())
        .expect("the numbers do not run out");
    fs::rename(path, path.with_file_name(&free))?;
    Ok(free)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_aside_twice_keeps_both_files() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        let names = ["first", "second"].map(|content| {
            fs::write(&path, content).unwrap();
            set_aside(&path).unwrap()
        });
        let contents = names.map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(contents, ["first", "second"]);
        assert!(!path.exists());
    }
}
