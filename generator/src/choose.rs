//! Choices made from `Unstructured` bytes. Once the bytes run out every choice is the first, so that comes simplest.

use arbitrary::Unstructured;

pub(crate) trait Choose {
    /// A number less than `bound`, or 0.
    fn below(&mut self, bound: usize) -> usize;

    /// True once in `times`, and never when the bytes have run out.
    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == times - 1
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    fn pick_from<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    fn pick_weighted<T>(
        &mut self,
        mut items: impl Iterator<Item = T> + Clone,
        weight: impl Fn(&T) -> usize,
    ) -> Option<T> {
        let mut ticket = self.below(items.clone().map(|item| weight(&item)).sum());
        items.find(|item| ticket.checked_sub(weight(item)).map(|rest| ticket = rest).is_none())
    }

    /// One of a list that is written out in the code.
    fn one_of<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }
}

impl Choose for Unstructured<'_> {
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        // The bytes are read as a fraction of the bound. They have more bits than it, which keeps the choice even.
        let (fraction, bits) = match bound {
            0 | 1 => return 0,
            2..=32 => (self.bytes(1).map_or(0, |bytes| bytes[0].into()), 8),
            33..=4096 => (self.bytes(2).map_or(0, |bytes| u16::from_be_bytes([bytes[0], bytes[1]]).into()), 16),
            _ => (self.arbitrary::<u32>().map_or(0, u64::from), 32),
        };
        ((fraction * bound as u64) >> bits) as usize
    }
}
