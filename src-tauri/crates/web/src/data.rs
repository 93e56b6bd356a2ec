//! The games and the settings, on the browser's private file system.
//!
//! SQLite reaches that through a pool of files, which cannot be renamed. So the settings are a
//! row of a database, whose writes are atomic, and a damaged file is set aside by copying it.

use std::io::{self, Cursor};

use minesweeper_core::{DataStore, InputFile, LocalFuture, ReadSeek, SettingsEntries};
use minesweeper_history::{History, HistoryError, StandIn};
use rusqlite::{Connection, ErrorCode, OptionalExtension};
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolUtil};

use crate::pool;

const GAMES: &str = "games.sqlite";
const SETTINGS: &str = "settings.sqlite";
/// The rows of that file: the settings, the position that is being analysed, and the imports under way.
const SETTINGS_ROW: u8 = 1;
const POSITION_ROW: u8 = 2;
const IMPORTS_ROW: u8 = 3;
/// An empty file with this ending stands beside a damaged database until it has been recovered.
const TO_RECOVER: &str = ".to-recover";

pub(crate) struct BrowserData;

pub(crate) fn read_settings() -> io::Result<SettingsEntries> {
    serde_json::from_str(read_row(SETTINGS_ROW)?.as_deref().unwrap_or("{}"))
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

pub(crate) fn write_settings(entries: SettingsEntries) -> io::Result<()> {
    write_row(SETTINGS_ROW, &serde_json::to_string(&entries)?)
}

impl DataStore for BrowserData {
    fn open_history(&self) -> Result<History, HistoryError> {
        History::on_connection(pool::database(GAMES)?)
    }

    fn copy_history(&self) -> Result<StandIn, HistoryError> {
        StandIn::of(&pool::database(GAMES)?)
    }

    fn reconnect(&self) -> LocalFuture<()> {
        Box::pin(pool::reopen())
    }

    fn set_history_aside(&self) -> io::Result<()> {
        set_aside(GAMES, |pool, name| pool.import_db_unchecked(&format!("{name}{TO_RECOVER}"), &[]))
            .map(drop)
    }

    fn histories_to_recover(&self) -> Vec<String> {
        let files = pool::with(|pool| pool.names()).unwrap_or_default();
        let mut names: Vec<String> =
            files.iter().filter_map(|file| Some(file.strip_suffix(TO_RECOVER)?.into())).collect();
        // The names differ only in their numbers.
        names.sort_by_key(|name| (name.len(), name.clone()));
        names
    }

    fn open_history_to_recover(&self, name: &str) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(Cursor::new(pool::with(|pool| pool.export_db(name))?)))
    }

    fn mark_recovered(&self, name: &str) -> io::Result<()> {
        pool::with(|pool| pool.remove(&format!("{name}{TO_RECOVER}"))).map(drop)
    }

    fn set_settings_aside(&self) -> io::Result<String> {
        set_aside(SETTINGS, |_, _| Ok(()))
    }

    fn kept_position(&self) -> Option<String> {
        read_row(POSITION_ROW).ok()?
    }

    fn keep_position(&self, note: &str) -> io::Result<()> {
        write_row(POSITION_ROW, note)
    }

    fn unfinished_import(&self) -> Option<String> {
        read_row(IMPORTS_ROW).ok()?
    }

    fn set_unfinished_import(&self, note: Option<&str>) -> io::Result<()> {
        write_row(IMPORTS_ROW, note.unwrap_or_default())
    }

    /// A page can open no file of an earlier visit.
    fn file_at(&self, _address: &str) -> Option<Box<dyn InputFile>> {
        None
    }
}

/// Copies `file` to a free name, calls `mark` with that, and only then removes the original.
fn set_aside(
    file: &str,
    mark: impl FnOnce(&OpfsSAHPoolUtil, &str) -> Result<(), OpfsSAHError>,
) -> io::Result<String> {
    pool::with(|pool| {
        let taken = pool.names()?;
        let mut names = (1..).map(|number| format!("{file}.damaged-{number}"));
        let name = names.find(|name| !taken.contains(name)).expect("the numbers do not run out");
        // A journal belongs to its file, and would spoil the new one. Usually there is none.
        pool.remove(&format!("{file}-journal"))?;
        pool.import_db_unchecked(&name, &pool.export_db(file)?)?;
        mark(pool, &name)?;
        pool.remove(file).map(|_| name)
    })
}

fn read_row(key: u8) -> io::Result<Option<String>> {
    let query = "SELECT json FROM settings WHERE key = ?";
    with_settings(|db| db.query_row(query, [key], |row| row.get(0)).optional())
}

fn write_row(key: u8, json: &str) -> io::Result<()> {
    with_settings(|db| db.execute("REPLACE INTO settings VALUES (?, ?)", (key, json)).map(drop))
}

fn with_settings<T>(work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> io::Result<T> {
    let outcome = pool::database(SETTINGS).and_then(|db| {
        db.execute_batch(
            "CREATE TABLE IF NOT EXISTS settings (key INTEGER PRIMARY KEY, json TEXT)",
        )?;
        work(&db)
    });
    outcome.map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            io::Error::new(io::ErrorKind::InvalidData, error)
        }
        _ => io::Error::other(error),
    })
}
