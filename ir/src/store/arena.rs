//! Mutable entities, with a journal of their old states while a checkpoint is open.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::Id;

#[derive(Clone, Debug)]
pub(crate) struct Arena<I, T> {
    items: Vec<T>,
    journal: Vec<(usize, T)>,
    /// Items from this index on are newer than every open checkpoint, and need no journal.
    journaled: usize,
    id: PhantomData<I>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ArenaMark {
    items: usize,
    journal: usize,
    journaled: usize,
}

impl<I, T> Default for Arena<I, T> {
    fn default() -> Self {
        Arena { items: Vec::new(), journal: Vec::new(), journaled: 0, id: PhantomData }
    }
}

impl<I: Id, T: Clone> Arena<I, T> {
    #[inline]
    pub(crate) fn push(&mut self, item: T) -> I {
        self.items.push(item);
        I::from_index(self.items.len() - 1)
    }

    pub(crate) fn reserve(&mut self, more: usize) {
        self.items.reserve(more);
    }

    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    pub(crate) fn mark(&mut self) -> ArenaMark {
        let mark = ArenaMark { items: self.items.len(), journal: self.journal.len(), journaled: self.journaled };
        self.journaled = self.items.len();
        mark
    }

    pub(crate) fn rollback(&mut self, mark: ArenaMark) {
        for (index, item) in self.journal.drain(mark.journal..).rev() {
            self.items[index] = item;
        }
        self.items.truncate(mark.items);
        self.journaled = mark.journaled;
    }

    pub(crate) fn commit(&mut self, mark: ArenaMark) {
        self.journaled = mark.journaled;
        if self.journaled == 0 {
            self.journal.clear();
        }
    }
}

impl<I: Id, T> Index<I> for Arena<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.items[id.to_index()]
    }
}

impl<I: Id, T: Clone> IndexMut<I> for Arena<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        let index = id.to_index();
        if index < self.journaled {
            self.journal.push((index, self.items[index].clone()));
        }
        &mut self.items[index]
    }
}
