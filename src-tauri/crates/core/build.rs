//! Lists the languages, so that a catalogue in `ui/words` is all that the core needs of a new one.

use std::{fs, io};

const CATALOGUES: &str = "../../../ui/words";

fn main() -> io::Result<()> {
    let mut tags = Vec::new();
    for entry in fs::read_dir(CATALOGUES)? {
        let name = entry?.file_name();
        tags.extend(name.to_string_lossy().strip_suffix(".json").map(str::to_owned));
    }
    tags.sort();
    println!("cargo::rustc-env=LANGUAGES={}", tags.join(" "));
    println!("cargo::rerun-if-changed={CATALOGUES}");
    Ok(())
}
