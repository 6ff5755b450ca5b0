//! Reports on a corpus: a page for people, JUnit XML and Markdown for CI, and `lit` tests.

mod html;
mod issue;
mod junit;
mod lit;
mod markdown;
mod night;
mod plot;
mod scorecard;

use std::fs;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

pub use self::issue::issue_report;
pub(crate) use self::lit::excerpt;
pub use self::lit::lit_test;
pub use self::night::Night;
use crate::corpus::now;
use crate::error::At;
use crate::{Contents, Corpus, Error, Finding, OutputFile, Run};

/// All that the reports show.
struct Report<'a> {
    corpus: &'a Corpus,
    contents: &'a Contents,
    night: &'a Night,
}

impl Report<'_> {
    fn failing(&self) -> impl Iterator<Item = &Finding> {
        self.contents.findings.iter().filter(|finding| finding.fails_campaign())
    }

    /// Why the result cannot be trusted, if it cannot.
    fn problems(&self) -> Vec<String> {
        let damage = self.contents.damaged.iter().map(|damage| format!("a finding is damaged: {damage}"));
        self.night.problems.iter().cloned().chain(damage).collect()
    }

    fn headline(&self) -> String {
        match (self.failing().count(), self.problems().is_empty()) {
            (0, true) => "No new or regressed findings".to_owned(),
            (0, false) => "The night is incomplete".to_owned(),
            (count, is_whole) => format!(
                "{count} {} attention{}",
                if count == 1 { "finding needs" } else { "findings need" },
                if is_whole { "" } else { ", and the night is incomplete" }
            ),
        }
    }

    /// When the report was made, from which runs, and what they did.
    fn effort(&self) -> String {
        let (Night { runs, total, .. }, made) = (self.night, date(now()));
        let Run { cases, llvm_version, messages, .. } = total;
        let Some(first) = runs.first() else { return format!("Made {made}. No run is recorded for this night.") };
        let omissions = Some(total.omissions.describe().join(", ")).filter(|it| !it.is_empty());
        format!(
            "Made {made} from {}, started {}. {cases} cases in {} run{} against LLVM {llvm_version} got {} distinct \
             messages.{}",
            self.night.describe_shards(),
            date(first.started),
            runs.len(),
            if runs.len() == 1 { "" } else { "s" },
            messages.len(),
            omissions.map(|counts| format!(" Also counted: {counts}.")).unwrap_or_default()
        )
    }

    /// How much of the language another subject reads.
    fn support(&self) -> Option<String> {
        let total = &self.night.total;
        let lacks = total.without_option().map(|option| format!(" To leave out what it lacks: {option}"));
        let (name, share) = (total.subject_command.as_ref()?, 100.0 * total.subject_accepts_valid());
        Some(format!("{name} accepted {share:.1}% of the valid cases.{}", lacks.unwrap_or_default()))
    }
}

/// Writes `index.html`, `junit.xml` and `summary.md` into the folder `out`, which is created if need be. They show the
/// corpus's latest night.
///
/// # Errors
/// If the corpus cannot be read or a file cannot be written. The files are then all as they were.
pub fn write_report(corpus: &Corpus, contents: &Contents, out: &Path) -> Result<(), Error> {
    write_report_on(corpus, contents, &Night::latest(corpus)?, out)
}

/// Like [`write_report`], on a given night.
///
/// # Errors
/// As for [`write_report`].
pub fn write_report_on(corpus: &Corpus, contents: &Contents, night: &Night, out: &Path) -> Result<(), Error> {
    let report = Report { corpus, contents, night };
    fs::create_dir_all(out).at(out)?;
    let file =
        |name: &str, write: fn(&Report) -> String| Ok((OutputFile::new(&out.join(name)).check()?, write(&report)));
    let files = [file("index.html", html::page), file("junit.xml", junit::xml), file("summary.md", markdown::summary)];
    let files = files.into_iter().collect::<Result<Vec<_>, Error>>()?;
    let staged = files.iter().map(|(file, text)| file.stage(text.as_bytes())).collect::<Result<Vec<_>, _>>()?;
    staged.into_iter().try_for_each(|file| file.commit())
}

fn date(milliseconds: u64) -> String {
    // Formatting fails past the year 9999.
    let time = UNIX_EPOCH + Duration::from_millis(milliseconds.min(250_000_000_000_000));
    humantime::format_rfc3339_seconds(time).to_string().replace('T', " ").replace('Z', " UTC")
}

/// Bytes as text that is safe on a terminal and in XML. Control characters and bytes that are not UTF-8 are
/// written as LLVM IR writes them in a string: `\FF`.
pub fn printable(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    let escape =
        |text: &mut String, bytes: &[u8]| bytes.iter().for_each(|byte| text.push_str(&format!("\\{byte:02X}")));
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            if (c.is_control() && c != '\n' && c != '\t') || is_disturbing(c) {
                escape(&mut text, c.encode_utf8(&mut [0; 4]).as_bytes());
            } else {
                text.push(c);
            }
        }
        escape(&mut text, chunk.invalid());
    }
    text
}

/// Characters that XML forbids, and those that reorder the text around them.
fn is_disturbing(c: char) -> bool {
    matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Both verdicts and the command, as plain lines.
fn verdicts(corpus: &Corpus, finding: &Finding) -> String {
    let sample = finding.sample();
    let (subject, llvm) = (&sample.answers.subject, &sample.answers.llvm);
    let stage = sample.answers.describe_stage().map(|stage| format!("stage: {stage}\n")).unwrap_or_default();
    let (version, command) = (&sample.llvm_version, corpus.reproduce(finding));
    printable(format!("{stage}subject: {subject}\nLLVM {version}: {llvm}\n$ {command}\n"))
}
