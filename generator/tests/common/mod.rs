//! Seeded cases, and LLVM's verdicts on them.

use std::time::Duration;

use llvet_generator::{Case, Generator, Unstructured};
use llvet_oracle::{Oracle, Verdict};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// What `make` gives for each of `count` fixed strings of bytes.
pub(crate) fn sample<T>(count: usize, mut make: impl FnMut(&mut Unstructured) -> T) -> Vec<T> {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let mut bytes = [0; Generator::ENTROPY];
    let next = || {
        rng.fill_bytes(&mut bytes);
        make(&mut Unstructured::new(&bytes))
    };
    std::iter::repeat_with(next).take(count).collect()
}

pub(crate) fn cases(generator: &Generator, count: usize) -> Vec<Case> {
    sample(count, |u| generator.case(u))
}

pub(crate) fn verdicts(llvm: &Oracle, cases: &[Case]) -> Vec<Verdict> {
    let texts: Vec<&[u8]> = cases.iter().map(|case| &case.text[..]).collect();
    texts.chunks(100).flat_map(|batch| llvm.judge_all(batch, Duration::from_millis(500)).unwrap()).collect()
}
