//! A table of names in which a name may be used before it is defined.

use rustc_hash::FxHashMap;

use crate::Name;

/// How many slots numbers may skip at first. One that would skip more goes in a map, so `%4000000000` costs no memory.
const FIRST_ALLOWANCE: usize = 1 << 16;

/// The tables grow by this many slots at least, so that a small module sizes them once.
const STRIDE: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Entry<T> {
    pub(super) value: T,
    /// Where it is defined, or until then, where it is first used.
    pub(super) at: u32,
    pub(super) defined: bool,
    generation: u32,
}

pub(super) struct Scope<T> {
    /// Indexed by symbol.
    named: Vec<Option<Entry<T>>>,
    numbered: Vec<Option<Entry<T>>>,
    sparse: FxHashMap<u32, Entry<T>>,
    /// How many more slots `numbered` may grow by. Each name earns more, so its size stays linear in the text's.
    allowance: usize,
    /// Entries of older generations are dead, which makes clearing the table free.
    generation: u32,
    undefined: usize,
    /// The lowest number that the next unnamed definition may have.
    pub(super) next_number: u32,
}

impl<T: Copy> Scope<T> {
    pub(super) fn new() -> Scope<T> {
        let (named, numbered, sparse) = Default::default();
        Scope { named, numbered, sparse, allowance: FIRST_ALLOWANCE, generation: 0, undefined: 0, next_number: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.generation += 1;
        (self.undefined, self.next_number) = (0, 0);
    }

    #[inline]
    pub(super) fn get(&self, name: Name) -> Option<Entry<T>> {
        let entry = match name {
            Name::Unnamed => None,
            Name::Text(symbol) => *self.named.get(symbol.index())?,
            Name::Number(number) => match self.numbered.get(number as usize) {
                Some(&Some(entry)) if entry.generation == self.generation => Some(entry),
                _ if self.sparse.is_empty() => None,
                _ => self.sparse.get(&number).copied(),
            },
        };
        entry.filter(|entry| entry.generation == self.generation)
    }

    /// Records the first use of a name that is not in the table.
    #[inline]
    pub(super) fn expect(&mut self, name: Name, value: T, at: u32) {
        self.undefined += 1;
        self.insert(name, Entry { value, at, defined: false, generation: self.generation });
    }

    /// Records the definition of a name that was `expected`, or else is not in the table.
    #[inline]
    pub(super) fn define(&mut self, name: Name, value: T, at: u32, expected: bool) {
        self.undefined -= usize::from(expected);
        self.insert(name, Entry { value, at, defined: true, generation: self.generation });
    }

    #[inline]
    fn insert(&mut self, name: Name, entry: Entry<T>) {
        let (slots, index) = match name {
            Name::Unnamed => return,
            Name::Text(symbol) => (&mut self.named, symbol.index()),
            Name::Number(number) => {
                let growth = (number as usize + 1).saturating_sub(self.numbered.len());
                let Some(left) = self.allowance.checked_sub(growth) else {
                    self.sparse.insert(number, entry);
                    return;
                };
                self.allowance = left + 16;
                (&mut self.numbered, number as usize)
            }
        };
        if index >= slots.len() {
            slots.resize((index + 1).next_multiple_of(STRIDE), None);
        }
        slots[index] = Some(entry);
    }

    /// The entries that go by a number, in a scope that is never cleared.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (u32, Entry<T>)> {
        let dense = (0..).zip(&self.numbered).filter_map(|(number, entry)| Some((number, (*entry)?)));
        // A number may have moved from the sparse table to the dense one.
        self.sparse.keys().filter_map(|&number| Some((number, self.get(Name::Number(number))?))).chain(dense)
    }

    /// The entries that are used but not defined, in the order of their first uses.
    pub(super) fn undefined(&self) -> Vec<Entry<T>> {
        if self.undefined == 0 {
            return Vec::new();
        }
        let sparse = self.sparse.keys().filter_map(|&number| self.get(Name::Number(number)));
        let entries = self.named.iter().chain(&self.numbered).flatten().copied().chain(sparse);
        let mut undefined: Vec<_> = entries.filter(|e| e.generation == self.generation && !e.defined).collect();
        undefined.sort_by_key(|entry| entry.at);
        undefined
    }
}
