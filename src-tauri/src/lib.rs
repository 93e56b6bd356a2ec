//! The Minesweeper app: Tauri commands over the engine, and the player's settings.

mod args;
#[cfg(test)]
mod bindings;
mod commands;
mod error;
mod files;
mod notice;
mod session;
mod settings;

use tauri::{App, Manager};

use crate::notice::Notices;
use crate::session::Session;
use crate::settings::SettingsStore;

/// Runs the app until it is closed.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let outcome = tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .setup(|app| Ok(manage_state(app)?))
        .invoke_handler(commands::handler())
        .run(tauri::generate_context!());
    if let Err(error) = outcome {
        eprintln!("Minesweeper could not start: {error}");
        std::process::exit(1);
    }
}

fn manage_state(app: &App) -> tauri::Result<()> {
    let notices = Notices::new(app.handle().clone());
    let settings = SettingsStore::open(app.handle(), &app.path().app_data_dir()?, &notices);
    app.manage(Session::new(settings.get().setup()));
    app.manage(settings);
    app.manage(notices);
    Ok(())
}
