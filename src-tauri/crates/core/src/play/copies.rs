//! The game on the screen and the one left behind follow the copies that an import or a
//! recovery has brought.

use minesweeper_solver::Watch;

use crate::App;
use crate::error::Result;

pub(crate) async fn follow_copies(app: &App, watch: &Watch) -> Result<()> {
    // This waits for either, during which the player may go on.
    app.storage.with(watch, |_| Ok(())).await?;
    if let Some(id) = app.session.awaited() {
        let found = app.storage.with(watch, |history| Ok(history.record(id).ok())).await?;
        app.session.stop_waiting(found);
    }
    for game in app.session.held() {
        let furthest = app.storage.with(watch, |history| history.furthest(&game)).await?;
        if furthest != *game {
            app.session.catch_up(&game, furthest);
        }
    }
    app.viewed.forget_stored();
    Ok(())
}
