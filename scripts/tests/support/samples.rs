//! The samples of the crate under test, as numbers.

use std::{fs, path::Path};

fn numbers(path: &Path) -> Vec<u64> {
    let text = fs::read_to_string(path).unwrap();
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Each input with its answer.
fn all() -> Vec<(Vec<u64>, Vec<u64>)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/", env!("CARGO_PKG_NAME"));
    let mut samples = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, input) = (entry.file_name().into_string().unwrap(), entry.path());
        if name.ends_with(".in") && !name.starts_with('.') {
            samples.push((numbers(&input), numbers(&input.with_extension("out"))));
        }
    }
    samples
}

/// Whether a solution, from the numbers of the input to those of the output, passes every sample.
pub fn passed_by(solution: impl Fn(&[u64]) -> Vec<u64>) -> bool {
    all().iter().all(|(input, answer)| solution(input) == *answer)
}

pub fn reach(condition: impl Fn(&[u64]) -> bool) -> bool {
    all().iter().any(|(input, _)| condition(input))
}
