//! The Tauri commands. Each only decodes its arguments and delegates.

mod game;
mod settings;

use tauri::ipc::Invoke;

#[cfg(test)]
pub(crate) use game::Preset;

pub(crate) fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        game::new_game,
        game::reveal,
        game::flag,
        game::state,
        game::levels,
        settings::settings,
        settings::update_settings,
        settings::take_notices,
        settings::system_locale,
    ]
}
