//! Reports on a corpus: a page for people, JUnit XML and Markdown for CI, and `lit` tests.

mod html;
mod junit;
mod lit;
mod markdown;
mod plot;

use std::fs;
use std::path::Path;

pub(crate) use self::lit::excerpt;
pub use self::lit::lit_test;
use crate::error::At;
use crate::{Contents, Corpus, Error, Finding, Run};

/// Runs that started this many milliseconds before the latest count as the same night.
const NIGHT: u64 = 12 * 60 * 60 * 1000;

/// All that the reports show.
struct Report<'a> {
    corpus: &'a Corpus,
    contents: &'a Contents,
    /// The last night's runs of the last judges, oldest first.
    runs: Vec<Run>,
    /// Their sum.
    total: Run,
}

impl Report<'_> {
    fn failing(&self) -> impl Iterator<Item = &Finding> {
        self.contents.findings.iter().filter(|finding| finding.fails_campaign())
    }

    fn headline(&self) -> String {
        match self.failing().count() {
            0 => "No new or regressed findings".to_owned(),
            1 => "1 finding needs attention".to_owned(),
            count => format!("{count} findings need attention"),
        }
    }

    fn effort(&self) -> String {
        let Run { cases, llvm_version, messages, .. } = &self.total;
        match self.runs.len() {
            0 => "No run is recorded in this corpus.".to_owned(),
            runs => format!(
                "{cases} cases in {runs} run{} against LLVM {llvm_version} drew {} distinct messages.",
                if runs == 1 { "" } else { "s" },
                messages.len()
            ),
        }
    }
}

/// Writes `index.html`, `junit.xml` and `summary.md` into the folder `out`, which is created if need be.
///
/// # Errors
/// If the corpus cannot be read or a file cannot be written.
pub fn write_report(corpus: &Corpus, contents: &Contents, out: &Path) -> Result<(), Error> {
    let mut runs = corpus.runs()?;
    let Run { started, dialect, llvm_version, subject_command, .. } = runs.last().cloned().unwrap_or_default();
    runs.retain(|run| {
        started.saturating_sub(run.started) < NIGHT && run.dialect == dialect && run.subject_command == subject_command
    });
    let mut total = Run { started, dialect, llvm_version, subject_command, ..Run::default() };
    runs.iter().for_each(|run| total.absorb(run));
    let report = Report { corpus, contents, runs, total };
    fs::create_dir_all(out).at(out)?;
    let files = [
        ("index.html", html::page(&report)),
        ("junit.xml", junit::xml(&report)),
        ("summary.md", markdown::summary(&report)),
    ];
    files.iter().try_for_each(|(name, text)| fs::write(out.join(name), text).at(&out.join(name)))
}

/// Bytes as text that is safe on a terminal and in XML. Control characters and bytes that are not UTF-8 are
/// written as LLVM IR writes them in a string: `\FF`.
pub fn printable(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    let escape =
        |text: &mut String, bytes: &[u8]| bytes.iter().for_each(|byte| text.push_str(&format!("\\{byte:02X}")));
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            if (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}') {
                escape(&mut text, c.encode_utf8(&mut [0; 4]).as_bytes());
            } else {
                text.push(c);
            }
        }
        escape(&mut text, chunk.invalid());
    }
    text
}

/// Both verdicts and the command, as plain lines.
fn verdicts(corpus: &Corpus, finding: &Finding) -> String {
    let sample = finding.sample();
    let (subject, llvm) = (&sample.answers.subject, &sample.answers.llvm);
    printable(format!("subject: {subject}\nLLVM {}: {llvm}\n$ {}\n", sample.llvm_version, corpus.reproduce(finding)))
}
