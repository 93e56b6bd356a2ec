//! The Tauri commands. Each only decodes its arguments and delegates.

mod device;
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
        game::pause,
        game::resume,
        game::previous_game,
        game::deal_progress,
        game::cancel_deal,
        game::levels,
        settings::settings,
        settings::update_settings,
        settings::take_notices,
        device::system_locale,
        device::suit_window,
        device::vibrate,
    ]
}
