//! What the binary prints for good and faulty input.

#[path = "../../scripts/tests/support/binary.rs"]
mod binary;

use binary::{answer, refusal, run};

#[test]
fn answers_outside_the_statement() {
    assert_eq!(run("1\n3 4294967295\n1 4294967295 0\n"), answer("0 1 2\n"));
    assert_eq!(
        run(format!("30000\n{}", "2 0\n0 1\n".repeat(30_000))),
        answer(&"1 0\n".repeat(30_000))
    );
}

#[test]
fn refuses_a_faulty_case_count() {
    for count in ["0", "4294967296"] {
        let message = format!("line 1: expected case count (1..=4294967295), found \"{count}\"");
        assert_eq!(run(count), refusal("", &message));
    }
}

#[test]
fn names_the_faulty_field_and_keeps_earlier_answers() {
    for (second_case, line, field, range, found) in [
        ("", 3, "candidate count", "1..=10000000", "end of input"),
        ("0 1\n", 4, "candidate count", "1..=10000000", "\"0\""),
        ("10000001 1\n", 4, "candidate count", "1..=10000000", "\"10000001\""),
        ("2 -1\n", 4, "undecided count", "0..=4294967295", "\"-1\""),
        ("3 1\n5 6 12abc\n", 5, "fan count 3", "0..=4294967295", "\"12abc\""),
        ("10000000 1\n5\n", 5, "fan count 2", "0..=4294967295", "end of input"),
    ] {
        let message = format!("line {line}: expected {field} of case 2 ({range}), found {found}");
        assert_eq!(
            run(format!("4294967295\n2 3\n0 10\n{second_case}")),
            refusal("1 0\n", &message)
        );
    }
}

#[test]
fn answers_and_then_refuses_data_left_over() {
    let message = "line 4: expected end of input, found \"2\"";
    assert_eq!(run("1\n2 3\n0 10\n2 3\n0 10\n"), refusal("1 0\n", message));
}
