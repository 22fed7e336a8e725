//! The solver against the inequality that defines rounding down.

#[path = "../../scripts/tests/support/cases.rs"]
mod cases;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

fn assert_rounded_down(scores: &[u32]) {
    let best = u64::from(*scores.iter().max().unwrap());
    let grades = solution::grades(scores);
    assert_eq!(grades.len(), scores.len());
    for (&score, grade) in scores.iter().zip(grades) {
        let (scaled, grade) = (100 * u64::from(score), u64::from(grade));
        let fits = grade * best <= scaled && scaled < (grade + 1) * best;
        assert!(fits, "{score} out of {best} was graded {grade}");
    }
}

#[test]
fn every_legal_pair_of_score_and_best() {
    let scores: Vec<_> = (0..=10_000).collect();
    (1..=10_000).for_each(|best| assert_rounded_down(&scores[..=best]));
}

#[test]
fn random_scores_up_to_32_bits_with_the_best_anywhere() {
    let mut random = cases::Random(1);
    for _ in 0..10_000 {
        let mut scores: Vec<_> = (0..random.up_to(5)).map(|_| random.extreme()).collect();
        scores.insert(random.up_to(scores.len() as u32) as usize, 1);
        assert_rounded_down(&scores);
    }
}
