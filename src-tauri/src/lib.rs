//! The Minesweeper app: Tauri commands over the engine, the stored games and the settings.

// The mobile entry point generates a public function without documentation.
#![cfg_attr(mobile, allow(missing_docs))]

mod args;
#[cfg(test)]
mod bindings;
mod commands;
mod error;
mod files;
mod inbox;
mod jobs;
mod mistakes;
mod notice;
mod picker;
mod records;
mod session;
mod settings;
mod storage;
#[cfg(target_os = "linux")]
mod webkit_gtk;
#[cfg(desktop)]
mod window;

use tauri::{AppHandle, Builder, DragDropEvent, Manager, RunEvent, WindowEvent, Wry};

use crate::commands::Transfers;
use crate::notice::Notices;
use crate::session::Session;
use crate::settings::SettingsStore;
use crate::storage::Storage;

/// Runs the app until it is closed.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let outcome = platform_builder()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(inbox::Inbox::default())
        .setup(|app| Ok(start(app.handle())?))
        .invoke_handler(commands::handler())
        .build(tauri::generate_context!());
    match outcome {
        Ok(app) => app.run(on_event),
        Err(error) => {
            eprintln!("Minesweeper could not start: {error}");
            std::process::exit(1);
        }
    }
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Exit => put_away(app),
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => {
            inbox::deliver(app, paths);
        }
        // The page pauses too when it is hidden, but may be frozen before it can.
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Suspended, .. } => put_away(app),
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => inbox::deliver(app, urls),
        _ => {}
    }
}

/// Pauses and writes everything out, since the process may end at any moment after this.
fn put_away(app: &AppHandle) {
    if let (Some(session), Some(storage)) = (app.try_state::<Session>(), app.try_state::<Storage>())
    {
        app.state::<Transfers>().0.cancel();
        session.pause();
        storage.flush();
    }
}

#[cfg(desktop)]
fn platform_builder() -> Builder<Wry> {
    use tauri_plugin_window_state::{Builder as WindowState, StateFlags};

    let place = StateFlags::POSITION | StateFlags::MAXIMIZED;
    // First, so that a second copy ends before it touches any file.
    let alone = tauri_plugin_single_instance::init(|app, arguments, folder| {
        inbox::deliver_arguments(app, arguments, folder.into());
        window::bring_forward(app);
    });
    Builder::default().plugin(alone).plugin(WindowState::new().with_state_flags(place).build())
}

#[cfg(mobile)]
fn platform_builder() -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init())
}

/// The window is made last, so that the page never finds the state missing.
fn start(app: &AppHandle) -> tauri::Result<()> {
    let notices = Notices::new(app.clone());
    let folder = app.path().app_data_dir()?;
    let settings = SettingsStore::open(app, &folder, &notices);
    let (storage, restored) = Storage::open(&folder, notices.clone());
    commands::manage_their_state(app);
    app.manage(Session::new(restored, settings.get().setup(), storage.clone()));
    app.manage(storage);
    app.manage(settings);
    app.manage(notices);
    #[cfg(desktop)]
    inbox::deliver_arguments(app, std::env::args_os(), Default::default());

    #[cfg(desktop)]
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    let window = window::open(app, app.state::<Session>().read(|game, _| game.setup().size()))?;
    #[cfg(target_os = "linux")]
    webkit_gtk::tame(&window)?;
    #[cfg(mobile)]
    tauri::WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?.build()?;
    Ok(())
}
