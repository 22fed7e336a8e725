//! The reader that all solutions share; `scripts/tests/shared_text.sh` holds the copies identical.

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

const NOT_UTF8: &str = "text that is not UTF-8 (UTF-16, perhaps)";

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
        ("+2\n+0 45\n\x1A", 2),
        ("2\r\n0 45\x1A\x1A", 2),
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
    for token in ["-1", "+", "1.5", "1e3", "1,2", "12abc", "4294967296", "18446744073709551617"] {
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
    assert_reads(b"\xEF\xBB1", &[], 1, NOT_UTF8);
    for (before, numbers) in [(" ", &[][..]), ("\u{FEFF}", &[]), ("5 ", &[5])] {
        assert_reads(format!("{before}\u{FEFF}1").as_bytes(), numbers, 1, r#""\xef\xbb\xbf1""#);
    }
}

#[test]
fn utf16_is_named() {
    for text in ["\u{FEFF}2\r\n1 2\r\n", "\u{FEFF}"] {
        for encode in [u16::to_le_bytes, u16::to_be_bytes] {
            let input: Vec<_> = text.encode_utf16().flat_map(encode).collect();
            assert_reads(&input, &[], 1, NOT_UTF8);
        }
    }
    // Without its byte order mark it is valid UTF-8, and the NULs are shown.
    assert_reads(b"2\0\r\0", &[], 1, r#""2\x00""#);
}

#[test]
fn a_number_is_of_any_type_that_parses() {
    let mut reader = Reader::new(&b"-9223372036854775808 18446744073709551615 0.5\n-6"[..]);
    assert_eq!(reader.number("x", i64::MIN..=0).unwrap(), i64::MIN);
    assert_eq!(reader.number("x", 0..=u64::MAX).unwrap(), u64::MAX);
    assert_eq!(reader.number("x", 0.0..=1.0).unwrap(), 0.5);
    let error = reader.number("x", -5..=5).unwrap_err();
    assert_eq!(error.to_string(), "line 2: expected x (-5..=5), found \"-6\"");
}

#[test]
fn words_come_whole_and_the_end_is_no_word() {
    let longest = "ab".repeat(500_000);
    let input = format!("\u{FEFF}{longest} да\r\n#.#\n");
    let mut reader = Reader::new(input.as_bytes());
    for word in [&longest, "да", "#.#"] {
        assert!(reader.word("name").unwrap() == word);
    }
    let error = reader.word("name").unwrap_err();
    assert_eq!(error.to_string(), "line 2: expected name, found end of input");
}

#[test]
fn a_longer_word_is_refused_at_once() {
    let found = "a word of more than 1000000 bytes";
    let input = format!("{0}7 {0}07 8", "0".repeat(999_999));
    assert_eq!(read_all(input.as_bytes()), (vec![7], message(1, found)));
    assert_eq!(read_all("я".repeat(600_000).as_bytes()), (vec![], message(1, found)));
    let mut endless = std::io::repeat(b'0').take(10_000_000);
    assert_eq!(read_all(&mut endless), (vec![], message(1, found)));
    assert!(endless.limit() > 8_000_000, "the reader went on after the limit");
}

#[test]
fn an_error_shows_twenty_bytes_of_a_word() {
    assert_reads(b"abcdefghijklmnopqrstu", &[], 1, "\"abcdefghijklmnopqrst...\"");
}

/// The numbers before the first error, and the start of that error, by splitting and parsing.
fn split_and_parse(input: &[u8]) -> (Vec<u32>, String) {
    let text = String::from_utf8_lossy(input).replace("\r\n", "\n");
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
    let (mut numbers, mut last_line) = (Vec::new(), 1);
    for (line, words) in (1..).zip(text.split(['\r', '\n'])) {
        for word in words.split([' ', '\t', '\x1A']).filter(|word| !word.is_empty()) {
            match word.parse() {
                Ok(number) => numbers.push(number),
                Err(_) => return (numbers, message(line, "")),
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
                _ => input.push(random.pick(b"00123456789   \t\r\r\n\n\x1A")),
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
