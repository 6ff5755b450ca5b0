//! Records the stack of a dying fork in shared memory, for the supervisor to name. A fork has the supervisor's
//! addresses, so the symbol table is read once, however many forks die.

use std::collections::HashMap;
use std::ffi::{c_int, c_void};
use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{mem, ptr};

const DEPTH: usize = 128;
const SIGNALS: [c_int; 7] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP, libc::SIGABRT, libc::SIGPROF];

/// Code addresses, innermost first, ended by a zero.
static RECORD: OnceLock<&[AtomicUsize; DEPTH]> = OnceLock::new();

pub(super) struct StackRecorder {
    library_base: usize,
    /// The symbol at each address seen so far: empty if stripped, `None` if outside the library.
    names: HashMap<usize, Option<String>>,
    /// The handler cannot run on a stack that has overflowed.
    handler_stack: Vec<u8>,
}

impl StackRecorder {
    /// A recorder of the frames that lie in the same library as `address`.
    pub(super) fn new(address: usize) -> io::Result<StackRecorder> {
        let (access, sharing) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_SHARED | libc::MAP_ANON);
        // SAFETY: a new anonymous mapping disturbs nothing.
        let memory = unsafe { libc::mmap(ptr::null_mut(), size_of::<[usize; DEPTH]>(), access, sharing, -1, 0) };
        if memory == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the mapping is aligned, zeroed, large enough and never unmapped.
        RECORD.get_or_init(|| unsafe { &*memory.cast() });
        // The unwinder sets itself up on first use, which a signal handler must not do.
        backtrace::trace(|_| true);
        Ok(StackRecorder { library_base: base_of(address), names: HashMap::new(), handler_stack: vec![0; 256 << 10] })
    }

    /// Makes this process record its stack before it dies of a crash or of its time limit.
    pub(super) fn arm(&mut self) -> io::Result<()> {
        let (ss_sp, ss_size) = (self.handler_stack.as_mut_ptr().cast(), self.handler_stack.len());
        // SAFETY: the stack outlives the fork, and a zeroed `sigaction` is a valid one.
        let failed = unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            action.sa_sigaction = record_and_die as extern "C" fn(c_int) as usize;
            action.sa_flags = libc::SA_ONSTACK | libc::SA_RESETHAND;
            libc::sigaddset(&raw mut action.sa_mask, libc::SIGPROF);
            libc::sigaltstack(&libc::stack_t { ss_sp, ss_size, ss_flags: 0 }, ptr::null_mut()) != 0
                || SIGNALS.iter().any(|&signal| libc::sigaction(signal, &raw const action, ptr::null_mut()) != 0)
        };
        if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
    }

    /// Prints and clears the record, in the form of LLVM's own stack dumps.
    pub(super) fn print(&mut self) -> io::Result<()> {
        let record = RECORD.get().into_iter().copied().flatten();
        let addresses: Vec<usize> = record.map(|slot| slot.swap(0, Relaxed)).filter(|&address| address != 0).collect();
        let mut dump = Vec::new();
        for (index, address) in addresses.into_iter().enumerate() {
            let name = || (base_of(address) == self.library_base).then(|| symbol_at(address));
            if let Some(name) = self.names.entry(address).or_insert_with(name) {
                write!(dump, "\n{index} libLLVM {address:#x} {name}")?;
            }
        }
        io::stderr().write_all(&dump)
    }
}

extern "C" fn record_and_die(signal: c_int) {
    let mut slots = RECORD.get().into_iter().copied().flatten();
    // SAFETY: there is no other thread. The handler has been reset, so the raised signal kills us.
    unsafe {
        backtrace::trace_unsynchronized(|frame| {
            slots.next().map(|slot| slot.store(frame.ip() as usize, Relaxed)).is_some()
        });
        libc::raise(signal);
    }
}

fn base_of(address: usize) -> usize {
    // SAFETY: `dladdr` takes any address, and leaves `info` zeroed if no library holds it.
    unsafe {
        let mut info: libc::Dl_info = mem::zeroed();
        libc::dladdr(address as *const c_void, &raw mut info);
        info.dli_fbase as usize
    }
}

fn symbol_at(address: usize) -> String {
    let mut name = String::new();
    backtrace::resolve(address as *mut c_void, |symbol| {
        name = symbol.name().map(|name| name.to_string()).unwrap_or_default();
    });
    name
}
