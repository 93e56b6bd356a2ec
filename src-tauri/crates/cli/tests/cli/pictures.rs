//! `read` and `solve` on screenshots.

use serde_json::json;

use crate::support::{run, run_on_file};

const SCREENSHOT: &[u8] = include_bytes!("../../../../../tests/fixtures/screenshot.png");
/// The same board with its right part cut off, and a sign in place of one number.
const SMUDGED: &[u8] = include_bytes!("../../../../../tests/fixtures/screenshot-smudged.png");

#[test]
fn a_screenshot_is_solved_as_the_grid_that_read_prints() {
    let rows = ["001F.....", "0012.....", "0001.....", "1112.....", "..F2.....", "........."];
    let read = json!({"rows": rows, "mines": null, "cropped": [], "doubtful": [], "unused": []});
    assert_eq!(run_on_file("read FILE --json", SCREENSHOT).json(), [read]);
    let typed = run("read -", SCREENSHOT).out;
    let solved = run_on_file("solve FILE --json --explain --mines 9", SCREENSHOT).json();
    assert_eq!(solved, run("solve - --json --explain --mines 9", typed).json());
    assert_ne!(solved[0]["safeCells"], json!([]));
}

#[test]
fn a_doubtful_cell_is_listed_by_read_and_stops_solve() {
    let read = run("read - --json", SMUDGED).json().remove(0);
    assert_eq!((&read["doubtful"], &read["cropped"]), (&json!([[2, 3]]), &json!(["right"])));
    assert!(run("read -", SMUDGED).err.contains("[2,3]"));
    let solved = run("solve - --json", SMUDGED);
    let error = &solved.json()[0]["error"];
    assert_eq!((solved.status, &error["code"]), (1, &json!("doubtful-picture")));
    assert_eq!(error["cells"], read["doubtful"]);
}

#[test]
fn a_picture_without_a_board_or_cut_short_is_refused() {
    let code = |bytes: &[u8]| run("solve - --json", bytes).json()[0]["error"]["code"].clone();
    assert_eq!(code(include_bytes!("../../../../icons/icon.png")), "no-board-in-picture");
    assert_eq!(code(&SCREENSHOT[..SCREENSHOT.len() / 2]), "bad-picture");
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_past_50_megapixels_is_refused_within_40_mb_of_memory() {
    for (width, height) in [(7072, 7072), (16_000, 16_000), (60_000, 60_000)] {
        let webp = Some(webp_of(width, height)).filter(|_| width <= 16_384);
        for file in [png_of(width, height), jpeg_of(width, height)].into_iter().chain(webp) {
            let Some(refusal) = crate::support::refusal_within(40, "read", &file) else { return };
            assert!(refusal.contains("limit of 50 megapixels"), "{width}: {refusal}");
        }
    }
}

// The size in a header is all that may be looked at, so these files have little else.

#[cfg(target_os = "linux")]
fn png_of(width: u16, height: u16) -> Vec<u8> {
    let mut file = SCREENSHOT.to_vec();
    file[18..20].copy_from_slice(&width.to_be_bytes());
    file[22..24].copy_from_slice(&height.to_be_bytes());
    let checksum = crc32fast::hash(&file[12..29]);
    file[29..33].copy_from_slice(&checksum.to_be_bytes());
    file
}

#[cfg(target_os = "linux")]
fn jpeg_of(width: u16, height: u16) -> Vec<u8> {
    let size = [height.to_be_bytes(), width.to_be_bytes()].concat();
    let scan = b"\x01\x01\x11\0\xff\xda\0\x08\x01\x01\0\0\x3f\0";
    [&b"\xff\xd8\xff\xc0\0\x0b\x08"[..], &size, scan].concat()
}

#[cfg(target_os = "linux")]
fn webp_of(width: u16, height: u16) -> Vec<u8> {
    let size = (u32::from(width) - 1) | (u32::from(height) - 1) << 14;
    [&b"RIFF\x14\0\0\0WEBPVP8L\x08\0\0\0\x2f"[..], &size.to_le_bytes(), &[0; 3]].concat()
}
