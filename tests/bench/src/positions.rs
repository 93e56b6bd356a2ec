//! The reference positions, in the forms that we and the peers take.

use std::fs;
use std::path::Path;
use std::process::Command;

use minesweeper_board::Clues;
use tempfile::NamedTempFile;

use crate::measure::shared;

pub struct Positions {
    pub clues: Vec<Clues>,
    lines: String,
}

impl Positions {
    /// Those of `timing.jsonl` whose id begins with `prefix`.
    pub fn load(prefix: &str) -> Option<Self> {
        let text = fs::read_to_string(shared("positions/timing.jsonl")?).unwrap();
        let lines = text.split_inclusive('\n').filter(|line| line.contains(&format!("\"{prefix}")));
        let lines: String = lines.collect();
        let parse = |line| {
            let json: serde_json::Value = serde_json::from_str(line).unwrap();
            let rows: Vec<String> = serde_json::from_value(json["rows"].clone()).unwrap();
            Clues::parse(&rows, json["mines"].as_u64().unwrap() as usize).unwrap()
        };
        Some(Self { clues: lines.lines().map(parse).collect(), lines })
    }

    pub fn file(&self, copies: usize) -> NamedTempFile {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, self.lines.repeat(copies)).unwrap();
        file
    }
}

/// What `exact.py` spends on a position. Its start-up and its reading are not counted against it.
pub fn exact_py_ms(file: &Path) -> f64 {
    const SCRIPT: &str = "
import json, sys, time, exact
positions = [json.loads(line) for line in open(sys.argv[1])]
start = time.process_time()
for position in positions:
    exact.probabilities(position['rows'], position['mines'])
print((time.process_time() - start) * 1000 / len(positions))";
    let mut python = Command::new("python3");
    python.env("PYTHONPATH", shared("tools").unwrap()).args(["-B", "-c", SCRIPT]).arg(file);
    String::from_utf8(python.output().unwrap().stdout).unwrap().trim().parse().unwrap()
}

/// `ms_toollib`'s form, in which 10 is a covered cell.
pub fn for_toollib(clues: &Clues) -> Vec<Vec<i32>> {
    let row = |row: &[Option<u8>]| row.iter().map(|number| number.map_or(10, i32::from)).collect();
    clues.numbers.rows().map(row).collect()
}
