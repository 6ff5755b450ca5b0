//! A libLLVM, loaded once and forked into workers.

use std::io;
use std::path::{Path, PathBuf};

use super::Engine;
use crate::output::{self, Transcript};
use crate::worker::{Origin, Workers};
use crate::{Request, Verdict};

#[derive(Debug)]
pub(crate) struct Library {
    pub(crate) path: PathBuf,
    pub(crate) workers: Workers,
}

impl Library {
    /// Loads the library, and returns it with what it prints for `--version`.
    pub(crate) fn open(path: &Path) -> io::Result<(Library, String)> {
        let workers = Workers::start(Origin::Library(path.to_owned()))?;
        let banner = workers.banner()?;
        Ok((Library { path: path.to_owned(), workers }, banner))
    }
}

impl Engine for Library {
    fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>> {
        let mut transcripts = self.workers.run(texts, request)?;
        // `opt` prints the message that the C interface returns.
        transcripts.iter_mut().for_each(|transcript| transcript.output.push_str(&transcript.reply));
        Ok(transcripts)
    }

    fn verdict(&self, transcript: &Transcript, _: &[u8]) -> Verdict {
        output::llvm::verdict(transcript.ending, &transcript.output)
    }

    fn library(&self) -> Option<&Library> {
        Some(self)
    }
}
