//! Starts a fork server: as a second copy of this executable, or as a fork of this process.

use std::ffi::OsStr;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, fs, io};

use rustix::fs::FileType;
use rustix::process::Pid;

use super::fork_server::{self, ForkServer, exit_after};
use super::judge::{Function, Judge};
use super::llvm::Llvm;
use super::wire;
use crate::origin::{Origin, Verify};

/// Tells [`HOOK`] that it is worth asking whether this process was started as a fork server.
const VARIABLE: &str = "LLVET_WORKER";

impl Origin {
    pub(super) fn launch(&self) -> io::Result<ForkServer> {
        let (ours, theirs) = UnixStream::pair()?;
        match self {
            Origin::Library(path) => wire::send(&ours, &[path.as_os_str().as_bytes()])?,
            Origin::Made(make, argument) => {
                let distance = (*make as usize).wrapping_sub(HOOK as usize);
                wire::send(&ours, &[&distance.to_ne_bytes(), argument.as_bytes()])?;
            }
            Origin::Inherited(verify) => return ForkServer::attach(fork(theirs, verify)?, ours),
        }
        let mut command = Command::new(own_executable()?);
        command.arg0("llvet-worker").env(VARIABLE, "1").process_group(0);
        let child = command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        drop(command);
        ForkServer::attach(Pid::from_child(&child), ours)
    }
}

/// Runs before `main`, so the host executable needs no code for being a fork server, and has no threads yet.
#[used]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static HOOK: extern "C" fn() = serve_if_asked;

extern "C" fn serve_if_asked() {
    if env::var_os(VARIABLE).is_some() && is_started_by_itself().unwrap_or(false) {
        exit_after(|| {
            // SAFETY: stdin is a socket, which nothing else in this process will use.
            let socket = unsafe { UnixStream::from_raw_fd(libc::STDIN_FILENO) };
            fork_server::serve(&socket, requested_judge(&socket))
        });
    }
}

/// Whether stdin is a socket from a parent that runs this executable with our rights. No other is obeyed.
fn is_started_by_itself() -> io::Result<bool> {
    let is_socket = FileType::from_raw_mode(rustix::fs::fstat(io::stdin())?.st_mode) == FileType::Socket;
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::fs::MetadataExt;
        let peer = rustix::net::sockopt::socket_peercred(io::stdin())?;
        let identity = |path: &str| fs::metadata(path).map(|file| (file.dev(), file.ino()));
        let is_same_program = identity(&format!("/proc/{}/exe", peer.pid.as_raw_pid()))? == identity("/proc/self/exe")?;
        if !is_same_program || Some(peer.pid) != rustix::process::getppid() {
            return Ok(false);
        }
    }
    Ok(is_socket && rustix::process::getuid() == rustix::process::geteuid())
}

fn requested_judge(socket: &UnixStream) -> io::Result<Box<dyn Judge>> {
    match wire::receive(socket, &mut Vec::new())?[..] {
        [path] => Ok(Box::new(Llvm::load(OsStr::from_bytes(path))?)),
        [distance, argument] => {
            let distance = usize::from_ne_bytes(distance.try_into().map_err(io::Error::other)?);
            let address = (HOOK as *const ()).wrapping_byte_add(distance);
            // SAFETY: the parent runs the same executable, in which the function lies as far from the hook.
            let make = unsafe { std::mem::transmute::<*const (), fn(&str) -> Box<Verify>>(address) };
            Ok(Box::new(Function(make(&String::from_utf8_lossy(argument)).into())))
        }
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}

fn fork(socket: UnixStream, verify: &Arc<Verify>) -> io::Result<Pid> {
    // The thread that forks is the one that survives, so the child can print.
    let locks = (io::stdout().lock(), io::stderr().lock());
    // SAFETY: the child never returns to the caller. It allocates, which the C library keeps working across a fork.
    let pid = unsafe { libc::fork() };
    drop(locks);
    if pid == 0 {
        exit_after(|| {
            rustix::process::setpgid(None, None)?;
            rustix::stdio::dup2_stdin(socket)?;
            detach()?;
            // SAFETY: as in the hook.
            let socket = unsafe { UnixStream::from_raw_fd(libc::STDIN_FILENO) };
            fork_server::serve(&socket, Ok(Box::new(Function(Arc::clone(verify)))))
        });
    }
    Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)
}

/// Lets go of the parent's signal handlers, and of its pipes and sockets, whose readers wait for them to close.
fn detach() -> io::Result<()> {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGXFSZ] {
        // SAFETY: the default action needs no handler.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    let numbers = fs::read_dir("/dev/fd")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    let numbers: Vec<i32> = numbers.collect();
    let null = fs::File::options().write(true).open("/dev/null")?;
    for number in numbers.into_iter().filter(|&number| number != libc::STDIN_FILENO) {
        // SAFETY: a number that has been closed only makes `fstat` fail. A replaced one stays open for its owner.
        unsafe {
            let kind = rustix::fs::fstat(BorrowedFd::borrow_raw(number)).map(|it| FileType::from_raw_mode(it.st_mode));
            if matches!(kind, Ok(FileType::Fifo | FileType::Socket)) {
                libc::dup2(null.as_raw_fd(), number);
            }
        }
    }
    Ok(())
}

fn own_executable() -> io::Result<PathBuf> {
    // A linker drops the hook from a library unless something refers to it.
    std::hint::black_box(&HOOK);
    // This name still works after a rebuild has replaced the file.
    if cfg!(target_os = "linux") { Ok(PathBuf::from("/proc/self/exe")) } else { env::current_exe() }
}
