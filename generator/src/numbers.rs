//! The numbers that edits put in place of others.

use arbitrary::Unstructured;

use crate::choose::Choose;

/// A small number, a neighbour of `old`, or one at the edge of some width.
pub(crate) fn near(old: i128, u: &mut Unstructured) -> i128 {
    match u.below(8) {
        0 => 0,
        1 => old.saturating_add(1),
        2 => old.saturating_sub(1),
        3 => u.one_of([old.saturating_mul(2), old / 2, old.saturating_neg()]),
        4 | 5 => u.below(11) as i128 - 2,
        6 => (1 << u.one_of([4, 5, 6, 7, 8, 10])) + u.one_of([-1, 0, 1]),
        _ => (1 << u.one_of([16, 23, 24, 31, 32, 63, 64])) * u.one_of([1, 1, -1]) + u.one_of([-1, 0, 1]),
    }
}
