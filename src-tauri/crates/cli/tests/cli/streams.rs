//! Pipes, and standard error that cannot be written to.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::process::Stdio;

use crate::support::program;

fn full() -> Stdio {
    File::options().write(true).open("/dev/full").unwrap().into()
}

fn closed() -> Stdio {
    let (_, writer) = std::io::pipe().unwrap();
    writer.into()
}

#[test]
fn the_rest_is_still_done_when_an_error_cannot_be_told() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.mbf"), "").unwrap();
    fs::write(folder.path().join("b.mbf"), [5, 1, 0, 1, 0, 0]).unwrap();
    for stderr in [full(), closed()] {
        let run = program().arg("inspect").arg(folder.path()).stderr(stderr).output();
        let run = run.unwrap();
        assert_eq!(run.status.code(), Some(1));
        assert!(String::from_utf8(run.stdout).unwrap().contains("b.mbf (MBF)"));
    }
}

#[test]
fn the_exit_status_holds_when_nothing_can_be_written() {
    for (words, status) in [("generate --width 5 --height 5 --mines 1", 1), ("generate", 2)] {
        for stderr in [full(), closed()] {
            let mut command = program();
            command.args(words.split(' ')).stdout(full()).stderr(stderr);
            assert_eq!(command.status().unwrap().code(), Some(status), "{words}");
        }
    }
}

#[test]
fn an_export_of_more_than_64_mb_is_read_through_a_pipe() {
    let export = include_str!("../../../../../tests/fixtures/format-2/export.jsonl");
    let padded = export.replacen('\n', &format!("\n{}", format!("{:9999}\n", "").repeat(6500)), 1);
    let [long, short] =
        [&padded, export].map(|text| crate::support::run("inspect /dev/stdin --json", text));
    assert!(long.status == 0 && !long.out.is_empty() && long.out == short.out, "{}", long.out);
}
