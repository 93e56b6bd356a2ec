use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper-cli");

pub(crate) fn run(words: &str, input: impl Into<Vec<u8>>) -> Run {
    let output =
        assert_cmd::Command::new(BINARY).args(words.split(' ')).write_stdin(input).output();
    let output = output.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub(crate) fn spawn(words: &str) -> Child {
    let mut command = Command::new(BINARY);
    command.args(words.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}
