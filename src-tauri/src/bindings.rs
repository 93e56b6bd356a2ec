//! Writes the page's types from the Rust ones. `UPDATE_TYPES=1 cargo test` renews the file.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let declaration = T::decl(&config);
            // Field documentation stays in the Rust source.
            let code = declaration.split("/**").map(|part| part.rsplit("*/").next().unwrap());
            let words: Vec<_> = code.flat_map(str::split_whitespace).collect();
            self.0.insert(T::ident(&config), words.join(" "));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_up_to_date() {
    let mut types = Declarations::default();
    types.visit::<crate::commands::game::Preset>();
    types.visit::<crate::commands::files::Opened>();
    types.visit::<crate::commands::coach::Study>();
    types.visit::<crate::commands::history::Merged>();
    types.visit::<crate::commands::records::GameResult>();
    types.visit::<crate::commands::records::Timeline>();
    types.visit::<minesweeper_history::Played>();
    types.visit::<minesweeper_history::Query>();
    types.visit::<minesweeper_history::Statistics>();
    types.visit::<crate::error::Cause>();
    types.visit::<crate::notice::Notice>();
    types.visit::<crate::settings::Settings>();
    types.visit::<minesweeper_engine::Mark>();
    types.visit::<minesweeper_engine::View>();

    let header = "// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`. Do not edit.\n";
    let expected =
        types.0.values().fold(header.to_owned(), |all, one| all + "\nexport " + one + "\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/js/types.d.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(path, &expected).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), expected, "run `UPDATE_TYPES=1 cargo test`");
}
