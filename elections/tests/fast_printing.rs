//! The fast printing against `to_string`.

#[path = "../../scripts/tests/support/cases.rs"]
mod cases;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

/// No answer reaches the candidate count.
const LIMIT: usize = solution::MAX_COUNT as usize;

fn assert_printed(numbers: impl Iterator<Item = usize> + Clone + std::fmt::Debug) {
    let mut expected: String = numbers.clone().map(|number| number.to_string() + " ").collect();
    expected.pop();
    expected.push('\n');
    let mut printed = Vec::new();
    solution::write_line(&mut printed, numbers.clone()).unwrap();
    assert!(printed == expected.as_bytes(), "{numbers:?}");
}

#[test]
fn every_possible_answer() {
    assert_printed(0..LIMIT);
}

#[test]
fn every_short_sequence_around_every_change_of_width() {
    for power in (0..=7).map(|exponent| 10usize.pow(exponent)) {
        let near = [0, power.saturating_sub(2), power - 1, power % LIMIT, (power + 1) % LIMIT];
        for picks in (0..=5).flat_map(|len| cases::every_list(len, 5)) {
            assert_printed(
                picks.iter().map(|&pick| near[pick as usize]).collect::<Vec<_>>().into_iter(),
            );
        }
    }
}

#[test]
fn random_runs_and_jumps() {
    let mut random = cases::Random(7);
    for _ in 0..2000 {
        let mut numbers = Vec::new();
        for _ in 0..random.up_to(20) {
            let start = random.up_to(LIMIT as u32 - 50) as usize / 10usize.pow(random.up_to(7));
            numbers.extend(start..start + random.up_to(40) as usize);
        }
        assert_printed(numbers.into_iter());
    }
}

#[test]
fn a_failed_write_is_returned_wherever_it_happens() {
    for room in [0, 1000, 3889] {
        // The line takes 10 * 2 + 90 * 3 + 900 * 4 = 3890 bytes.
        let result = solution::write_line(&mut &mut vec![0; room][..], 0..1000);
        assert_eq!(result.unwrap_err().kind(), std::io::ErrorKind::WriteZero);
    }
}
