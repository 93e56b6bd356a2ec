//! Opens the database, and brings an older one up to date.

use std::fs;
use std::path::Path;

use minesweeper_files::NewFile;
use rusqlite::{Connection, OpenFlags};

use crate::backlog::Backlog;
use crate::{History, HistoryError, Result, derived};

/// Large pages waste less around rows of a kilobyte or two.
pub(crate) const PAGE_SIZE: usize = 8192;

/// "MINE".
const APPLICATION_ID: i32 = 0x4d49_4e45;

/// Entry `n` takes the schema from version `n` to `n + 1`. A released entry is never edited.
/// A new column goes at the end of its table, where a salvage expects older rows to lack it.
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
", "
    CREATE TABLE own_names (name TEXT NOT NULL UNIQUE);
    CREATE TABLE learning (
        kind TEXT NOT NULL,
        stage TEXT NOT NULL,
        at INTEGER NOT NULL,
        score INTEGER NOT NULL,
        ms INTEGER NOT NULL,
        UNIQUE (kind, stage, at)
    );
    ALTER TABLE games ADD COLUMN extras TEXT NOT NULL DEFAULT '';
    ALTER TABLE running ADD COLUMN extras TEXT NOT NULL DEFAULT '';
", r#"
    ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT 'classic';
    ALTER TABLE running ADD COLUMN rules TEXT NOT NULL DEFAULT 'classic';
    UPDATE games SET rules = iif(instr(extras, '"rules":"fair"'), 'fair', 'strict') WHERE instr(extras, '"rules"');
    UPDATE running SET rules = iif(instr(extras, '"rules":"fair"'), 'fair', 'strict') WHERE instr(extras, '"rules"');
    ALTER TABLE games ADD COLUMN fork_of BLOB;
    ALTER TABLE running ADD COLUMN fork_of BLOB;
    CREATE INDEX forks ON games (fork_of) WHERE fork_of NOTNULL;
    ALTER TABLE own_names ADD COLUMN changed_at INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE own_names ADD COLUMN claimed INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE incoming (
        import, id, fork_of, origin, width, height, mines, deal, grade, rules, started_at, time_ms,
        helped, player, layout, events, extras, points, solved_mistakes
    );
    CREATE INDEX incoming_imports ON incoming (import);
    CREATE TABLE whole_imports (import INTEGER PRIMARY KEY);
"#];

impl History {
    /// Opens the database at `path`, or makes one. A damaged or newer file is left as it is.
    ///
    /// # Errors
    /// If the file is damaged, is from a newer version, or cannot be read or made.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_lazily(path)?.caught_up()
    }

    /// As [`History::open`], but as quick for any number of games. Until it [has caught
    /// up](History::catch_up), games can be saved, but lists and statistics are incomplete.
    ///
    /// # Errors
    /// As [`History::open`].
    pub fn open_lazily(path: &Path) -> Result<Self> {
        if !path.try_exists()? {
            create(path)?;
        }
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        check_header(&db)?;
        // SQLite itself notices only whole pages missing.
        if fs::metadata(path)?.len() % pragma(&db, "page_size")? as u64 != 0 {
            return Err(HistoryError::DatabaseDamaged);
        }
        prepare(db)
    }

    /// As [`History::open_lazily`], where there is no file system. An empty database is a new one.
    ///
    /// # Errors
    /// As [`History::open`].
    pub fn on_connection(db: Connection) -> Result<Self> {
        if pragma(&db, "page_count")? == 0 {
            db.pragma_update(None, "page_size", PAGE_SIZE as u32)?;
            return prepare(db)?.caught_up();
        }
        check_header(&db)?;
        prepare(db)
    }

    /// Reads from the file, to find out whether that still works.
    ///
    /// # Errors
    /// If it does not.
    pub fn check_connection(&self) -> Result<()> {
        pragma(&self.db, "user_version").map(drop)
    }

    fn caught_up(mut self) -> Result<Self> {
        while self.catch_up(0..1000)?.is_some() {}
        Ok(self)
    }
}

fn check_header(db: &Connection) -> Result<()> {
    if pragma(db, "application_id")? != APPLICATION_ID {
        return Err(HistoryError::DatabaseDamaged);
    }
    due_migrations(db).map(drop)
}

fn prepare(mut db: Connection) -> Result<History> {
    // On Apple's systems a plain sync leaves the data in the drive's cache, which a power cut loses.
    db.pragma_update(None, "fullfsync", true)?;
    migrate(&mut db)?;
    // A commit is the deletion of the journal, and only `EXTRA` syncs the folder after that.
    // With `secure_delete`, a salvage cannot find a deleted game on a page that is out of use.
    db.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON",
    )?;
    // A step of an import changes pages all over the indexes. They should be written once, at its
    // end, and not again for each statement's own journal.
    db.execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8000")?;
    db.set_prepared_statement_cache_capacity(64);
    // Streaks are left to be counted only by a long job that was killed. If counting fails now, as
    // on a full disk, the games can still be read, and the next launch tries again.
    let _ = derived::postponed(&db).and_then(|changes| changes.finish(&db));
    Ok(History { backlog: Backlog::of(&db)?, db, unsaved: Default::default() })
}

/// The file gets its name only once it is filled, so that an empty one is always a sign of damage.
fn create(path: &Path) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let new = NewFile::beside(path)?;
    History::on_connection(Connection::open(new.path())?)?
        .db
        .close()
        .map_err(|(_, error)| error)?;
    Ok(new.replace()?)
}

fn due_migrations(db: &Connection) -> Result<&'static [&'static str]> {
    let version =
        usize::try_from(pragma(db, "user_version")?).or(Err(HistoryError::DatabaseDamaged))?;
    MIGRATIONS.get(version..).ok_or(HistoryError::DatabaseTooNew)
}

fn migrate(db: &mut Connection) -> Result<()> {
    let due = due_migrations(db)?;
    if !due.is_empty() {
        let transaction = db.transaction()?;
        due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    Ok(())
}

fn pragma(db: &Connection, name: &str) -> Result<i32> {
    Ok(db.pragma_query_value(None, name, |row| row.get(0))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_reaches_the_disk_itself_on_every_system() -> Result<()> {
        const EXTRA: i32 = 3;
        let History { db, .. } = History::on_connection(Connection::open_in_memory()?)?;
        assert_eq!((pragma(&db, "synchronous")?, pragma(&db, "fullfsync")?), (EXTRA, 1));
        Ok(())
    }
}
