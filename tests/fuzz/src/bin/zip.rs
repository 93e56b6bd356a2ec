#![no_main]

use minesweeper_formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| minesweeper_fuzz::read_fully(Format::Zip, bytes));
