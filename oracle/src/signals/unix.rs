//! Turns the signals that ask a program to end into a flag that its waits look at.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{io, mem, ptr, thread};

pub(crate) use libc::{SIGHUP, SIGINT, SIGKILL, SIGTERM, SIGXFSZ};

/// A program that is still there this long after the first signal is stuck, on its stdin say. After a second Ctrl-C it
/// gets only the shorter time, which is enough to stop its children; schedulers repeat SIGTERM without meaning that.
const WIND_DOWN: (Duration, Duration) = (Duration::from_secs(60), Duration::from_secs(5));

/// Makes SIGINT, SIGTERM and SIGHUP set the flag that is returned, and end the program only if it does not end itself.
///
/// # Errors
/// If the handlers cannot be installed.
pub fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    // Under `nohup`, a hang-up is to be survived.
    let signals = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| signal != SIGHUP || !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(signals)?;
    let flag = Arc::clone(&stop);
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let time = if flag.swap(true, Relaxed) && signal == SIGINT { WIND_DOWN.1 } else { WIND_DOWN.0 };
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(time);
                signal_hook::low_level::emulate_default_handler(signal)
            });
        }
    })?;
    Ok(stop)
}

/// Makes a write past `ulimit -f` an error that can be reported, where it would kill the program.
///
/// # Errors
/// If the handler cannot be installed.
pub fn survive_file_size_limit() -> io::Result<()> {
    // Unlike ignoring the signal, a handler is not inherited by the judges, which the limit is to stop.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}

fn is_ignored(signal: i32) -> bool {
    // SAFETY: a zeroed `sigaction` is a valid one, and with no new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
