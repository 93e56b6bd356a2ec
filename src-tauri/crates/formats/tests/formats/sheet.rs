use minesweeper_formats::Sheet;

#[test]
fn no_field_holds_a_control_character_or_becomes_a_formula() {
    let mut bytes = Vec::new();
    let mut sheet = Sheet::new(&mut bytes, &["name"]).unwrap();
    for name in ["a\u{1b}[2J\0", "a\r\n=1", "\t=1", "\u{202e}张三\u{85}", " =1;+2"] {
        sheet.row(&[name.to_owned()]).unwrap();
    }
    sheet.flush().unwrap();
    drop(sheet);
    let expected = "\u{feff}name\r\na?[2J?\r\na??=1\r\n?=1\r\n?张三?\r\n '=1;'+2\r\n";
    assert_eq!(String::from_utf8(bytes).unwrap(), expected.replace('?', "\u{fffd}"));
}
