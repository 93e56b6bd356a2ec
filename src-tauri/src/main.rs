//! The desktop entry point.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    // Without a GPU, Mesa's rasteriser threads race with WebKit's uploads and now and then crash
    // the page. No other driver reads this variable.
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "the environment is set before there is a second thread")]
    if std::env::var_os("LP_NUM_THREADS").is_none() {
        // SAFETY: nothing else is running yet.
        unsafe { std::env::set_var("LP_NUM_THREADS", "0") };
    }
    minesweeper_app::run();
}
