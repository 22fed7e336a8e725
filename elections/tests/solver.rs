//! The solver against barring every set of candidates and counting the votes.

#[path = "../../scripts/tests/support/cases.rs"]
mod cases;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

fn winner(undecided: u32, fans: &[u32], barred: u32) -> usize {
    let (out, standing): (Vec<_>, Vec<_>) = (0..fans.len()).partition(|i| barred >> i & 1 == 1);
    let mut votes: Vec<_> = fans.iter().map(|&count| u64::from(count)).collect();
    votes[standing[0]] += u64::from(undecided) + out.iter().map(|&i| votes[i]).sum::<u64>();
    standing.into_iter().max_by_key(|&i| (votes[i], std::cmp::Reverse(i))).unwrap()
}

fn assert_fewest(undecided: u32, fans: &[u32]) {
    let mut fewest = vec![usize::MAX; fans.len()];
    let everyone = (1 << fans.len()) - 1;
    for barred in 0..everyone {
        let winner = winner(undecided, fans, barred);
        fewest[winner] = fewest[winner].min(barred.count_ones() as usize);
    }
    let answers: Vec<_> = solution::fewest_barred(undecided, fans).collect();
    assert_eq!(answers, fewest, "c = {undecided}, a = {fans:?}");
}

#[test]
fn every_small_election() {
    for fans in (1..=6).flat_map(|n| cases::every_list(n, 4)) {
        (0..=4).for_each(|undecided| assert_fewest(undecided, &fans));
    }
}

#[test]
fn random_elections_at_the_limits() {
    let mut random = cases::Random(3);
    for _ in 0..10_000 {
        let fans: Vec<_> = (0..=random.up_to(7)).map(|_| random.extreme()).collect();
        assert_fewest(random.extreme(), &fans);
    }
}
