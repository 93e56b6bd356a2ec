//! Writes the page's types from the table of commands. `UPDATE_TYPES=1 cargo test -p
//! minesweeper-core` renews the file.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from the Rust types by `UPDATE_TYPES=1 cargo test -p minesweeper-core`. \
    Do not edit.\n";

#[derive(Default)]
pub(super) struct Declarations {
    commands: String,
    types: BTreeMap<String, String>,
}

impl Declarations {
    pub(super) fn add_command<Arguments: TS + 'static, Output: TS + 'static>(
        &mut self,
        name: &str,
    ) {
        let (arguments, result) = (Arguments::name(&config()), Output::name(&config()));
        self.commands += &format!("  {name}: {{ args: {arguments}, result: {result} }},\n");
        self.visit::<Arguments>();
        self.visit::<Output>();
        Output::visit_generics(self);
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = config();
        if T::output_path().is_some() && !self.types.contains_key(&T::ident(&config)) {
            let declaration = T::decl(&config);
            // Field documentation stays in the Rust source.
            let code = declaration.split("/**").map(|part| part.rsplit("*/").next().unwrap());
            let words: Vec<_> = code.flat_map(str::split_whitespace).collect();
            self.types.insert(T::ident(&config), words.join(" "));
            T::visit_dependencies(self);
        }
    }
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

#[test]
fn the_pages_types_are_up_to_date() {
    let mut all = Declarations::default();
    super::declare_commands(&mut all);
    all.visit::<crate::error::Cause>();
    all.visit::<crate::Event>();

    let mut expected = format!("{HEADER}\nexport type Commands = {{\n{}}};\n", all.commands);
    all.types.values().for_each(|declaration| expected += &format!("\nexport {declaration}\n"));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/js/types.d.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(path, &expected).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), expected, "run the test with UPDATE_TYPES=1");
}
