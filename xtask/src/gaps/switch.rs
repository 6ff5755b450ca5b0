//! The switch that each sampled condition goes through. In the broken copy, this file is part of the verifier.

#![allow(dead_code, unreachable_pub, reason = "in the broken copy, the verifier calls and exports these")]

use std::cell::{Cell, RefCell};

/// A break that keeps a loop from ending is noticed as a panic, after this many evaluations.
const EVALUATIONS: u32 = 10_000_000;

thread_local! {
    static BROKEN: Cell<(Option<usize>, u32)> = const { Cell::new((None, 0)) };
    static MATTERED: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

/// The value of condition `number`, which is `stuck_at` while that condition is broken.
pub fn condition(number: usize, stuck_at: bool, value: bool) -> bool {
    match BROKEN.get() {
        (Some(broken), count) if broken == number => {
            assert!(count < EVALUATIONS, "it hangs");
            BROKEN.set((Some(broken), count + 1));
            return stuck_at;
        }
        (None, _) if value != stuck_at => MATTERED.with_borrow_mut(|seen| seen.push(number)),
        _ => {}
    }
    value
}

/// Runs `job` with one condition broken, or none. With none, also says which breaks could have changed its course.
pub fn with_broken<T>(number: Option<usize>, job: impl FnOnce() -> T) -> (T, Vec<usize>) {
    BROKEN.set((number, 0));
    let (result, mut mattered) = (job(), MATTERED.take());
    mattered.sort_unstable();
    mattered.dedup();
    (result, mattered)
}
