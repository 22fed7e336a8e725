//! Test inputs: every small one, and seeded random ones.
#![allow(dead_code)] // No test file uses all of it.

/// Every list of `len` values below `base`.
pub fn every_list(len: u32, base: u32) -> impl Iterator<Item = Vec<u32>> {
    (0..base.pow(len)).map(move |code| (0..len).map(|i| code / base.pow(i) % base).collect())
}

/// A 64-bit linear congruential generator with Knuth's MMIX constants.
pub struct Random(pub u64);

impl Random {
    pub fn up_to(&mut self, max: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * (u64::from(max) + 1)) >> 32) as u32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.up_to(choices.len() as u32 - 1) as usize]
    }

    /// A value at or near a limit, or anywhere below one.
    pub fn extreme(&mut self) -> u32 {
        let limit = self.pick(&[2, 1_000_000_000, 1 << 31, u32::MAX]);
        let distance = self.pick(&[0, 2, limit]);
        limit - self.up_to(distance)
    }
}
