//! Hash-consing: equal things get equal ids.

use std::hash::{BuildHasher, Hash};
use std::marker::PhantomData;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Id;

/// How many items there is room for at first, and how many bytes of slices.
const ROOM: usize = 56;
const FIRST_BYTES: usize = 1024;

/// Indexes by hash. Each entry keeps its hash, so that growing the table reads no item again.
#[derive(Clone, Debug)]
struct Table(HashTable<(u32, u32)>);

impl Table {
    #[inline]
    fn hash<T: Hash + ?Sized>(item: &T) -> u32 {
        FxBuildHasher.hash_one(item) as u32
    }

    /// Names that differ only in their last byte get slots close together. Names are mostly numbered, and those
    /// that are used together are alike, so in a huge function this spares most misses of the cache.
    #[inline]
    fn hash_slice<T: Hash>(slice: &[T]) -> u32 {
        /// The bits that tag a slot, and those that choose among its neighbours.
        const OWN_BITS: u32 = 0xfe00_001f;
        match slice.split_last() {
            Some((last, rest)) if size_of::<T>() == 1 => Table::hash(rest).wrapping_add(Table::hash(last) & OWN_BITS),
            // Larger items have too many values to share those slots.
            _ => Table::hash(slice),
        }
    }

    #[inline]
    fn widen(hash: u32) -> u64 {
        u64::from(hash) << 32 | u64::from(hash)
    }

    #[inline]
    fn find(&self, hash: u32, mut is_match: impl FnMut(usize) -> bool) -> Option<usize> {
        let entry = self.0.find(Table::widen(hash), |&(other, index)| other == hash && is_match(index as usize))?;
        Some(entry.1 as usize)
    }

    /// A table with room for a small module, which is what a campaign reads by the million.
    fn roomy() -> Table {
        Table(HashTable::with_capacity(ROOM))
    }

    fn insert(&mut self, hash: u32, index: usize) {
        self.0.insert_unique(Table::widen(hash), (hash, index as u32), |&(hash, _)| Table::widen(hash));
    }

    fn remove(&mut self, hash: u32, index: usize) {
        if let Ok(entry) = self.0.find_entry(Table::widen(hash), |entry| entry.1 as usize == index) {
            entry.remove();
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Interner<I, T> {
    items: Vec<T>,
    table: Table,
    id: PhantomData<I>,
}

impl<I, T> Default for Interner<I, T> {
    fn default() -> Self {
        Interner { items: Vec::with_capacity(ROOM), table: Table::roomy(), id: PhantomData }
    }
}

impl<I: Id, T: Hash + Eq> Interner<I, T> {
    #[inline]
    pub(crate) fn intern(&mut self, item: T) -> I {
        let hash = Table::hash(&item);
        I::from_index(self.table.find(hash, |index| self.items[index] == item).unwrap_or_else(|| {
            self.table.insert(hash, self.items.len());
            self.items.push(item);
            self.items.len() - 1
        }))
    }

    #[inline]
    pub(crate) fn get(&self, id: I) -> &T {
        &self.items[id.to_index()]
    }

    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        for (index, item) in (len..).zip(self.items.drain(len..)) {
            self.table.remove(Table::hash(&item), index);
        }
    }
}

/// Interns slices without an allocation for each. The empty slice has index 0.
#[derive(Clone, Debug)]
pub(crate) struct SliceInterner<I, T> {
    items: Vec<T>,
    bounds: Vec<u32>,
    table: Table,
    id: PhantomData<I>,
}

impl<I, T> Default for SliceInterner<I, T> {
    fn default() -> Self {
        let mut bounds = Vec::with_capacity(ROOM);
        bounds.extend([0, 0]);
        SliceInterner {
            items: Vec::with_capacity(FIRST_BYTES / size_of::<T>()),
            bounds,
            table: Table::roomy(),
            id: PhantomData,
        }
    }
}

impl<I: Id, T: Clone + Hash + Eq> SliceInterner<I, T> {
    #[inline]
    pub(crate) fn intern(&mut self, slice: &[T]) -> I {
        if slice.is_empty() {
            return I::from_index(0);
        }
        let hash = Table::hash_slice(slice);
        I::from_index(self.table.find(hash, |index| self.at(index) == slice).unwrap_or_else(|| {
            let index = self.len();
            self.table.insert(hash, index);
            self.items.extend_from_slice(slice);
            self.bounds.push(self.items.len() as u32);
            index
        }))
    }

    pub(crate) fn find(&self, slice: &[T]) -> Option<I> {
        if slice.is_empty() {
            return Some(I::from_index(0));
        }
        self.table.find(Table::hash_slice(slice), |index| self.at(index) == slice).map(I::from_index)
    }

    #[inline]
    pub(crate) fn get(&self, id: I) -> &[T] {
        self.at(id.to_index())
    }

    #[inline]
    fn at(&self, index: usize) -> &[T] {
        &self.items[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        for index in len..self.len() {
            self.table.remove(Table::hash_slice(self.at(index)), index);
        }
        self.bounds.truncate(len + 1);
        self.items.truncate(self.bounds[len] as usize);
    }
}
