//! The fast reading against the plain reader.

#[path = "../../scripts/tests/support/cases.rs"]
mod cases;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;
#[path = "../../scripts/tests/support/source.rs"]
mod source;

use cases::Random;
use solution::{fill, usual_number, Reader};
use source::Pieces;
use std::io::{self, Read};

/// Reads groups of 1, 2, 3, ... numbers. Returns the whole groups and the error that ends them.
fn read_groups(source: impl Read, max: u32, fast: bool) -> (Vec<Vec<u32>>, String) {
    let (mut reader, mut groups) = (Reader::new(source), Vec::new());
    loop {
        let mut group = vec![0; groups.len() + 1];
        let result: io::Result<_> = if fast {
            fill(&mut reader, &mut group, |i| format!("x {i}"), 0..=max).map(|()| group)
        } else {
            (1..=group.len()).map(|i| reader.number(format!("x {i}"), 0..=max)).collect()
        };
        match result {
            Ok(group) => groups.push(group),
            Err(error) => return (groups, error.to_string()),
        }
    }
}

fn assert_same<R: Read>(input: &[u8], max: u32, edge: usize, source: R) {
    let (fast, plain) = (read_groups(source, max, true), read_groups(input, max, false));
    assert_eq!(fast, plain, "\"{}\" with the edge at {edge}", input.escape_ascii());
}

fn random_input(random: &mut Random) -> Vec<u8> {
    let mut input = Vec::new();
    for _ in 0..random.up_to(25) {
        let value = random.extreme() / 10u32.pow(random.up_to(9));
        let token = match random.up_to(60) {
            0 => random
                .pick(&["4294967296", "9999999999", "10000000000", "-1", "+1", "\u{FEFF}1"])
                .into(),
            1..=6 => format!("{value:0width$}", width = random.up_to(14) as usize),
            _ => value.to_string(),
        };
        input.extend(token.bytes());
        for _ in 0..random.pick(&[1, 1, 2, 5]) {
            input.push(random.pick(b"   \t\r\r\n\n\x1A"));
        }
    }
    input.truncate(input.len().saturating_sub(random.up_to(1) as usize));
    if !input.is_empty() && random.up_to(3) == 0 {
        let at = random.up_to(input.len() as u32 - 1) as usize;
        input[at] = random.up_to(255) as u8;
    }
    input
}

#[test]
fn random_input_with_a_read_ending_at_every_byte() {
    let mut random = Random(5);
    for _ in 0..1500 {
        let input = random_input(&mut random);
        let max = random.pick(&[u32::MAX, u32::MAX, 1_000_000_000]);
        for edge in 0..=input.len() {
            assert_same(&input, max, edge, Pieces::new([&input[..edge], &input[edge..]]));
        }
    }
}

#[test]
fn random_input_with_a_full_buffer_ending_at_every_byte() {
    let (mut random, padding) = (Random(6), vec![b' '; solution::BUFFER]);
    for _ in 0..20 {
        let input = [&b" "[..], &random_input(&mut random)].concat();
        for edge in 0..=input.len() {
            assert_same(&input, u32::MAX, edge, &[&padding[edge..], &input].concat()[..]);
        }
    }
}

#[test]
fn every_byte_in_every_place_of_every_width() {
    for width in 1..=11 {
        for place in 1..=width + 2 {
            for byte in 0..=255 {
                let mut input =
                    format!("7 {} 8 9 10 11 12 13", &"39081726354"[..width]).into_bytes();
                input[place] = byte;
                assert_same(&input, u32::MAX, input.len(), &input[..]);
            }
        }
    }
}

/// The comparisons above would also pass if the fast path never took a number.
#[test]
fn usual_numbers_take_the_fast_path() {
    for (gap, lines) in [(" ", 0), ("\n", 1), ("\r\n", 1), ("\t", 0), ("   ", 0), (" \r\r\n\n ", 3)]
    {
        for value in (0..10).map(|cut| u32::MAX / 10u32.pow(cut)).chain([0, 999_999_999]) {
            let rest = format!("{gap}1234567890");
            let input = format!("{gap}{value}{rest}");
            assert_eq!(usual_number(input.as_bytes()), Some((value, lines, rest.as_bytes())));
        }
    }
}
