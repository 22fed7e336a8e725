//! The reader that all solutions share; `scripts/tests/judge.sh` holds the copies identical.

#[path = "../../scripts/tests/support/cases.rs"]
mod cases;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;
#[path = "../../scripts/tests/support/source.rs"]
mod source;

use solution::Reader;
use source::Pieces;
use std::io::Read;

/// The numbers before the first error, and that error.
fn read_all(source: impl Read) -> (Vec<u32>, String) {
    let (mut reader, mut numbers) = (Reader::new(source), Vec::new());
    loop {
        match reader.number("x", 0..=u32::MAX) {
            Ok(number) => numbers.push(number),
            Err(error) => return (numbers, error.to_string()),
        }
    }
}

fn message(line: usize, found: &str) -> String {
    format!("line {line}: expected x (0..=4294967295), found {found}")
}

/// Checks the input in reads of every size.
fn assert_reads(input: &[u8], numbers: &[u32], line: usize, found: &str) {
    for size in 1..=input.len().max(1) {
        let context = format!("\"{}\" in reads of {size}", input.escape_ascii());
        let expected = (numbers.to_vec(), message(line, found));
        assert_eq!(read_all(Pieces::new(input.chunks(size))), expected, "{context}");
    }
}

#[test]
fn layout_does_not_matter() {
    for (input, last_line) in [
        ("2\n0 45\n", 2),
        ("2\r\n0 45\r\n", 2),
        ("2\r0 45\r", 2),
        ("2\t0\t45", 1),
        ("\n  2 \n\r\n\r0   45 \n\n", 5),
        ("02\n000 0000000000045", 2),
        ("\u{FEFF}2\r\n0 45", 2),
        ("\u{FEFF}\n2 0 45", 2),
    ] {
        assert_reads(input.as_bytes(), &[2, 0, 45], last_line, "end of input");
    }
    assert_reads(b"", &[], 1, "end of input");
    assert_reads("\u{FEFF}".as_bytes(), &[], 1, "end of input");
}

#[test]
fn only_digits_that_fit_make_a_number() {
    assert_reads(b"4294967295", &[u32::MAX], 1, "end of input");
    for token in ["-1", "+1", "1.5", "1e3", "1,2", "12abc", "4294967296", "18446744073709551617"] {
        assert_reads(format!("7\n{token} 8").as_bytes(), &[7], 2, &format!("\"{token}\""));
    }
}

#[test]
fn invisible_bytes_are_escaped() {
    assert_reads("1\u{A0}2".as_bytes(), &[], 1, r#""1\xc2\xa02""#);
    assert_reads(b"\0\x0C\x1B\"", &[], 1, r#""\x00\x0c\x1b\"""#);
}

#[test]
fn a_byte_order_mark_counts_only_whole_and_first() {
    assert_reads(b"\xEF\xBB1", &[], 1, r#""\xef\xbb1""#);
    for (before, numbers) in [(" ", &[][..]), ("\u{FEFF}", &[]), ("5 ", &[5])] {
        assert_reads(format!("{before}\u{FEFF}1").as_bytes(), numbers, 1, r#""\xef\xbb\xbf1""#);
    }
}

#[test]
fn utf16_is_named() {
    for text in ["\u{FEFF}2\r\n1 2\r\n", "2\r\n1 2\r\n", "12 1", "\u{FEFF}"] {
        for encode in [u16::to_le_bytes, u16::to_be_bytes] {
            let input: Vec<_> = text.encode_utf16().flat_map(encode).collect();
            assert_reads(&input, &[], 1, "UTF-16 text (save it as UTF-8)");
        }
    }
}

#[test]
fn a_token_has_at_most_64_bytes() {
    let found = "a long token \"00000000000000000000...\"";
    assert_reads(format!("{:064} {:065}", 7, 7).as_bytes(), &[7], 1, found);
    let mut endless = std::io::repeat(b'0').take(10_000_000);
    assert_eq!(read_all(&mut endless), (vec![], message(1, found)));
    assert!(endless.limit() > 9_000_000, "the reader went on after the limit");
}

#[test]
fn the_end_is_read_once() {
    let mut reader = Reader::new(Pieces::new([&b"5"[..]]));
    assert_eq!(reader.number("x", 5..=5).unwrap(), 5);
    assert!(reader.end().is_ok());
}

/// The numbers before the first error, and the start of that error, by splitting and parsing.
fn split_and_parse(input: &[u8]) -> (Vec<u32>, String) {
    let text = String::from_utf8_lossy(input).replace("\r\n", "\n");
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
    let (mut numbers, mut last_line) = (Vec::new(), 1);
    for (line, words) in (1..).zip(text.split(['\r', '\n'])) {
        for word in words.split([' ', '\t']).filter(|word| !word.is_empty()) {
            match word.parse() {
                Ok(number) if !word.starts_with('+') && word.len() <= 64 => numbers.push(number),
                _ => return (numbers, message(line, "")),
            }
            last_line = line;
        }
    }
    (numbers, message(last_line, "end of input"))
}

#[test]
fn random_bytes_read_as_split_and_parse_does() {
    let mut random = cases::Random(4);
    for _ in 0..30_000 {
        let mut input = Vec::new();
        for _ in 0..random.up_to(30) {
            match random.up_to(40) {
                0 => input.push(random.up_to(255) as u8),
                1 => input.extend("\u{FEFF}".bytes()),
                2..=4 => input.extend(random.extreme().to_string().bytes()),
                _ => input.push(random.pick(b"00123456789   \t\r\r\n\n")),
            }
        }
        let (numbers, error) = read_all(Pieces::new(input.chunks(1 + random.up_to(20) as usize)));
        let (expected, start) = split_and_parse(&input);
        let context = format!("\"{}\": {error}", input.escape_ascii());
        assert_eq!(numbers, expected, "{context}");
        assert!(error.starts_with(&start), "{context}");
        assert_eq!(error.ends_with("end of input"), start.ends_with("end of input"), "{context}");
    }
}
