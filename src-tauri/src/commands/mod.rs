//! The Tauri commands. Each only decodes its arguments and delegates.

pub(crate) mod coach;
mod device;
pub(crate) mod files;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod records;
mod settings;

use tauri::ipc::Invoke;
use tauri::{AppHandle, Manager};

pub(crate) use history::Transfers;

pub(crate) fn manage_their_state(app: &AppHandle) {
    app.manage(coach::Coach::default());
    app.manage(Transfers::default());
    app.manage(crate::records::Viewed::default());
}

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
        files::choose_files,
        files::open_files,
        files::save_replay,
        files::board_code,
        files::play_code,
        coach::hint,
        coach::odds,
        coach::review,
        coach::cancel_review,
        coach::study,
        coach::practice,
        coach::solve_mistake,
        coach::lesson_view,
        history::list_games,
        history::played_levels,
        history::statistics,
        history::delete_game,
        history::export_games,
        history::import_games,
        history::transfer_progress,
        history::cancel_transfer,
        records::game_result,
        records::timeline,
        records::replay_view,
        records::try_again,
        records::play_on,
        records::save_track,
        settings::settings,
        settings::update_settings,
        settings::take_notices,
        device::system_locale,
        device::suit_window,
        device::vibrate,
    ]
}
