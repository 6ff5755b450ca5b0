//! Gathers facts from every release, and spells the releases in which each holds.

use std::collections::BTreeMap;

use anyhow::Result;
use llvet_ir::{Version, Versions};

use super::llvm::Llvm;

/// The releases that have a dialect, oldest first.
pub(super) fn releases() -> impl Iterator<Item = Llvm> {
    Version::ALL.iter().copied().map(Llvm)
}

/// Joins each release's facts, giving each fact the releases in which it holds.
pub(super) fn union<T: Ord>(mut facts_of: impl FnMut(Llvm) -> Result<Vec<T>>) -> Result<Vec<(T, Versions)>> {
    let mut holders = BTreeMap::<T, Vec<Version>>::new();
    for llvm in releases() {
        for fact in facts_of(llvm)? {
            holders.entry(fact).or_default().push(llvm.0);
        }
    }
    Ok(holders.into_iter().map(|(fact, versions)| (fact, versions.into_iter().collect())).collect())
}

/// Some releases as the macro `versions!` takes them. A range that reaches the oldest or the newest is left open.
pub(super) fn ranges(versions: Versions) -> String {
    let range = |(first, last): (Version, Version)| {
        let start = if first == Version::OLDEST { String::new() } else { first.to_string() };
        if last == Version::NEWEST { format!("{start}..") } else { format!("{start}..={last}") }
    };
    format!("[{}]", versions.ranges().map(|run| range(run.into_inner())).collect::<Vec<_>>().join(", "))
}
