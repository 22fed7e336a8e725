//! What the binary prints for good and faulty input.

#[path = "../../scripts/tests/support/binary.rs"]
mod binary;

use binary::{answer, refusal, run};

#[test]
fn answers_outside_the_statement() {
    assert_eq!(run("3\n4294967295 0 1001\n"), answer("3\n1\n2\n"));
}

#[test]
fn names_the_faulty_field_and_prints_no_answer() {
    let count = "line 1: expected runner count (1..=10000000), found";
    let time = "line 2: expected time 2 (0..=4294967295), found";
    assert_eq!(run("0\n"), refusal("", &format!("{count} \"0\"")));
    assert_eq!(run("10000001\n"), refusal("", &format!("{count} \"10000001\"")));
    assert_eq!(run("2\n44 4.5\n"), refusal("", &format!("{time} \"4.5\"")));
    assert_eq!(run("10000000\n44\n"), refusal("", &format!("{time} end of input")));
}

#[test]
fn answers_and_then_refuses_data_left_over() {
    assert_eq!(run("1\n5\n6\n"), refusal("1\n", "line 3: expected end of input, found \"6\""));
}
