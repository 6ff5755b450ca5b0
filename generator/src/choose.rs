//! Choices drawn from `Unstructured` bytes. Once the bytes run out every choice is the first, so that comes simplest.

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

    /// One of a list that is written out in the code.
    fn one_of<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }
}

impl Choose for Unstructured<'_> {
    fn below(&mut self, bound: usize) -> usize {
        // Draw more bits than the bound has, or the remainder would favour small numbers.
        match bound {
            0 | 1 => 0,
            2..=32 => usize::from(self.arbitrary::<u8>().unwrap_or(0)) % bound,
            33..=4096 => usize::from(self.arbitrary::<u16>().unwrap_or(0)) % bound,
            _ => self.arbitrary::<u32>().unwrap_or(0) as usize % bound,
        }
    }
}
