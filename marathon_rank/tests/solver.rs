//! The solver against the statement's literal count.

#[path = "../../scripts/tests/support/cases.rs"]
mod cases;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

fn assert_counted(times: &[u32]) {
    let count = |time| 1 + times.iter().filter(|&other| other < time).count();
    assert_eq!(solution::ranks(times), times.iter().map(count).collect::<Vec<_>>(), "{times:?}");
}

#[test]
fn every_pattern_of_order_and_ties_up_to_six_runners() {
    (1..=6).flat_map(|n| cases::every_list(n, n)).for_each(|times| assert_counted(&times));
}

#[test]
fn random_fields() {
    let mut random = cases::Random(2);
    for _ in 0..2000 {
        let slowest = random.pick(&[3, 1000, u32::MAX]);
        let times: Vec<_> = (0..=random.up_to(120)).map(|_| random.up_to(slowest)).collect();
        assert_counted(&times);
    }
}
