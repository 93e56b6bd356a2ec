//! What Linux's webview needs beyond what Tauri sets up.

use gtk::glib::gobject_ffi::g_object_get_data;
use gtk::glib::translate::from_glib_none;
use gtk::prelude::{EventControllerExt, ObjectType};
use minesweeper_core::App;
use tauri::{Manager, WebviewWindow};
use webkit2gtk::{WebView, WebViewExt};

pub(crate) fn configure_webview(window: &WebviewWindow) -> tauri::Result<()> {
    let app = window.state::<App>().inner().clone();
    window.with_webview(move |webview| {
        let view = webview.inner();
        disable_pinch_zoom(&view);
        // Tauri reloads a page whose process has ended only on Apple's systems.
        view.connect_web_process_terminated(move |view, _| {
            app.pause_and_flush();
            view.reload();
        });
    })
}

/// WebKitGTK scales the whole page on a pinch, and has no setting to stop it.
#[expect(unsafe_code, reason = "the gesture is reachable only as untyped object data")]
fn disable_pinch_zoom(view: &WebView) {
    // SAFETY: the view is alive, and under this key WebKit keeps either nothing or a
    // GtkGestureZoom that the view owns.
    let gesture: Option<gtk::GestureZoom> = unsafe {
        let data = g_object_get_data(view.as_ptr().cast(), c"wk-view-zoom-gesture".as_ptr());
        from_glib_none(data.cast::<gtk::ffi::GtkGestureZoom>())
    };
    if let Some(gesture) = gesture {
        gesture.set_propagation_phase(gtk::PropagationPhase::None);
    }
}
