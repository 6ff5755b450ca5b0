//! Bytes to a case, the case to both verifiers, and a disagreement to the corpus.

#![no_main]

use std::sync::LazyLock;

use llvet_campaign::Harness;

static HARNESS: LazyLock<Harness> = LazyLock::new(|| llvet_fuzz::harness(|name| std::env::var(name).ok()));

libfuzzer_sys::fuzz_target!(
    init: { LazyLock::force(&HARNESS); },
    |bytes: &[u8]| llvet_fuzz::differential(&HARNESS, bytes)
);
