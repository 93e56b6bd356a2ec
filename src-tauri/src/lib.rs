//! The Tauri host: it gives the application in `minesweeper-core` a window, and forwards commands.

// The mobile entry point generates a public function without documentation.
#![cfg_attr(mobile, allow(missing_docs))]

mod commands;
mod dialogs;
mod files;
mod host;
mod inbox;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(target_os = "macos")]
mod mac_menu;
mod settings_file;
#[cfg(target_os = "linux")]
mod webkit_gtk;
#[cfg(desktop)]
mod window;

use std::sync::Arc;

use minesweeper_core::App;
use tauri::{AppHandle, Builder, DragDropEvent, Manager, RunEvent, WindowEvent, Wry};

use crate::host::TauriHost;

/// Runs the app until it is closed.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let outcome = platform_builder()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(inbox::Inbox::default())
        .setup(|tauri| Ok(start(tauri.handle())?))
        .invoke_handler(commands::handle)
        .build(tauri::generate_context!());
    match outcome {
        Ok(tauri) => tauri.run(on_event),
        Err(error) => give_up(&error),
    }
}

fn give_up(error: &tauri::Error) -> ! {
    eprintln!("Minesweeper could not start: {error}");
    std::process::exit(1)
}

fn on_event(tauri: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Exit => pause_and_flush(tauri),
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => {
            inbox::deliver(tauri, paths);
        }
        // The page pauses too when it is hidden, but may be frozen before it can.
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Suspended, .. } => pause_and_flush(tauri),
        // Windows does not tell the page that its window has been minimised.
        #[cfg(windows)]
        RunEvent::WindowEvent { event: WindowEvent::Resized(_), .. }
            if window::is_minimised(tauri) =>
        {
            pause_and_flush(tauri);
        }
        // iOS may discard the window of an app in the background, and asks for a new one on return.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { api, .. } => api.prevent_exit(),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } if tauri.webview_windows().is_empty() => {
            open_window(tauri).unwrap_or_else(|error| give_up(&error));
        }
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => inbox::deliver(tauri, urls),
        _ => {}
    }
}

fn pause_and_flush(tauri: &AppHandle) {
    // An event can come before `start` has run.
    if let Some(app) = tauri.try_state::<App>() {
        app.pause_and_flush();
    }
}

#[cfg(desktop)]
fn platform_builder() -> Builder<Wry> {
    use tauri_plugin_window_state::{Builder as WindowState, StateFlags};

    let place = StateFlags::POSITION | StateFlags::MAXIMIZED;
    // This plugin comes first, so that a second copy ends before it touches any file.
    let single_instance = tauri_plugin_single_instance::init(|tauri, arguments, folder| {
        inbox::deliver_arguments(tauri, arguments, folder.into());
        window::bring_forward(tauri);
    });
    let builder = Builder::default().plugin(single_instance);
    #[cfg(target_os = "macos")]
    let builder = builder.menu(mac_menu::build);
    builder.plugin(WindowState::new().with_state_flags(place).build())
}

#[cfg(mobile)]
fn platform_builder() -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init())
}

/// The window is made last, so that the page never finds the state missing.
fn start(tauri: &AppHandle) -> tauri::Result<()> {
    tauri.manage(App::start(Arc::new(TauriHost::new(tauri)?)));
    #[cfg(desktop)]
    inbox::deliver_arguments(tauri, std::env::args_os(), Default::default());
    open_window(tauri)
}

#[cfg_attr(not(any(target_os = "linux", target_os = "ios")), expect(unused_variables))]
fn open_window(tauri: &AppHandle) -> tauri::Result<()> {
    #[cfg(desktop)]
    let window = window::open(tauri, tauri.state::<App>().board_size())?;
    #[cfg(mobile)]
    let window =
        tauri::WebviewWindowBuilder::from_config(tauri, &tauri.config().app.windows[0])?.build()?;
    #[cfg(target_os = "linux")]
    webkit_gtk::configure_webview(&window)?;
    #[cfg(target_os = "ios")]
    ios::configure_webview(&window)?;
    Ok(())
}
