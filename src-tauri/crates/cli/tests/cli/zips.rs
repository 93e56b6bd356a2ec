//! Zips, as another library writes them.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::support::run_on_file;

fn replay(ms: u32) -> Vec<u8> {
    let events = format!("0 lc 1 1\n0 lr 1 1\n0.{ms} lc 4 1\n0.{ms} lr 4 1\n");
    format!("Width: 4\nHeight: 1\nBoard:\n0*00\n{events}").into_bytes()
}

fn zip<'a>(
    method: CompressionMethod,
    files: impl IntoIterator<Item = (String, &'a [u8])>,
) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_zip_is_read_as_a_folder_and_each_file_stands_or_falls_alone() {
    for method in [CompressionMethod::Stored, CompressionMethod::Deflated] {
        let (first, second) = (replay(500), replay(700));
        let inner = zip(method, [("a".into(), &first[..])]);
        let files = [
            ("b/扫雷", &second[..]),
            ("a.rawvf", &first),
            ("__MACOSX/._a", b"?"),
            ("c.zip", &inner),
            ("d.txt", b"hello"),
        ];
        let mut file = zip(method, files.map(|(name, bytes)| (name.into(), bytes)));
        let lines = run_on_file("inspect FILE --json", &file).json();
        let gist = lines.iter().map(|it| json!([it["format"], it["timeMs"], it["error"]["code"]]));
        let expected = json!([
            ["rawvf", 500, null],
            ["rawvf", 700, null],
            [null, null, "zip-in-zip"],
            [null, null, "unknown-format"]
        ]);
        assert_eq!(json!(gist.collect::<Vec<_>>()), expected);
        assert!(lines[1]["file"].as_str().unwrap().ends_with("input/b/扫雷"));
        assert_eq!(run_on_file("progress FILE --json", &file).json().pop().unwrap()["bestMs"], 500);

        file[50] ^= 1;
        let lines = run_on_file("review FILE --json", &file).json();
        assert_eq!(json!([lines[0]["timeMs"], lines[1]["error"]["code"]]), json!([500, "bad-zip"]));
        assert!(run_on_file("inspect FILE", &file[..200]).err.contains("the zip is damaged"));
        assert!(run_on_file("inspect FILE", zip(method, [])).err.contains("holds no file"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_zip_past_a_limit_is_refused_within_300_mb_of_memory() {
    use crate::support::refusal_within;

    if refusal_within(300, "inspect", &[]).is_none() {
        return;
    }
    let refusal = |bytes: Vec<u8>| refusal_within(300, "inspect", &bytes).unwrap();
    let zeros = |bytes| zip(CompressionMethod::Deflated, [("a".into(), &vec![0; bytes][..])]);
    let copies = |one: &[u8], count| {
        let mut writer = ZipWriter::new_append(Cursor::new(one.to_vec())).unwrap();
        (1..count).for_each(|it| writer.deep_copy_file("a", &format!("{it}")).unwrap());
        writer.finish().unwrap().into_inner()
    };
    let large = zeros(65_000_000);
    assert!(refusal(copies(&large, 2)).contains("larger than the limit of 64 MB"));
    assert!(refusal(copies(&large, 31)).contains("more than the limit of 2000 MB"));
    // Its directory says that it unpacks to 100 bytes.
    let mut liar = large.clone();
    let record = liar.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    liar[record + 24..record + 28].copy_from_slice(&100_u32.to_le_bytes());
    assert!(refusal(liar).contains("the zip is damaged"));
    // Together these are more than the memory.
    assert_eq!(refusal(copies(&zeros(40_000_000), 10)).matches("known format").count(), 10);
    let many = zip(CompressionMethod::Stored, (0..100_001).map(|it| (format!("{it}"), &[][..])));
    assert!(refusal(many).contains("limit of 100000"));
}
