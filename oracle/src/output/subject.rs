//! The verdict in the output of someone else's verifier, whose error may stand among banners, echoes and summaries.

use std::collections::HashSet;

use super::exception::Exception;
use super::failure::failure;
use super::lines::tidy;
use super::message::{anonymize, is_specific};
use super::{Ending, Transcript, crash};
use crate::{Stage, Verdict};

/// Where nothing tells which line is the error, this many make the message.
const LINES_KEPT: usize = 3;

/// What a command prints whatever the case, as learned from a valid module and a few invalid ones.
#[derive(Debug, Default)]
pub(crate) struct Boilerplate {
    /// The lines that it prints on a valid module.
    always: HashSet<String>,
    /// The lines that it prints for several faults.
    on_refusal: HashSet<String>,
    /// Whether it refused enough modules for `on_refusal` to be complete.
    has_seen_refusals: bool,
    /// The exceptions that it ends with on invalid modules, which are its way of refusing.
    refusing_exceptions: HashSet<String>,
}

impl Boilerplate {
    /// `invalid` are modules with a different fault each.
    pub(crate) fn learn(valid: (&[u8], &Transcript), invalid: &[(&[u8], Transcript)]) -> Boilerplate {
        let lines = |module: &[u8], transcript: &Transcript| -> HashSet<String> {
            transcript.output.lines().map(|line| anonymize(line, module)).collect()
        };
        let refusals: Vec<_> = invalid.iter().filter(|(_, transcript)| transcript.ending == Ending::Exit(1)).collect();
        let mut seen = HashSet::new();
        let printed = refusals.iter().flat_map(|(module, transcript)| lines(module, transcript));
        let exceptions = refusals.iter().filter_map(|(_, transcript)| Exception::find(&transcript.output));
        Boilerplate {
            always: lines(valid.0, valid.1),
            on_refusal: printed.filter(|line| !seen.insert(line.clone())).collect(),
            has_seen_refusals: refusals.len() > 1,
            refusing_exceptions: exceptions.map(|exception| exception.class).collect(),
        }
    }

    pub(crate) fn verdict(&self, Transcript { ending, output, reply, .. }: &Transcript, module: &[u8]) -> Verdict {
        match ending {
            Ending::Accepted | Ending::Exit(0) => Verdict::Valid,
            Ending::Refused => refusal(reply, tidy(reply.lines().next().unwrap_or_default())),
            // Several runtimes exit with 1 after an uncaught exception.
            Ending::Exit(1) => match Exception::find(output) {
                None => refusal(output, self.message(output, module)),
                Some(it) if self.refusing_exceptions.contains(&it.class) => refusal(output, self.raised(&it, output)),
                Some(_) => self.failure(*ending, output, module),
            },
            _ => self.failure(*ending, output, module),
        }
    }

    /// The verdict of a process that was not meant to end, or did so in a way that means no verdict.
    pub(crate) fn failure(&self, ending: Ending, output: &str, module: &[u8]) -> Verdict {
        failure(ending, output, || {
            let last_words = || self.own_lines(output, module).filter(|(_, key)| is_specific(key)).last();
            (Exception::find(output).map(|exception| exception.site(module)))
                .or_else(|| crash::site(output))
                .or_else(|| last_words().map(|(line, _)| anonymize(&tidy(line), module)))
        })
    }

    /// The error in an exception's message, which may go on below the line that names the exception.
    fn raised(&self, exception: &Exception, output: &str) -> String {
        let message = output.rfind(&exception.message).map_or("", |at| &output[at..]);
        Some(self.message(message, b"")).filter(|it| is_specific(it)).unwrap_or_else(|| exception.site(b""))
    }

