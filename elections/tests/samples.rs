//! The samples reject common mistakes, and reach the statement's limits on values.

#[path = "../../scripts/tests/support/samples.rs"]
mod samples;

/// The c and fan counts of each case.
fn cases(input: &[u64]) -> Vec<(u64, &[u64])> {
    let (mut cases, mut rest) = (Vec::new(), &input[1..]);
    while let [n, c, after @ ..] = rest {
        cases.push((*c, &after[..*n as usize]));
        rest = &after[*n as usize..];
    }
    cases
}

/// Solves with every count of votes passed through `stored`.
fn passes(stored: impl Fn(u64) -> u64) -> bool {
    samples::passed_by(|input| {
        let mut answers = Vec::new();
        for (c, fans) in cases(input) {
            let most = stored(*fans.iter().max().unwrap());
            let favourite = fans.iter().position(|&count| stored(count) == most).unwrap();
            let winner = if stored(c + fans[0]) >= most { 0 } else { favourite };
            let mut votes = c;
            for (i, count) in fans.iter().enumerate() {
                votes += count;
                let barred = i as u64 + u64::from(stored(votes) < most);
                answers.push(if i == winner { 0 } else { barred });
            }
        }
        answers
    })
}

#[test]
fn types_too_narrow_for_the_votes_fail() {
    assert!(passes(|votes| votes));
    assert!(!passes(|votes| votes as u32 as u64));
    assert!(!passes(|votes| votes as f32 as u64));
}

#[test]
fn the_smallest_input_and_both_ends_of_every_value() {
    assert!(samples::reach(|input| input[..2] == [1, 1]));
    for value in [0, 1_000_000_000] {
        assert!(samples::reach(|input| cases(input).iter().any(|(c, _)| *c == value)));
        assert!(samples::reach(|input| cases(input).iter().any(|(_, a)| a.contains(&value))));
    }
}
