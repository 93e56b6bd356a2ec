#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minesweeper_fuzz::use_fully(minesweeper_formats::read(bytes, None).ok().map(|found| found.1));
});
