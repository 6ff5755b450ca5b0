//! Lets a worker go on after LLVM has read through a null pointer. That is how it usually crashes, it seldom
//! corrupts anything, and a new worker costs as much as thirty modules.

use std::ffi::c_int;
use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Relaxed;

use sjlj2::JumpPoint;

/// An access below this address is to a field of a null object.
const NULL_OBJECT_END: usize = 4096;

/// `SEGV_MAPERR`. A wild pointer has another code, and its address is given as 0.
const UNMAPPED: c_int = 1;

/// Where the running [`attempt`] resumes, if there is one.
static WAY_BACK: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());

/// Runs `job`, unless a signal handler gives it up. Whatever it allocated is then leaked.
///
/// # Safety
/// `job` must hold nothing that has a destructor while it is in LLVM.
pub(super) unsafe fn attempt<T>(job: impl FnOnce() -> T) -> Option<T> {
    let outcome = sjlj2::catch_long_jump(|way_back| {
        WAY_BACK.store(way_back.as_raw(), Relaxed);
        job()
    });
    WAY_BACK.store(ptr::null_mut(), Relaxed);
    outcome.continue_value()
}

/// Called by a signal handler: gives up the running [`attempt`] if the signal is for a null pointer.
pub(super) fn give_up_if_harmless(signal: c_int, info: &libc::siginfo_t) {
    let way_back = WAY_BACK.load(Relaxed);
    // SAFETY: an access to unmapped memory has an address.
    let address = (signal == libc::SIGSEGV && info.si_code == UNMAPPED).then(|| unsafe { info.si_addr() });
    if !way_back.is_null() && address.is_some_and(|address| address.addr() < NULL_OBJECT_END) {
        // SAFETY: the set is initialized before use, and the caller of `attempt` vouches for the frames in between.
        unsafe {
            let mut nothing = std::mem::zeroed();
            libc::sigemptyset(&raw mut nothing);
            libc::sigprocmask(libc::SIG_SETMASK, &raw const nothing, ptr::null_mut());
            JumpPoint::from_raw(way_back).long_jump(0);
        }
    }
}
