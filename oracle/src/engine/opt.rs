//! LLVM's `opt`, run on each module with the flags that give the reference verdict.

use std::fs;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::Engine;
use crate::output::{self, Transcript};
use crate::process::{self, LLVM_MEMORY, scratch_file, scratch_folder};
use crate::stock::STOCK_RESULT;
use crate::{LaterStage, Request, STOCK_INPUT, StockTools, Verdict, discovery, reading_flags, verify_flag};

#[derive(Debug)]
pub(crate) struct Opt {
    path: PathBuf,
    major: u32,
}

impl Opt {
    pub(crate) fn new(path: &Path, major: u32) -> Opt {
        Opt { path: path.to_owned(), major }
    }

    pub(crate) fn version_banner(path: &Path) -> io::Result<String> {
        let command = || {
            let mut command = Command::new(path);
            command.arg("--version").stdin(Stdio::null());
            Ok(command)
        };
        Ok(process::run(command, LLVM_MEMORY, &Request::within(Duration::from_secs(30)))?.output)
    }

    fn command(&self, text: &[u8]) -> io::Result<Command> {
        let mut input = scratch_file()?;
        input.write_all(text)?;
        input.rewind()?;
        let mut command = Command::new(&self.path);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::arg0(&mut command, "opt");
        command.arg(verify_flag(self.major)).args(reading_flags(self.major));
        command.arg("-disable-output").stdin(input);
        Ok(command)
    }

    /// Runs the stock command in a folder of its own.
    fn run_stock(&self, stage: &LaterStage, text: &[u8], request: &Request) -> io::Result<Transcript> {
        let opt = self.path.to_string_lossy();
        let llc = discovery::llc_beside(&self.path, self.major);
        let line = StockTools { opt: &opt, llc: &llc.to_string_lossy(), major: self.major }.command(Some(stage));
        let folder = scratch_folder()?;
        fs::write(folder.path().join(STOCK_INPUT), text)?;
        let command = || {
            let mut command = process::shell(&line, None);
            command.current_dir(folder.path()).stdin(Stdio::null());
            Ok(command)
        };
        let mut transcript = process::runnable(process::run(command, LLVM_MEMORY, request)?)?;
        transcript.ending = transcript.ending.through_shell();
        transcript.reply = fs::read_to_string(folder.path().join(STOCK_RESULT)).unwrap_or_default();
        Ok(transcript)
    }
}

impl Engine for Opt {
    fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>> {
        texts.iter().map(|text| process::run(|| self.command(text), LLVM_MEMORY, request)).collect()
    }

    fn run_stages(&self, jobs: &[(LaterStage, &[u8])], request: &Request) -> io::Result<Vec<Transcript>> {
        jobs.iter().map(|(stage, text)| self.run_stock(stage, text, request)).collect()
    }

    fn verdict(&self, transcript: &Transcript, _: &[u8]) -> Verdict {
        output::llvm::verdict(transcript.ending, &transcript.output)
    }
}
