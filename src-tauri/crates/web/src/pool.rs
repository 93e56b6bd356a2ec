//! The pool of files through which SQLite reaches the browser's private file system.

use std::cell::{Cell, RefCell};
use std::io;

use rusqlite::{Connection, OpenFlags};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};

/// The name under which SQLite knows it.
const VFS: &str = "pool";
/// The pool cannot grow while the app runs. This is room for two journals, the two databases at
/// the first launch, and a damaged one with its marker.
const SPARE_FILES: usize = 6;

thread_local! {
    static POOL: RefCell<Option<OpfsSAHPoolUtil>> = const { RefCell::new(None) };
    /// If the browser refused at the launch, SQLite keeps its files in memory until the page closes.
    static IS_IN_USE: Cell<bool> = const { Cell::new(false) };
}

pub(crate) async fn open() -> Result<(), OpfsSAHError> {
    let pool = connect().await?;
    // On a full disk the games can still be read.
    let _ = pool.ensure_capacity(pool.len()? + SPARE_FILES).await;
    IS_IN_USE.set(true);
    Ok(())
}

/// Makes the pool anew. It refuses everything after one failed deletion of a journal, and WebKit
/// closes its files and folders when the storage process ends, so nothing of the old one is kept.
#[expect(unsafe_code, reason = "only removing a pool makes it let go of its folders")]
pub(crate) async fn reopen() {
    // SAFETY: SQLite points to the pool only from connections that name it, since it is not the
    // default. Each has a file of the pool open, and with one of those this call refuses.
    let remove = |pool: &OpfsSAHPoolUtil| unsafe { pool.uninstall() }.is_ok();
    if IS_IN_USE.get() && POOL.with_borrow(|pool| pool.as_ref().is_none_or(remove)) {
        // After another failure there is another attempt.
        let _ = connect().await;
    }
}

/// While the pool is missing this fails, rather than open a database that would not last.
pub(crate) fn database(name: &str) -> rusqlite::Result<Connection> {
    match IS_IN_USE.get() {
        true => Connection::open_with_flags_and_vfs(name, OpenFlags::default(), VFS),
        false => Connection::open(name),
    }
}

pub(crate) fn with<T>(
    work: impl FnOnce(&OpfsSAHPoolUtil) -> Result<T, OpfsSAHError>,
) -> io::Result<T> {
    POOL.with_borrow(|pool| {
        work(pool.as_ref().ok_or(io::ErrorKind::Unsupported)?)
            .map_err(|error| io::Error::other(error.to_string()))
    })
}

async fn connect() -> Result<OpfsSAHPoolUtil, OpfsSAHError> {
    let options = OpfsSAHPoolCfgBuilder::new().vfs_name(VFS).directory("minesweeper").build();
    let pool = install::<WasmOsCallback>(&options, false).await?;
    POOL.set(Some(pool.clone()));
    Ok(pool)
}
