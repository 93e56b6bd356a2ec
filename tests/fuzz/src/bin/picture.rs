#![no_main]

use minesweeper_picture::{Pixels, Seen};

// A changed file seldom passes its checksums, so the bytes also serve as pixels, each a few across.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[width, zoom], greys)) = bytes.split_first_chunk() else { return };
    let (width, zoom) = (usize::from(width).max(1), 1 + usize::from(zoom) % 3);
    let rows = greys.chunks_exact(width).flat_map(|row| std::iter::repeat_n(row, zoom));
    let rgb = rows.flatten().flat_map(|&grey| std::iter::repeat_n(grey, 3 * zoom)).collect();
    let seen = Pixels::new(width * zoom, rgb).and_then(|pixels| Seen::read(&pixels).ok());
    for seen in seen.into_iter().chain(Seen::read_file(bytes, None)) {
        assert!(seen.doubtful.len() <= (seen.sketch().squares.size().area() / 10).max(8));
    }
});
