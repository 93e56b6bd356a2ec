//! Opens the database, and brings an older one up to date.

use std::fs;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use crate::{History, HistoryError, Result, derived};

/// "MINE".
const APPLICATION_ID: i32 = 0x4d49_4e45;

/// Entry `n` takes the schema from version `n` to `n + 1`. A released entry is never edited.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        key INTEGER PRIMARY KEY,
        id BLOB NOT NULL UNIQUE,
        origin TEXT NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        deal TEXT NOT NULL,
        grade TEXT,
        started_at INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        player TEXT NOT NULL,
        layout BLOB NOT NULL,
        events BLOB NOT NULL
    );
    CREATE TABLE tracks (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, points BLOB NOT NULL);
    CREATE TABLE solved_mistakes (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        move INTEGER NOT NULL,
        PRIMARY KEY (game, move)
    ) WITHOUT ROWID;
    CREATE TABLE running (
        key INTEGER PRIMARY KEY CHECK (key = 1),
        id BLOB NOT NULL,
        origin TEXT NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        deal TEXT NOT NULL,
        grade TEXT,
        started_at INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        player TEXT NOT NULL,
        layout BLOB,
        events BLOB NOT NULL,
        seed BLOB
    );
    CREATE TABLE analysis (version INTEGER NOT NULL);
    INSERT INTO analysis VALUES (0);
"];

impl History {
    /// Opens the database at `path`, or makes one. A damaged or newer file is left as it is.
    ///
    /// # Errors
    /// If the file is damaged, is from a newer version, or cannot be read or made.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.try_exists()? {
            create(path)?;
        }
        let mut db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        if pragma(&db, "application_id")? != APPLICATION_ID {
            return Err(HistoryError::DatabaseDamaged);
        }
        migrate(&mut db)?;
        // SQLite itself notices only whole pages missing.
        if fs::metadata(path)?.len() % pragma(&db, "page_size")? as u64 != 0 {
            return Err(HistoryError::DatabaseDamaged);
        }
        db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")?;
        db.set_prepared_statement_cache_capacity(32);
        derived::bring_up_to_date(&mut db)?;
        Ok(Self { db })
    }
}

/// Makes the file under another name first, so that an empty one is always a sign of damage.
fn create(path: &Path) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let draft = path.with_extension("new");
    fs::write(&draft, [])?;
    let mut db = Connection::open(&draft)?;
    // Larger pages waste less around rows of a kilobyte or two.
    db.execute_batch(&format!(
        "PRAGMA page_size = 8192; PRAGMA application_id = {APPLICATION_ID}"
    ))?;
    migrate(&mut db)?;
    db.close().map_err(|(_, error)| error)?;
    Ok(fs::rename(draft, path)?)
}

fn migrate(db: &mut Connection) -> Result<()> {
    let version =
        usize::try_from(pragma(db, "user_version")?).or(Err(HistoryError::DatabaseDamaged))?;
    let due = MIGRATIONS.get(version..).ok_or(HistoryError::DatabaseTooNew)?;
    if !due.is_empty() {
        let transaction = db.transaction()?;
        due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    Ok(())
}

fn pragma(db: &Connection, name: &str) -> Result<i32> {
    Ok(db.pragma_query_value(None, name, |row| row.get(0))?)
}
