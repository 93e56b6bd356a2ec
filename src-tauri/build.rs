//! Embeds the page and the app's configuration.

fn main() {
    // Tauri watches only the files that it embedded last time, and would miss a new one.
    println!("cargo:rerun-if-changed=../ui");
    tauri_build::build();
}
