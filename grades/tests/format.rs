//! What the binary prints for good and faulty input.

#[path = "../../scripts/tests/support/binary.rs"]
mod binary;

use binary::{answer, refusal, run};

#[test]
fn answers_outside_the_statement() {
    assert_eq!(run("3\n0 0 0\n"), answer("0 0 0\n"));
    assert_eq!(run("3\n4294967295 4294967294 0\n"), answer("100 99 0\n"));
}

#[test]
fn names_the_faulty_field_and_prints_no_answer() {
    let count = "line 1: expected score count (1..=10000000), found";
    let score = "line 2: expected score 3 (0..=4294967295), found";
    assert_eq!(run(""), refusal("", &format!("{count} end of input")));
    assert_eq!(run("0\n"), refusal("", &format!("{count} \"0\"")));
    assert_eq!(run("10000001\n"), refusal("", &format!("{count} \"10000001\"")));
    assert_eq!(run("3\n1 2 x\n"), refusal("", &format!("{score} \"x\"")));
    assert_eq!(run("10000000\n1 2\n"), refusal("", &format!("{score} end of input")));
}

#[test]
fn a_dos_end_of_file_mark_is_whitespace_and_hides_nothing() {
    assert_eq!(run("2\n29 50\n\x1A"), answer("58 100\n"));
    assert_eq!(run("1\n5\n\x1A6"), refusal("100\n", "line 3: expected end of input, found \"6\""));
}

#[test]
fn answers_and_then_refuses_data_left_over() {
    assert_eq!(run("1\n5 6\n"), refusal("100\n", "line 2: expected end of input, found \"6\""));
}
