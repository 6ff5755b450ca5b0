//! A libLLVM, loaded once and forked into workers.

use std::io;
use std::path::{Path, PathBuf};

use super::Engine;
use crate::origin::Origin;
use crate::output::{self, Ending, Transcript};
use crate::worker::Workers;
use crate::{LaterStage, Request, Verdict};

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
        self.workers.run(texts, request).map(with_messages)
    }

    fn run_stages(&self, jobs: &[(LaterStage, &[u8])], request: &Request) -> io::Result<Vec<Transcript>> {
        let names: Vec<String> = jobs.iter().map(|(stage, _)| stage.to_string()).collect();
        let jobs: Vec<_> = names.iter().zip(jobs).map(|(name, (_, text))| [name.as_bytes(), text]).collect();
        self.workers.run_jobs(&jobs, request).map(with_messages)
    }

    fn verdict(&self, transcript: &Transcript, _: &[u8]) -> Verdict {
        output::llvm::verdict(transcript.ending, &transcript.output)
    }
}

/// `opt` prints the message that the C interface returns.
fn with_messages(mut transcripts: Vec<Transcript>) -> Vec<Transcript> {
    let refusals = transcripts.iter_mut().filter(|transcript| transcript.ending == Ending::Refused);
    refusals.for_each(|transcript| transcript.output.push_str(&transcript.reply));
    transcripts
}
