//! Says which table a row is of, and gives its values their names. The damaged file's schema may be
//! lost, so a row is recognised by its first types, and the names come from a new database.

use rusqlite::Connection;
use rusqlite::types::{Value, ValueRef};

use super::pages::Cell;
use crate::columns::Columns;
use crate::{History, Result};

/// The serial type of a blob of 16 bytes, which an id is.
const ID: u64 = 44;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowKind {
    Game,
    Running,
    Track,
    Summary,
    SolvedMistake,
    OwnName,
    Learning,
    /// An entry of the index of ids.
    Id,
    /// An entry of the index of `learning`.
    LearningKey,
    /// What SQLite notes of each table and index.
    Schema,
}

/// The names of the columns of each kind of row, in the order in which they are stored.
pub(super) struct Tables(Vec<(RowKind, Vec<String>)>);

/// A row as it was found. One that an earlier release wrote lacks the last columns.
pub(super) struct FoundRow<'a> {
    names: &'a [String],
    values: Vec<Value>,
}

impl Tables {
    pub(super) fn new() -> Result<Self> {
        let History { db, .. } = History::on_connection(Connection::open_in_memory()?)?;
        let names = |(kind, columns): (RowKind, &str)| {
            let statement = db.prepare(&format!("SELECT {columns}"))?;
            Ok((kind, statement.column_names().map(String::from).collect()))
        };
        let tables = [
            (RowKind::Game, "* FROM games"),
            (RowKind::Running, "* FROM running"),
            (RowKind::Track, "* FROM tracks"),
            (RowKind::Summary, "* FROM summaries"),
            (RowKind::SolvedMistake, "* FROM solved_mistakes"),
            (RowKind::OwnName, "* FROM own_names"),
            (RowKind::Learning, "* FROM learning"),
            (RowKind::Id, "id, key FROM games"),
            (RowKind::LearningKey, "kind, stage, at, rowid AS row FROM learning"),
            (RowKind::Schema, "* FROM sqlite_schema"),
        ];
        tables.into_iter().map(names).collect::<Result<_>>().map(Self)
    }

    /// The key of a table's row is stored beside it, and leaves a null as its first column. Serial
    /// types from 1 to 9 are numbers, and from 12 on the even ones are blobs and the odd ones text.
    pub(super) fn kind_of(&self, cell: &Cell) -> Option<RowKind> {
        let types = cell.types();
        // Where the running game has its seed, any other has text or nothing.
        let seed = self.names(RowKind::Running).iter().position(|name| name == "seed")?;
        let has_seed = types.get(seed).is_some_and(|it| it.is_multiple_of(2));
        Some(match (cell.key, &types[..]) {
            (Some(_), [0, ID, _, ..]) if has_seed => RowKind::Running,
            (Some(_), [0, ID, _, ..]) => RowKind::Game,
            (Some(_), [0, 12..=u64::MAX]) => RowKind::Track,
            (Some(_), [0, 1..=9, 13..=u64::MAX, ..]) => RowKind::Summary,
            (Some(_), [13..=u64::MAX] | [13..=u64::MAX, 1..=9, ..]) => RowKind::OwnName,
            (Some(_), [13..=u64::MAX, 13..=u64::MAX, 1..=9, ..]) => RowKind::Learning,
            (Some(_), [13..=u64::MAX, 13..=u64::MAX, 13..=u64::MAX, 1..=9, _]) => RowKind::Schema,
            (None, [13..=u64::MAX, 13..=u64::MAX, 1..=9, 1..=9]) => RowKind::LearningKey,
            (None, [ID, _]) => RowKind::Id,
            (None, [1..=9, 1..=9]) => RowKind::SolvedMistake,
            _ => return None,
        })
    }

    pub(super) fn row(&self, kind: RowKind, values: Vec<Value>) -> FoundRow<'_> {
        FoundRow { names: self.names(kind), values }
    }

    fn names(&self, kind: RowKind) -> &[String] {
        self.0.iter().find(|(its, _)| *its == kind).map_or(&[], |(_, names)| names)
    }
}

impl Columns for FoundRow<'_> {
    fn value(&self, name: &str) -> Option<ValueRef<'_>> {
        let place = self.names.iter().position(|its| its == name)?;
        // A column that is missing gets what its migration would have given it.
        let migrated = || match name {
            "extras" => Some(""),
            "rules" => {
                let extras = self.text("extras")?;
                let is_named = |rules: &&str| extras.contains(&format!(r#""rules":"{rules}""#));
                Some(["fair", "strict"].into_iter().find(is_named).unwrap_or("classic"))
            }
            _ => None,
        };
        self.values.get(place).map(ValueRef::from).or_else(|| migrated().map(ValueRef::from))
    }
}
