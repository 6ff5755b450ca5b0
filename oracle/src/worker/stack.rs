//! Records the stack of a dying fork in shared memory, for the supervisor to name. A fork has the supervisor's
//! addresses, so the symbol table is read once, however many forks die.

use std::collections::HashMap;
use std::ffi::{c_int, c_void};
use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{mem, ptr};

use super::recovery;

const DEPTH: usize = 128;
const CRASHES: [c_int; 6] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP, libc::SIGABRT];

/// A hang is sampled this many times, this far apart. The frames that never change lead to its loop.
const SAMPLES: usize = 48;
const SAMPLE_INTERVAL: Duration = Duration::from_micros(23);
static SAMPLES_TAKEN: AtomicUsize = AtomicUsize::new(0);

/// Code addresses, innermost first, and zeros where there are none.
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
        // SAFETY: the stack outlives the fork.
        succeeded(unsafe { libc::sigaltstack(&libc::stack_t { ss_sp, ss_size, ss_flags: 0 }, ptr::null_mut()) })?;
        CRASHES.into_iter().try_for_each(|signal| handle(signal, on_crash, libc::SA_RESETHAND))?;
        handle(libc::SIGPROF, on_timeout, libc::SA_RESETHAND)?;
        handle(libc::SIGALRM, on_timeout, libc::SA_RESTART)
    }

    /// Prints the record of a crash that this fork has survived. If the stack is new, it dies after all: the names
    /// are to be learnt by the supervisor, from which every later fork has them.
    pub(super) fn print_survived(&mut self) -> io::Result<()> {
        if slots().map(|slot| slot.load(Relaxed)).any(|address| address != 0 && !self.names.contains_key(&address)) {
            raise(libc::SIGSEGV);
        }
        self.print()?;
        self.arm()
    }

    /// Prints and clears the record, in the form of LLVM's own stack dumps.
    pub(super) fn print(&mut self) -> io::Result<()> {
        let addresses: Vec<usize> = slots().map(|slot| slot.swap(0, Relaxed)).filter(|&address| address != 0).collect();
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

/// Runs `job`, and kills the process by SIGPROF if it takes over `limit` of CPU time, which a busy machine does
/// not use up. The timer runs on afterwards, until the next call or [`disarm`].
pub(super) fn within<T>(limit: Duration, job: impl FnOnce() -> T) -> T {
    set_timer(libc::ITIMER_PROF, limit);
    let result = job();
    if SAMPLES_TAKEN.load(Relaxed) > 0 {
        raise(libc::SIGPROF);
    }
    result
}

pub(super) fn disarm() {
    within(Duration::ZERO, || ());
}

type Handler = extern "C" fn(c_int, &libc::siginfo_t, *mut c_void);

extern "C" fn on_crash(signal: c_int, info: &libc::siginfo_t, _: *mut c_void) {
    record(&stack());
    recovery::give_up_if_harmless(signal, info);
    raise(signal);
}

extern "C" fn on_timeout(_: c_int, _: &libc::siginfo_t, _: *mut c_void) {
    let (now, taken) = (stack(), SAMPLES_TAKEN.fetch_add(1, Relaxed));
    if taken == 0 {
        record(&now);
    } else if now[DEPTH - 1] == 0 {
        // The outermost frame that differs is still in the same function: the one that loops.
        let recorded = || slots().rev().skip_while(|slot| slot.load(Relaxed) == 0);
        let same = recorded().zip(now.iter().rev().skip_while(|&&it| it == 0));
        let same = same.take_while(|(slot, address)| slot.load(Relaxed) == **address).count();
        recorded().skip(same + 1).for_each(|slot| slot.store(0, Relaxed));
    }
    if taken < SAMPLES { set_timer(libc::ITIMER_REAL, SAMPLE_INTERVAL) } else { raise(libc::SIGPROF) }
}

fn stack() -> [usize; DEPTH] {
    let mut stack = [0; DEPTH];
    let mut slots = stack.iter_mut();
    // SAFETY: there is no other thread.
    unsafe { backtrace::trace_unsynchronized(|frame| slots.next().map(|slot| *slot = frame.ip() as usize).is_some()) };
    stack
}

fn slots() -> std::slice::Iter<'static, AtomicUsize> {
    RECORD.get().map_or(&[][..], |record| &record[..]).iter()
}

fn record(stack: &[usize]) {
    slots().zip(stack).for_each(|(slot, &address)| slot.store(address, Relaxed));
}

fn handle(signal: c_int, handler: Handler, flags: c_int) -> io::Result<()> {
    // SAFETY: a zeroed `sigaction` is a valid one, and our handlers neither allocate nor lock.
    succeeded(unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (handler as usize, flags | libc::SA_ONSTACK | libc::SA_SIGINFO);
        libc::sigaddset(&raw mut action.sa_mask, libc::SIGPROF);
        libc::sigaddset(&raw mut action.sa_mask, libc::SIGALRM);
        libc::sigaction(signal, &raw const action, ptr::null_mut())
    })
}

/// Each handler is reset once it has run, so this kills the process.
fn raise(signal: c_int) {
    // SAFETY: `raise` has no preconditions.
    unsafe { libc::raise(signal) };
}

/// Starts a timer that fires once. Zero stops it.
fn set_timer(timer: c_int, time: Duration) {
    let value = libc::itimerval {
        it_interval: libc::timeval { tv_sec: 0, tv_usec: 0 },
        it_value: libc::timeval { tv_sec: time.as_secs().min(1 << 24) as _, tv_usec: time.subsec_micros() as _ },
    };
    // SAFETY: `value` is valid, and the old value may be null.
    unsafe { libc::setitimer(timer, &raw const value, ptr::null_mut()) };
}

fn succeeded(status: c_int) -> io::Result<()> {
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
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
