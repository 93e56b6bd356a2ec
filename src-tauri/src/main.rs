//! The desktop entry point.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    configure_software_rendering();
    minesweeper_app::run();
}

/// Without a GPU, WebKit paints through an emulated one, which is slower and takes more memory than
/// painting directly. The emulator's threads also race with WebKit, and now and then crash the page.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the environment is set before there is a second thread")]
fn configure_software_rendering() {
    let gpus = ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"];
    let has_gpu = gpus.iter().any(|device| std::path::Path::new(device).exists());
    let paint_directly = (!has_gpu).then_some(("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"));
    // Only Mesa's software renderer reads `LP_NUM_THREADS`, so it is harmless with a GPU.
    for (name, value) in [("LP_NUM_THREADS", "0")].into_iter().chain(paint_directly) {
        if std::env::var_os(name).is_none() {
            // SAFETY: `main` calls this first, so nothing else is running yet.
            unsafe { std::env::set_var(name, value) };
        }
    }
}
