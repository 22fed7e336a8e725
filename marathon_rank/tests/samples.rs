//! The samples reject common mistakes, and reach the statement's limits.

#[path = "../../scripts/tests/support/samples.rs"]
mod samples;

fn passes(faster: impl Fn(u64, u64) -> bool) -> bool {
    samples::passed_by(|input| {
        let times = &input[1..];
        let rank = |&time| 1 + times.iter().filter(|&&other| faster(other, time)).count() as u64;
        times.iter().map(rank).collect()
    })
}

#[test]
fn times_compared_as_strings_fail() {
    assert!(passes(|a, b| a < b));
    assert!(!passes(|a, b| a.to_string() < b.to_string()));
}

/// So that an array one too short fails.
#[test]
fn both_ends_of_every_limit() {
    for n in [1, 100] {
        assert!(samples::reach(|input| input[0] == n), "N = {n}");
    }
    for time in [1, 1000] {
        assert!(samples::reach(|input| input[1..].contains(&time)), "time = {time}");
    }
}
