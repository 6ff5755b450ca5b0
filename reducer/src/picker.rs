//! Tells a pass which of its opportunities to take.

use std::ops::Range;

/// A pass walks its input in a fixed order and asks at each edit that it could make. The search chooses a run
/// of those edits, so a pass needs no notion of chunks, and is counted by running it with none chosen.
pub(crate) struct Picker {
    chosen: Range<usize>,
    offered: usize,
}

impl Picker {
    pub(crate) fn new(chosen: Range<usize>) -> Picker {
        Picker { chosen, offered: 0 }
    }

    /// Whether to make the next edit.
    pub(crate) fn take(&mut self) -> bool {
        self.offered += 1;
        self.chosen.contains(&(self.offered - 1))
    }

    pub(crate) fn offered(&self) -> usize {
        self.offered
    }

    /// Offers to remove each item.
    pub(crate) fn remove_from<T>(&mut self, items: &mut Vec<T>) {
        items.retain(|_| !self.take());
    }

    /// Offers to put back the default, if `slot` holds anything else.
    pub(crate) fn reset<T: Default + PartialEq>(&mut self, slot: &mut T) {
        if *slot != T::default() && self.take() {
            *slot = T::default();
        }
    }
}
