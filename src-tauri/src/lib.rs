//! The Minesweeper app: Tauri commands over the engine, and the player's settings.

mod args;
#[cfg(test)]
mod bindings;
mod commands;
mod error;
mod files;
mod jobs;
mod notice;
mod session;
mod settings;
#[cfg(target_os = "linux")]
mod webkit_gtk;
#[cfg(desktop)]
mod window;

use tauri::{AppHandle, Builder, Manager, Wry};

use crate::notice::Notices;
use crate::session::Session;
use crate::settings::SettingsStore;

/// Runs the app until it is closed.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let outcome = platform_builder()
        .plugin(tauri_plugin_store::Builder::new().build())
        .setup(|app| Ok(start(app.handle())?))
        .invoke_handler(commands::handler())
        .run(tauri::generate_context!());
    if let Err(error) = outcome {
        eprintln!("Minesweeper could not start: {error}");
        std::process::exit(1);
    }
}

#[cfg(desktop)]
fn platform_builder() -> Builder<Wry> {
    use tauri_plugin_window_state::{Builder as WindowState, StateFlags};

    let place = StateFlags::POSITION | StateFlags::MAXIMIZED;
    Builder::default().plugin(WindowState::new().with_state_flags(place).build())
}

#[cfg(mobile)]
fn platform_builder() -> Builder<Wry> {
    // The page pauses too when it is hidden, but may be frozen before it can.
    Builder::default().plugin(tauri_plugin_haptics::init()).on_window_event(|window, event| {
        if let (tauri::WindowEvent::Suspended, Some(session)) =
            (event, window.try_state::<Session>())
        {
            session.pause();
        }
    })
}

/// The window is made last, so that the page never finds the state missing.
fn start(app: &AppHandle) -> tauri::Result<()> {
    let notices = Notices::new(app.clone());
    let settings = SettingsStore::open(app, &app.path().app_data_dir()?, &notices);
    app.manage(Session::new(settings.get().setup()));
    app.manage(settings);
    app.manage(notices);

    #[cfg(desktop)]
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    let window = window::open(app, app.state::<Session>().setup().size())?;
    #[cfg(target_os = "linux")]
    webkit_gtk::tame(&window)?;
    #[cfg(mobile)]
    tauri::WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?.build()?;
    Ok(())
}
