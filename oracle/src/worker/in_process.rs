//! What stands in for the workers where a process cannot fork. A function runs in the caller's own thread, so only its
//! panics are survived, and LLVM can be asked only as `opt`.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::{fmt, io};

use crate::Request;
use crate::origin::{Origin, PANICKED, Verify};
use crate::output::{Ending, Transcript};

pub(crate) struct Workers(AssertUnwindSafe<Arc<Verify>>);

impl Workers {
    pub(crate) fn start(origin: Origin) -> io::Result<Workers> {
        match origin {
            Origin::Library(path) => Err(unsupported(&format!("loading {}", path.display()))),
            Origin::Made(make, argument) => Ok(Workers(AssertUnwindSafe(make(&argument).into()))),
            Origin::Inherited(verify) => Ok(Workers(verify)),
        }
    }

    pub(crate) fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>> {
        let judge = |text: &&[u8]| match panic::catch_unwind(|| self.0(text)) {
            Ok(Ok(())) => Transcript::new(Ending::Accepted, String::new()),
            Ok(Err(reply)) => Transcript { reply, ..Transcript::new(Ending::Refused, String::new()) },
            Err(_) => Transcript::new(Ending::Exit(PANICKED), String::new()),
        };
        texts.iter().map(|text| request.check_stop().map(|()| judge(text))).collect()
    }

    pub(crate) fn run_jobs(&self, _: &[[&[u8]; 2]], _: &Request) -> io::Result<Vec<Transcript>> {
        Err(unsupported("a stage in a library"))
    }

    pub(crate) fn banner(&self) -> io::Result<String> {
        Err(unsupported("asking a library"))
    }

    pub(crate) fn plant(&self, _: &[u32]) -> io::Result<()> {
        Err(unsupported("a breakpoint"))
    }

    pub(crate) fn lift(&self, _: &[u32]) {}
}

impl fmt::Debug for Workers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a function")
    }
}

fn unsupported(what: &str) -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, format!("{what} needs Linux or macOS"))
}
