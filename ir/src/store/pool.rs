//! Immutable lists, stored back to back.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

/// An immutable list in a module's pool. Read it with `module[list]`, and make one with [`Module::list`].
///
/// [`Module::list`]: crate::Module::list
pub struct List<T> {
    start: u32,
    len: u32,
    item: PhantomData<T>,
}

impl<T> List<T> {
    /// The list with no items.
    pub const EMPTY: List<T> = List { start: 0, len: 0, item: PhantomData };

    /// The number of items.
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// Whether there are no items.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The same items, once `count` others have been put before them in the pool.
    pub(crate) fn shifted(self, count: usize) -> List<T> {
        if self.is_empty() { self } else { List { start: self.start + count as u32, ..self } }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> Default for List<T> {
    fn default() -> Self {
        List::EMPTY
    }
}

impl<T> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "List({:?})", self.range())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pool<T> {
    pub(crate) items: Vec<T>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool { items: Vec::new() }
    }
}

impl<T: Copy> Pool<T> {
    #[inline]
    pub(crate) fn add(&mut self, items: &[T]) -> List<T> {
        let start = self.items.len();
        self.items.extend_from_slice(items);
        self.since(start)
    }

    /// The items pushed since the pool had `start` of them.
    #[inline]
    pub(crate) fn since(&self, start: usize) -> List<T> {
        match self.items.len() - start {
            0 => List::EMPTY,
            len => List { start: start as u32, len: len as u32, item: PhantomData },
        }
    }
}
