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

/// The program, started through the emulator that runs these tests, if there is one.
pub(crate) fn program() -> Command {
    let binary = env!("CARGO_BIN_EXE_minesweeper-cli");
    let Some(emulator) = std::env::var_os("EMULATOR") else { return Command::new(binary) };
    let mut command = Command::new(emulator);
    command.arg(binary);
    command
}

/// Runs `words`, in which `FILE` stands for a file that holds `contents`.
pub(crate) fn run_on_file(words: &str, contents: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    std::fs::write(&path, contents).unwrap();
    run(&words.replace("FILE", path.to_str().unwrap()), "")
}

pub(crate) fn run(words: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::from_std(program());
    let output = command.args(words.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// What a subcommand says of a file that it refuses, under a cap on memory. `None` in an emulator,
/// which needs more than that for itself.
#[cfg(target_os = "linux")]
pub(crate) fn refusal_within(megabytes: u32, subcommand: &str, contents: &[u8]) -> Option<String> {
    if std::env::var_os("EMULATOR").is_some() {
        return None;
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    let script = format!(r#"ulimit -d {megabytes}000; RAYON_NUM_THREADS=2 "$0" {subcommand} "$1""#);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_minesweeper-cli")]).arg(file.path());
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).ok()
}

pub(crate) fn spawn(words: &str) -> Child {
    let mut command = program();
    command.args(words.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}
