//! A verifier that stays up: it reads a path from each line of its stdin, and answers each on a line of its stdout.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::Engine;
use crate::output::subject::Boilerplate;
use crate::output::{Ending, Transcript};
use crate::pool::{Pool, lock};
use crate::process::{self, Confined, OUTPUT_LIMIT, SUBJECT_MEMORY, read_output, scratch_file, scratch_folder};
use crate::test_command::file_name;
use crate::{Process, Request, Verdict};

/// Paths are sent ahead of their answers, but no more bytes of them than any pipe holds.
const WINDOW: usize = 4096;
/// A runtime may take this long to come up.
const START_LIMIT: Duration = Duration::from_secs(30);
/// A request for a fresh process gets one only while starting has taken less than this share of the time.
const START_SHARE: f64 = 0.05;
/// A longer line is cut to this.
const LONGEST_LINE: usize = 4096;

#[derive(Debug)]
pub(crate) struct Server {
    line: String,
    /// The module that a new process answers first, so that its start does not count against a case.
    greeting: &'static [u8],
    idle: Pool<Instance>,
    opened: Instant,
    spent_starting: Mutex<Duration>,
}

impl Server {
    pub(crate) fn new(line: &str, greeting: &'static [u8]) -> Server {
        Server {
            line: line.trim().to_owned(),
            greeting,
            idle: Pool::default(),
            opened: Instant::now(),
            spent_starting: Mutex::default(),
        }
    }

    fn start(&self, request: &Request) -> io::Result<Instance> {
        let started = Instant::now();
        let mut command = process::shell(&self.line, None);
        let log = scratch_file()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log.try_clone()?);
        let mut process = Confined::spawn(command, SUBJECT_MEMORY, None)?;
        let (paths, answers) = process.child.stdin.take().zip(process.child.stdout.take()).expect("both are piped");
        let folder = scratch_folder()?;
        let instance = Instance { process, paths, answers, unread: Vec::new(), log, files: Vec::new(), folder };
        let mut transcripts = Vec::new();
        let alive =
            instance.judge(&[self.greeting], &Request { timeout: START_LIMIT, ..*request }, &mut transcripts)?;
        *lock(&self.spent_starting) += started.elapsed();
        alive.ok_or_else(|| {
            let Transcript { ending, output, .. } = &transcripts[0];
            let last_words = output.trim().lines().last().map(|line| format!(": {line}")).unwrap_or_default();
            let failure = Boilerplate::default().failure(*ending, "", b"");
            io::Error::other(format!("it gave no answer to a trivially valid module ({failure}){last_words}"))
        })
    }
}

impl Engine for Server {
    fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>> {
        let mut transcripts = Vec::with_capacity(texts.len());
        let mut retried = None;
        while transcripts.len() < texts.len() {
            request.check_stop()?;
            let is_start_affordable = *lock(&self.spent_starting) < self.opened.elapsed().mul_f64(START_SHARE);
            let is_warm = request.process == Process::Warm || !is_start_affordable;
            let waiting = (is_warm && retried != Some(transcripts.len())).then(|| self.idle.take()).flatten();
            let instance = waiting.map_or_else(|| self.start(request), Ok)?;
            let rest = &texts[transcripts.len()..];
            match instance.judge(if is_warm { rest } else { &rest[..1] }, request, &mut transcripts)? {
                Some(instance) if is_warm => self.idle.give_back(instance),
                Some(_) => {}
                None => {
                    // A server may be killed, or choose to retire, between two modules.
                    let last = transcripts.len() - 1;
                    let ending = transcripts[last].ending;
                    if (ending.was_killed() || ending == Ending::Exit(0)) && retried.replace(last) != Some(last) {
                        transcripts.pop();
                    }
                }
            }
        }
        Ok(transcripts)
    }

    fn verdict(&self, transcript: &Transcript, text: &[u8]) -> Verdict {
        match transcript.ending {
            Ending::Exit(_) => Boilerplate::default().failure(transcript.ending, &transcript.output, text),
            _ => Boilerplate::default().verdict(transcript, text),
        }
    }
}

/// One process of a server.
#[derive(Debug)]
struct Instance {
    process: Confined,
    paths: ChildStdin,
    answers: ChildStdout,
    unread: Vec<u8>,
    log: File,
    /// Rewriting a file costs a fraction of making one.
    files: Vec<CaseFile>,
    folder: TempDir,
}

