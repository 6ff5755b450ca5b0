//! Reads a large file where it lies, without a copy in memory.

#![allow(unsafe_code, reason = "a mapping")]

use std::io::Seek;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use llvet_ir::limits::TEXT_BYTES;
use memmap2::{Mmap, MmapOptions};

use crate::inputs::Input;

/// The pages that have been read are handed back this often. A message that quotes one brings it in again.
const RELEASE_EVERY: Duration = Duration::from_millis(8);

/// Gives `judge` the rest of `input`. This is for a process with nothing else to lose: it dies if the file shrinks.
pub(super) fn with_bytes<T>(mut input: Input, judge: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    if !(1..=TEXT_BYTES as u64).contains(&input.size) {
        return judge(&input.read()?);
    }
    let start = input.file.stream_position()?;
    // SAFETY: a verdict on a file that is being written means nothing, and the process ends with that verdict.
    let bytes = unsafe { MmapOptions::new().offset(start).map(&input.file) };
    let bytes = &bytes.context("there is not enough memory to read this")?;
    thread::scope(|scope| {
        let (_until_judged, has_ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while has_ended.recv_timeout(RELEASE_EVERY) == Err(RecvTimeoutError::Timeout) {
                release(bytes);
            }
        });
        judge(bytes)
    })
}

#[cfg(unix)]
fn release(bytes: &Mmap) {
    // SAFETY: the mapping is never written to, so the file gives the same bytes again.
    let _ = unsafe { bytes.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) };
}

#[cfg(not(unix))]
fn release(_: &Mmap) {}
