//! What iOS's webview needs beyond what Tauri sets up.

use objc2::msg_send;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior};
use tauri::WebviewWindow;

/// The page keeps clear of the notch and the home bar by itself, so iOS must not do that too.
#[expect(unsafe_code, reason = "Tauri gives the view as an untyped pointer")]
pub(crate) fn configure_webview(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        // SAFETY: this is a living WKWebView, which always has a scroll view, on the main thread.
        let scroller: Retained<UIScrollView> =
            unsafe { msg_send![webview.inner().cast::<AnyObject>(), scrollView] };
        scroller
            .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    })
}
