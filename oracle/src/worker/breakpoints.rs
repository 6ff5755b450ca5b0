//! One-shot breakpoints on the blocks of an unmodified library. Each is taken out when it is hit, so a module that
//! hits one has run new code, and the cost falls to nothing as coverage grows.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};

/// x86's `int3`.
const BREAKPOINT: u8 = 0xcc;

/// Pages this close are made writable as one range. A few large ranges are cheaper to fork than many small ones.
const LARGEST_GAP: usize = 256;

struct Table {
    /// In order.
    addresses: Vec<usize>,
    /// The byte that each breakpoint replaces.
    originals: Vec<u8>,
    /// The blocks hit since they were last taken, in room that a signal handler need not allocate.
    hits: Vec<AtomicU32>,
    hit_count: AtomicUsize,
}

static TABLE: OnceLock<Table> = OnceLock::new();

impl Table {
    fn write(&self, block: usize, byte: u8) {
        // SAFETY: `plant` has made the code writable, and the only thread is not in the middle of that instruction.
        unsafe { (self.addresses[block] as *mut u8).write_volatile(byte) };
    }
}

/// Puts a breakpoint at each of these offsets from `base`, which are in order and each the start of an instruction.
pub(super) fn plant(base: usize, offsets: &[u64]) -> io::Result<()> {
    if offsets.is_empty() {
        return Ok(());
    }
    let addresses: Vec<usize> = offsets.iter().map(|&offset| base + offset as usize).collect();
    let page_size = rustix::param::page_size();
    let mut pages: Vec<usize> = addresses.iter().map(|address| address / page_size).collect();
    pages.dedup();
    for run in pages.chunk_by(|page, next| next - page <= LARGEST_GAP) {
        let start = run[0] * page_size;
        let length = (run[run.len() - 1] + 1 - run[0]) * page_size;
        let rights = libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC;
        // SAFETY: this only adds to the rights on pages of the library.
        if unsafe { libc::mprotect(start as *mut _, length, rights) } != 0 {
            return Err(io::Error::last_os_error());
        }
    }
    let table = TABLE.get_or_init(|| Table {
        // SAFETY: the pages are mapped, or `mprotect` would have failed.
        originals: addresses.iter().map(|&address| unsafe { (address as *const u8).read() }).collect(),
        hits: addresses.iter().map(|_| AtomicU32::new(0)).collect(),
        hit_count: AtomicUsize::new(0),
        addresses,
    });
    for block in 0..table.addresses.len() {
        table.write(block, BREAKPOINT);
    }
    Ok(())
}

pub(super) fn lift(blocks: &[u64]) {
    let Some(table) = TABLE.get() else { return };
    for &block in blocks {
        table.write(block as usize, table.originals[block as usize]);
    }
}

pub(super) fn replant(blocks: &[u64]) {
    let Some(table) = TABLE.get() else { return };
    for &block in blocks {
        table.write(block as usize, BREAKPOINT);
    }
}

pub(super) fn take_hits() -> impl Iterator<Item = u64> {
    let hits = TABLE.get().map_or(&[][..], |table| &table.hits[..table.hit_count.swap(0, Relaxed)]);
    hits.iter().map(|hit| hit.load(Relaxed).into())
}

/// Called by the handler of SIGTRAP: if the trap is one of ours, notes it and sets the context to resume.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub(super) fn resume(context: *mut std::ffi::c_void) -> bool {
    // SAFETY: the kernel passes a handler the context of the interrupted thread.
    let next = unsafe { &mut (*context.cast::<libc::ucontext_t>()).uc_mcontext.gregs[libc::REG_RIP as usize] };
    let Some(table) = TABLE.get() else { return false };
    let Ok(block) = table.addresses.binary_search(&(*next as usize - 1)) else { return false };
    let Some(hit) = table.hits.get(table.hit_count.load(Relaxed)) else { return false };
    hit.store(block as u32, Relaxed);
    table.hit_count.fetch_add(1, Relaxed);
    table.write(block, table.originals[block]);
    *next -= 1;
    true
}

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
pub(super) fn resume(_: *mut std::ffi::c_void) -> bool {
    false
}
