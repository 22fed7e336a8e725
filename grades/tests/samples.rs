//! The samples reject common mistakes, and reach the statement's limits.

#[path = "../../scripts/tests/support/samples.rs"]
mod samples;

fn passes(grade: impl Fn(u64, u64) -> u64) -> bool {
    samples::passed_by(|input| {
        let best = *input[1..].iter().max().unwrap();
        input[1..].iter().map(|&score| grade(score, best.max(1))).collect()
    })
}

#[test]
fn only_integer_arithmetic_passes() {
    assert!(passes(|x, m| x * 100 / m));
    assert!(!passes(|x, m| (x * 100 + m / 2) / m));
    assert!(!passes(|x, m| (x as f64 / m as f64 * 100.0) as u64));
    assert!(!passes(|x, m| (x as f32 / m as f32 * 100.0) as u64));
    assert!(!passes(|x, m| (x as f64 / (m as f64 / 100.0)) as u64));
    assert!(!passes(|x, m| (x as f32 / (m as f32 / 100.0)) as u64));
    assert!(!passes(|x, m| (x as f64 / m as f64 * 100.0 + 0.001) as u64));
}

#[test]
fn both_ends_of_every_limit() {
    for n in [1, 50] {
        assert!(samples::reach(|input| input[0] == n), "n = {n}");
    }
    assert!(samples::reach(|input| input[1..].contains(&0)));
    for best in [1, 10_000] {
        assert!(samples::reach(|input| input[1..].iter().max() == Some(&best)), "best = {best}");
    }
}
