//! A Tauri window with next to nothing in it, for the benchmark to measure the app against.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("../tests/bench/blank/tauri.conf.json"))
}
