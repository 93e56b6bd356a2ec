//! What the page needs of the device. Each does nothing where the device lacks it.

use tauri::{WebviewWindow, command};

/// Webviews do not all follow the system: WebKitGTK says English when a locale is not installed.
#[command]
pub(super) fn system_locale() -> Option<String> {
    sys_locale::get_locale()
}

/// Sizes a desktop window for the running game.
#[command]
#[cfg_attr(mobile, expect(unused_variables))]
pub(super) fn suit_window(window: WebviewWindow) {
    #[cfg(desktop)]
    {
        use tauri::Manager;

        let board = window.state::<crate::session::Session>().read(|game, _| game.setup().size());
        // A window manager may refuse, and the board fits itself to any window.
        let _ = crate::window::suit(&window, board);
    }
}

/// A light tap, for a webview that has no `navigator.vibrate`.
#[command(async)]
#[cfg_attr(desktop, expect(unused_variables))]
pub(super) fn vibrate(window: WebviewWindow) {
    #[cfg(mobile)]
    {
        use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};

        // A tablet may have no motor.
        let _ = window.haptics().impact_feedback(ImpactFeedbackStyle::Medium);
    }
}
