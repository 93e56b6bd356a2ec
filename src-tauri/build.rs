//! Embeds the page and the app's configuration.

fn main() {
    // Tauri watches only the files that it embedded last time, and would miss a new one.
    println!("cargo:rerun-if-changed=../ui");
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.contains("android") {
        // Newer phones have 16 KB pages, and NDK 27 and older align a library only to 4 KB.
        println!("cargo:rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    if target.ends_with("windows-gnu") {
        // Only phones load the dynamic library, so here it exports nothing. MinGW's linker would
        // then export every symbol, and there are more than a DLL can hold.
        println!("cargo:rustc-cdylib-link-arg=-Wl,--exclude-all-symbols");
    }
    tauri_build::build();
}
