//! Embeds the page and the app's configuration.

fn main() {
    // Tauri watches only the files that it embedded last time, and would miss a new one.
    println!("cargo:rerun-if-changed=../ui");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        // Newer phones have 16 KB pages, and NDK 27 and older align a library only to 4 KB.
        println!("cargo:rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    tauri_build::build();
}
