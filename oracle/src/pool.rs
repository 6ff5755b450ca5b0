//! Processes that are waiting for work. Each thread takes one to itself, and starts one if there is none.

use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Debug)]
pub(crate) struct Pool<T>(Mutex<Vec<T>>);

impl<T> Default for Pool<T> {
    fn default() -> Pool<T> {
        Pool(Mutex::default())
    }
}

impl<T> Pool<T> {
    pub(crate) fn take(&self) -> Option<T> {
        lock(&self.0).pop()
    }

    pub(crate) fn give_back(&self, process: T) {
        lock(&self.0).push(process);
    }

    pub(crate) fn clear(&self) {
        lock(&self.0).clear();
    }
}

/// Nothing behind our locks is left half changed by a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
