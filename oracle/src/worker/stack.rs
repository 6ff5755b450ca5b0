//! Notes a worker's stack in its journal when it crashes or runs out of time, and names the addresses.

use std::ffi::{c_int, c_void};
use std::io::{self, IoSlice};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{mem, ptr};

use super::wire::Record;
use super::{breakpoints, recovery};

const DEPTH: usize = 128;
const CRASHES: [c_int; 5] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGABRT];

/// The handlers cannot run on a stack that has overflowed, so they have one of this size.
const HANDLER_STACK: usize = 256 << 10;
static HANDLER_STACK_START: AtomicUsize = AtomicUsize::new(0);

/// A hang is sampled this many times, this far apart. The frames that never change lead to its loop.
const SAMPLES: usize = 48;
const SAMPLE_INTERVAL: Duration = Duration::from_micros(23);
static SAMPLES_TAKEN: AtomicUsize = AtomicUsize::new(0);

/// In seconds. Some systems refuse a much longer timer.
const LONGEST_TIMER: u64 = 1 << 24;

/// Code addresses, innermost first, and zeros where there are none.
static FRAMES: [AtomicUsize; DEPTH] = [const { AtomicUsize::new(0) }; DEPTH];

/// Does for all workers what a signal handler must not, and returns where the file that holds `address` is loaded.
pub(super) fn prepare(address: usize) -> usize {
    // The unwinder sets itself up on first use.
    backtrace::trace(|_| true);
    HANDLER_STACK_START.store(vec![0u8; HANDLER_STACK].leak().as_mut_ptr().expose_provenance(), Relaxed);
    base_of(address)
}

/// Makes this process note its stack before it dies of a crash or of its time limit.
pub(super) fn arm() -> io::Result<()> {
    let ss_sp = ptr::with_exposed_provenance_mut(HANDLER_STACK_START.load(Relaxed));
    // SAFETY: the stack is never freed.
    succeeded(unsafe {
        libc::sigaltstack(&libc::stack_t { ss_sp, ss_size: HANDLER_STACK, ss_flags: 0 }, ptr::null_mut())
    })?;
    for signal in CRASHES {
        handle(signal, on_crash, libc::SA_RESETHAND)?;
    }
    handle(libc::SIGTRAP, on_trap, 0)?;
    handle(libc::SIGPROF, on_timeout, libc::SA_RESTART)?;
    handle(libc::SIGALRM, on_timeout, libc::SA_RESTART)
}

/// Runs `job`, and kills the process by SIGPROF if it takes over `limit` of CPU time, which a busy machine does
/// not use up. The timer runs on afterwards, until the next call or [`disarm`].
pub(super) fn within<T>(limit: Duration, job: impl FnOnce() -> T) -> T {
    set_timer(libc::ITIMER_PROF, limit);
    let result = job();
    if SAMPLES_TAKEN.load(Relaxed) > 0 {
        note_frames();
        die_of(libc::SIGPROF);
    }
    result
}

pub(super) fn disarm() {
    set_timer(libc::ITIMER_PROF, Duration::ZERO);
}

type Handler = extern "C" fn(c_int, &libc::siginfo_t, *mut c_void);

extern "C" fn on_trap(signal: c_int, info: &libc::siginfo_t, context: *mut c_void) {
    if !breakpoints::resume(context) {
        on_crash(signal, info, context);
    }
}

extern "C" fn on_crash(signal: c_int, info: &libc::siginfo_t, _: *mut c_void) {
    record(&stack());
    note_frames();
    recovery::give_up_if_harmless(signal, info);
    die_of(signal);
}

extern "C" fn on_timeout(_: c_int, _: &libc::siginfo_t, _: *mut c_void) {
    let now = stack();
    let taken = SAMPLES_TAKEN.fetch_add(1, Relaxed);
    if taken == 0 {
        record(&now);
    } else if now[DEPTH - 1] == 0 {
        // The outermost frame that differs is still in the same function: the one that loops.
        let recorded = || FRAMES.iter().rev().skip_while(|slot| slot.load(Relaxed) == 0);
        let same = recorded().zip(now.iter().rev().skip_while(|&&it| it == 0));
        let same = same.take_while(|(slot, address)| slot.load(Relaxed) == **address).count();
        for slot in recorded().skip(same + 1) {
            slot.store(0, Relaxed);
        }
    }
    if taken < SAMPLES {
        return set_timer(libc::ITIMER_REAL, SAMPLE_INTERVAL);
    }
    note_frames();
    die_of(libc::SIGPROF);
}

/// The stack of the code that a signal has interrupted.
fn stack() -> [usize; DEPTH] {
    let mut stack = [0; DEPTH];
    let mut depth = 0;
    let handlers = HANDLER_STACK_START.load(Relaxed)..HANDLER_STACK_START.load(Relaxed) + HANDLER_STACK;
    let visit = |frame: &backtrace::Frame| {
        if !handlers.contains(&frame.sp().addr()) {
            stack[depth] = frame.ip().addr();
            depth += 1;
        }
        depth < DEPTH
    };
    // SAFETY: only a handler walks the stack, and the handlers block one another.
    unsafe { backtrace::trace_unsynchronized(visit) };
    stack
}

fn record(stack: &[usize]) {
    for (slot, &address) in FRAMES.iter().zip(stack) {
        slot.store(address, Relaxed);
    }
}

fn note_frames() {
    let mut words = [[0; 8]; DEPTH];
    let mut count = 0;
    for address in FRAMES.iter().map(|slot| slot.load(Relaxed)).filter(|&address| address != 0) {
        words[count] = (address as u64).to_ne_bytes();
        count += 1;
    }
    let payload = words[..count].as_flattened();
    let header = Record::Stack.header(payload.len());
    let _ = rustix::io::writev(rustix::stdio::stderr(), &[IoSlice::new(&header), IoSlice::new(payload)]);
}

fn handle(signal: c_int, handler: Handler, flags: c_int) -> io::Result<()> {
    // SAFETY: a zeroed `sigaction` is a valid one, and our handlers neither allocate nor lock.
    succeeded(unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = handler as usize;
        action.sa_flags = flags | libc::SA_ONSTACK | libc::SA_SIGINFO;
        libc::sigaddset(&raw mut action.sa_mask, libc::SIGPROF);
        libc::sigaddset(&raw mut action.sa_mask, libc::SIGALRM);
        libc::sigaction(signal, &raw const action, ptr::null_mut())
    })
}

/// Kills the process, at the latest when the running handler returns.
fn die_of(signal: c_int) {
    // SAFETY: neither call has preconditions.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

/// Starts a timer that fires once. Zero stops it.
fn set_timer(timer: c_int, time: Duration) {
    let value = libc::itimerval {
        it_interval: libc::timeval { tv_sec: 0, tv_usec: 0 },
        it_value: libc::timeval { tv_sec: time.as_secs().min(LONGEST_TIMER) as _, tv_usec: time.subsec_micros() as _ },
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

/// The function at `address`, empty if it is stripped; or nothing if it is not in the file that is loaded at `base`.
pub(super) fn symbol_at(address: usize, base: usize) -> Option<String> {
    if base_of(address) != base {
        return None;
    }
    let mut name = String::new();
    backtrace::resolve(address as *mut c_void, |symbol| {
        name = symbol.name().map(|name| format!("{name:#}")).unwrap_or_default();
    });
    Some(name)
}
