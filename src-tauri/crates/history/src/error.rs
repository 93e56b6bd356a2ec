use std::io;

use rusqlite::ErrorCode;
use serde::Serialize;

/// Why games could not be stored, read, exported or imported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum HistoryError {
    #[error("storage failed: {detail}")]
    StorageFailed { detail: String },
    #[error("the database is damaged")]
    DatabaseDamaged,
    #[error("the database was written by a newer version of Minesweeper")]
    DatabaseTooNew,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("a stored game is damaged")]
    GameDamaged,
    #[error("the first attempt at a daily puzzle is that day's result, and cannot be deleted")]
    FirstAttempt,
    #[error("the file is empty")]
    EmptyFile,
    #[error("the file is no export of this game's")]
    NotAnExport,
    #[error("the export was written by a newer version of Minesweeper")]
    ExportTooNew,
    #[error("the export is cut off")]
    ExportCutOff,
    #[error("the file is larger than the limit of {megabytes} MB")]
    FileTooLarge { megabytes: u32 },
    #[error("the game on line {line} of the export is damaged: {detail}")]
    BadGame { line: usize, detail: String },
    #[error("cancelled")]
    Cancelled,
}

impl From<rusqlite::Error> for HistoryError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::DatabaseDamaged,
            _ => Self::StorageFailed { detail: error.to_string() },
        }
    }
}

impl From<io::Error> for HistoryError {
    fn from(error: io::Error) -> Self {
        Self::StorageFailed { detail: error.to_string() }
    }
}