impl Instance {
    /// Appends the transcripts of the first of `texts`. If the process is not returned, it ended on the last of them.
    fn judge(mut self, texts: &[&[u8]], request: &Request, into: &mut Vec<Transcript>) -> io::Result<Option<Instance>> {
        let sent = self.send(texts)?;
        for (index, name) in texts[..sent].iter().map(|text| file_name(text)).enumerate() {
            let (ending, reply) = self.answer(request)?;
            if !matches!(ending, Ending::Accepted | Ending::Refused) {
                let ending = if let Ending::Exit(_) = ending { self.process.finish(request)? } else { ending };
                let output = read_output(&self.log)?.replace(&*self.files[index].path.to_string_lossy(), name);
                into.push(Transcript::new(ending.through_shell(), output));
                return Ok(None);
            }
            let reply = reply.replace(&*self.files[index].path.to_string_lossy(), name);
            into.push(Transcript { reply, ..Transcript::new(ending, String::new()) });
        }
        // Every later verdict would be taken for that of another module.
        if self.unread.split(|&byte| byte == b'\n').any(|line| parse(line).is_some()) {
            return Err(io::Error::other("it gave more than one answer for a module"));
        }
        self.log.set_len(0).map(|()| Some(self))
    }

    /// Asks for as many of `texts` as fit the window, and says how many.
    fn send(&mut self, texts: &[&[u8]]) -> io::Result<usize> {
        let mut lines = Vec::new();
        let mut sent = 0;
        for text in texts.iter().take((WINDOW / (self.folder.path().as_os_str().len() + 8)).max(1)) {
            let path = self.folder.path().join(file_name(text).replace("case", &sent.to_string()));
            match self.files.get_mut(sent) {
                Some(last) if last.is_at(&path) => {}
                Some(last) => *last = CaseFile::create(path)?,
                None => self.files.push(CaseFile::create(path)?),
            }
            let CaseFile { path, file, .. } = &self.files[sent];
            file.write_all_at(text, 0)?;
            file.set_len(text.len() as u64)?;
            lines.extend([path.as_os_str().as_bytes(), b"\n"].concat());
            sent += 1;
        }
        // If the server is gone, reading its answer tells how it ended.
        let _ = self.paths.write_all(&lines);
        Ok(sent)
    }

    /// The next answer. Other lines, such as a banner, are passed over. `Exit` means that there will be no more.
    fn answer(&mut self, request: &Request) -> io::Result<(Ending, String)> {
        let mut answer = None;
        let mut passed_over = 0;
        request.wait(request.timeout, |slice| {
            while let Some(end) = memchr::memchr(b'\n', &self.unread).filter(|_| answer.is_none()) {
                answer = parse(&self.unread[..end]);
                self.unread.drain(..=end);
            }
            if answer.is_none() && request.wait_for(self.answers.as_fd(), slice)? {
                self.unread.truncate(LONGEST_LINE);
                let mut chunk = [0; 1 << 14];
                let count = self.answers.read(&mut chunk)?;
                self.unread.extend(&chunk[..count]);
                passed_over += count as u64;
                if count == 0 || passed_over > OUTPUT_LIMIT {
                    let ending = if count == 0 { Ending::Exit(0) } else { Ending::Signal(libc::SIGXFSZ) };
                    answer = Some((ending, String::new()));
                }
            }
            Ok(answer.is_some())
        })?;
        Ok(answer.unwrap_or((Ending::Timeout, String::new())))
    }
}

/// A file through which modules go to a server.
#[derive(Debug)]
struct CaseFile {
    path: PathBuf,
    file: File,
    inode: u64,
}

impl CaseFile {
    fn create(path: PathBuf) -> io::Result<CaseFile> {
        let file = File::create(&path)?;
        Ok(CaseFile { path, inode: file.metadata()?.ino(), file })
    }

    /// A server may have moved, deleted or replaced it, as `sed -i` does.
    fn is_at(&self, path: &Path) -> bool {
        self.path == path && path.metadata().is_ok_and(|now| now.ino() == self.inode)
    }
}

fn parse(line: &[u8]) -> Option<(Ending, String)> {
    let line = String::from_utf8_lossy(line.trim_ascii_end());
    let (word, message) = line.split_once([' ', '\t', ':']).unwrap_or((&line, ""));
    match word {
        "valid" if message.is_empty() => Some((Ending::Accepted, String::new())),
        "invalid" => Some((Ending::Refused, message.trim().to_owned())),
        _ => None,
    }
}