    /// The part of the output that varies with the case.
    fn message(&self, output: &str, module: &[u8]) -> String {
        let lines: Vec<_> = self.own_lines(output, module).take(200).collect();
        let varies = |(line, key): &&(&str, String)| {
            !self.on_refusal.contains(key) && is_specific(&anonymize(&tidy(line), module)) && !line.ends_with(':')
        };
        let mut varying = lines.iter().filter(varies).map(|(line, _)| *line);
        let chosen: Vec<&str> = match varying.clone().find(|line| line.to_lowercase().contains("error")) {
            _ if self.has_seen_refusals => varying.next().into_iter().collect(),
            Some(error) => vec![error],
            None => varying.take(LINES_KEPT).collect(),
        };
        let fallback = || lines.iter().map(|(line, _)| tidy(line)).reduce(|a, b| if is_specific(&a) { a } else { b });
        let chosen = chosen.into_iter().map(tidy).reduce(|all, line| format!("{all}; {line}"));
        chosen.or_else(fallback).unwrap_or_default()
    }

    /// The lines that are not a banner, a warning or an echo of the module, each with its particulars taken out.
    fn own_lines<'a>(&self, output: &'a str, module: &[u8]) -> impl Iterator<Item = (&'a str, String)> {
        let is_echo = |line: &str| {
            let is_margin = line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').starts_with(['|', '^']);
            is_margin || line.starts_with("-->") || memchr::memmem::find(module, line.as_bytes()).is_some()
        };
        let is_remark = |line: &str| line.to_lowercase().contains("warning: ") || line.starts_with("note: ");
        let lines = output.lines().map(str::trim).filter(move |line| !is_echo(line) && !is_remark(line));
        lines.map(|line| (line, anonymize(line, module))).filter(|(_, key)| !self.always.contains(key))
    }
}

fn refusal(output: &str, message: String) -> Verdict {
    let by_reader = output.lines().any(|line| line.contains("error: ") && tidy(line) == message);
    Verdict::Invalid { stage: if by_reader { Stage::Reader } else { Stage::Verifier }, message }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(valid: &str, refusals: &[&str], ending: Ending, output: &str) -> String {
        let said = |ending, output: &str| Transcript::new(ending, output.to_owned());
        let refusals: Vec<(&[u8], _)> = refusals.iter().map(|it| (&b""[..], said(Ending::Exit(1), it))).collect();
        let boilerplate = Boilerplate::learn((b"", &said(Ending::Exit(0), valid)), &refusals);
        boilerplate.verdict(&said(ending, output), b"  %p = phi i8\n").to_string()
    }

    #[test]
    fn the_message_is_what_varies_with_the_case() {
        let refusals = ["Problems follow\nbad token\nsee the manual", "Problems follow\nbad use\nsee the manual"];
        for (valid, refusals, output, expected) in [
            ("v1.0 at 10:02", &[][..], "v1.0 at 11:45\nbad phi\nverification failed", "invalid: bad phi"),
            ("", &[], "tool reads case.ll\n%p = phi i8\n^\ncase.ll:1:2: error: bad phi\nbye", "invalid: bad phi"),
            ("", &[], "tool starts\nbad phi", "invalid: tool starts; bad phi"),
            ("", &refusals, "Problems follow\nbad phi\nbad label\nsee the manual", "invalid: bad phi"),
            ("", &[], "x.ll: warning: odd\n1 error found", "invalid: 1 error found"),
        ] {
            assert_eq!(read(valid, refusals, Ending::Exit(1), output), expected);
        }
    }

    #[test]
    fn an_exception_is_a_failure_unless_it_is_how_the_subject_refuses() {
        let raise = |what: &str| format!("Traceback (most recent call last):\n  File \"v.py\", line 3, in f\n{what}");
        let refusals = [raise("Bad: syntax\nno token"), raise("Bad: syntax\nno name")];
        let read = |what| read("", &[&refusals[0], &refusals[1]], Ending::Exit(1), &raise(what));
        assert_eq!(read("Bad: wrong phi"), "invalid: wrong phi");
        assert_eq!(read("KeyError: 'phi'"), "crash: KeyError at v.py:3");
    }

    #[test]
    fn a_crash_is_named_by_its_last_words() {
        assert_eq!(read("hello", &[], Ending::Signal(6), "hello\nno slot for %p"), "crash: no slot for %_");
        assert_eq!(read("hello", &[], Ending::Signal(11), "hello\nSegmentation fault"), "crash: signal 11");
    }
}
