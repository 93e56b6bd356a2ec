//! The desktop entry point.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::io::{self, Write};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: minesweeper [FILE]...

Starts the game. One FILE, which is a screenshot, a replay, a board or a position, is opened
in it. Several replays, or a folder of them, are added to the history.

Options:
  -h, --help     Print this help
  -V, --version  Print the version

For work without a window, see minesweeper-cli --help.";

#[cfg(target_os = "linux")]
const NO_DISPLAY: &str =
    "Minesweeper needs a graphical display, and could not open one. minesweeper-cli works without.";

fn main() -> ExitCode {
    let has = |flags: [&str; 2]| {
        std::env::args_os().skip(1).any(|it| flags.iter().any(|flag| it == *flag))
    };
    if has(["--help", "-h"]) {
        return print(USAGE);
    } else if has(["--version", "-V"]) {
        return print(concat!("minesweeper ", env!("CARGO_PKG_VERSION")));
    }
    #[cfg(target_os = "linux")]
    {
        configure_software_rendering();
        // Tauri would panic at the same point.
        if gtk::init().is_err() {
            let _ = writeln!(io::stderr(), "{NO_DISPLAY}");
            return ExitCode::FAILURE;
        }
    }
    minesweeper_app::run();
    ExitCode::SUCCESS
}

fn print(text: &str) -> ExitCode {
    if writeln!(io::stdout(), "{text}").is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Without a GPU, WebKit paints through an emulated one, which is slower and takes more memory than
/// painting directly. The emulator's threads also race with WebKit, and now and then crash the page.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the environment is set before there is a second thread")]
fn configure_software_rendering() {
    let gpus = ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"];
    let has_gpu = gpus.iter().any(|device| std::path::Path::new(device).exists());
    let paint_directly = ["WEBKIT_SKIA_ENABLE_CPU_RENDERING", "WEBKIT_DISABLE_DMABUF_RENDERER"];
    let paint_directly = paint_directly.into_iter().filter(|_| !has_gpu).map(|name| (name, "1"));
    // Only Mesa's software renderer reads `LP_NUM_THREADS`, so it is harmless with a GPU.
    for (name, value) in [("LP_NUM_THREADS", "0")].into_iter().chain(paint_directly) {
        if std::env::var_os(name).is_none() {
            // SAFETY: `main` calls this first, so nothing else is running yet.
            unsafe { std::env::set_var(name, value) };
        }
    }
}
