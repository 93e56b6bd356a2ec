//! The desktop window, sized to fit the level until the player resizes it.

use minesweeper_board::Size;
use parking_lot::Mutex;
use tauri::{
    AppHandle, LogicalSize, Manager, Monitor, PhysicalPosition, WebviewWindow, WebviewWindowBuilder,
};

/// Header, progress, strip and footer, and the margin beside the board.
const AROUND_BOARD: LogicalSize<f64> = LogicalSize::new(32.0, 192.0);
const SMALLEST: LogicalSize<f64> = LogicalSize::new(460.0, 620.0);
const LARGEST: LogicalSize<f64> = LogicalSize::new(1280.0, 900.0);
const CELL: f64 = 34.0;
const TITLE_BAR: f64 = 48.0;

/// The size that this module last gave the window.
struct FittedSize(Mutex<LogicalSize<f64>>);

pub(crate) fn open(tauri: &AppHandle, board: Size) -> tauri::Result<WebviewWindow> {
    let size = size_for(board, tauri.primary_monitor()?.as_ref());
    tauri.manage(FittedSize(Mutex::new(size)));
    let builder = WebviewWindowBuilder::from_config(tauri, &tauri.config().app.windows[0])?;
    // The title comes from the page, which knows the player's language.
    let builder = builder.on_document_title_changed(|window, title| _ = window.set_title(&title));
    // A text is often copied only once the core has answered, which is too late to count as a click.
    builder.enable_clipboard_access().inner_size(size.width, size.height).build()
}

/// Resizes the window for another level, unless its size is the player's own choice.
pub(crate) fn fit(window: &WebviewWindow, board: Size) -> tauri::Result<()> {
    let fitted = window.state::<FittedSize>();
    let (scale, given) = (window.scale_factor()?, *fitted.0.lock());
    let now = window.inner_size()?.to_logical::<f64>(scale);
    let untouched =
        (now.width - given.width).abs() < 2.0 && (now.height - given.height).abs() < 2.0;
    if !untouched || window.is_maximized()? {
        return Ok(());
    }
    let monitor = window.current_monitor()?;
    let size = size_for(board, monitor.as_ref());
    *fitted.0.lock() = size;
    window.set_size(size)?;

    // Growing must not push the footer off the screen.
    let Some(area) = monitor.as_ref().map(Monitor::work_area) else { return Ok(()) };
    let place = window.outer_position()?;
    let within = |at: i32, start: i32, room: u32, length: f64| {
        at.min(start + room as i32 - (length * scale) as i32).max(start.min(at))
    };
    let moved = PhysicalPosition::new(
        within(place.x, area.position.x, area.size.width, size.width),
        within(place.y, area.position.y, area.size.height, size.height + TITLE_BAR),
    );
    if moved == place { Ok(()) } else { window.set_position(moved) }
}

fn size_for(board: Size, monitor: Option<&Monitor>) -> LogicalSize<f64> {
    let room = monitor.map_or(LARGEST, |it| it.work_area().size.to_logical(it.scale_factor()));
    let width = board.width() as f64 * CELL + AROUND_BOARD.width;
    let height = board.height() as f64 * CELL + AROUND_BOARD.height;
    LogicalSize::new(
        width.clamp(SMALLEST.width, LARGEST.width).min(room.width),
        height.clamp(SMALLEST.height, LARGEST.height).min(room.height - TITLE_BAR),
    )
}

#[cfg(windows)]
pub(crate) fn is_minimised(tauri: &AppHandle) -> bool {
    tauri.webview_windows().values().any(|window| window.is_minimized().unwrap_or(false))
}

pub(crate) fn bring_forward(tauri: &AppHandle) {
    for window in tauri.webview_windows().values() {
        // A window manager may refuse either.
        let _ = window.unminimize().and(window.set_focus());
    }
}
