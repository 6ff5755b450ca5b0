//! LLVM's `opt`, run on each module with the flags that give the reference verdict.

use std::io::{self, Seek, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::Engine;
use crate::output::{self, Transcript};
use crate::process::{self, LLVM_MEMORY, scratch_file};
use crate::{Request, Verdict, reading_flags, verify_flag};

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
        command.arg0("opt").arg(verify_flag(self.major)).args(reading_flags(self.major));
        command.arg("-disable-output").stdin(input);
        Ok(command)
    }
}

impl Engine for Opt {
    fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>> {
        texts.iter().map(|text| process::run(|| self.command(text), LLVM_MEMORY, request)).collect()
    }

    fn verdict(&self, transcript: &Transcript, _: &[u8]) -> Verdict {
        output::llvm::verdict(transcript.ending, &transcript.output)
    }
}
