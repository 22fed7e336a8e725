//! The fast printing against `to_string`.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use std::ops::Range;

/// No answer reaches the candidate count.
const LIMIT: usize = solution::MAX_COUNT as usize;

fn assert_printed(runs: [Range<usize>; 4]) {
    let mut expected = String::new();
    runs.iter().cloned().flatten().for_each(|number| expected += &(number.to_string() + " "));
    expected.replace_range(expected.len() - 1.., "\n");
    let mut printed = Vec::new();
    solution::write_line(&mut printed, runs.clone()).unwrap();
    assert!(printed == expected.as_bytes(), "{runs:?}");
}

#[test]
fn every_possible_answer() {
    assert_printed([0..LIMIT, 0..0, 0..0, 0..0]);
}

#[test]
fn runs_that_start_and_stop_around_every_change_of_width() {
    for power in (0..=7).map(|exponent| 10usize.pow(exponent)) {
        for start in power.saturating_sub(45)..(power + 15).min(LIMIT) {
            for stop in start + 1..=(power + 45).min(LIMIT) {
                assert_printed([start..stop, 0..0, 0..0, 0..0]);
                assert_printed([0..0, start..stop, 0..1, start..stop]);
            }
        }
    }
}

#[test]
fn a_failed_write_is_returned_wherever_it_happens() {
    for room in [0, 1000, 3889] {
        // The line takes 10 * 2 + 90 * 3 + 900 * 4 = 3890 bytes.
        let result = solution::write_line(&mut &mut vec![0; room][..], [0..1000, 0..0, 0..0, 0..0]);
        assert_eq!(result.unwrap_err().kind(), std::io::ErrorKind::WriteZero);
    }
}
