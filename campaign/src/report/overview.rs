//! What the page, the XML and the summary all say of a corpus and its night.

use std::time::{Duration, UNIX_EPOCH};

use super::night::Night;
use super::printable::{counted, printable};
use crate::corpus::now;
use crate::{Contents, Corpus, Finding, Run};

/// In milliseconds since 1970. Formatting fails past the year 9999.
const LATEST_DATE: u64 = 250_000_000_000_000;

/// All that the reports show.
pub(super) struct Report<'a> {
    pub(super) corpus: &'a Corpus,
    pub(super) contents: &'a Contents,
    pub(super) night: &'a Night,
}

impl Report<'_> {
    pub(super) fn failing(&self) -> impl Iterator<Item = &Finding> {
        self.contents.findings.iter().filter(|finding| self.night.is_failed_by(finding))
    }

    /// Why the result cannot be trusted, if it cannot.
    pub(super) fn problems(&self) -> Vec<String> {
        let damage = self.contents.damaged.iter().map(|damage| format!("a finding is damaged: {damage}"));
        self.night.problems.iter().cloned().chain(damage).collect()
    }

    pub(super) fn headline(&self) -> String {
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
    pub(super) fn effort(&self) -> String {
        let Night { runs, total, .. } = self.night;
        let made = date(now());
        let Run { cases, llvm_version, messages, .. } = total;
        let Some(first) = runs.first() else { return format!("Made {made}. No run is recorded for this night.") };
        let omissions = Some(total.omissions.describe().join(", ")).filter(|it| !it.is_empty());
        format!(
            "Made {made} from {}, started {}. {cases} cases in {} against LLVM {llvm_version} got {} distinct \
             messages.{}",
            self.night.describe_shards(),
            date(first.started),
            counted(runs.len(), "run"),
            messages.len(),
            omissions.map(|counts| format!(" Also counted: {counts}.")).unwrap_or_default()
        )
    }

    /// How much of the language another subject reads.
    pub(super) fn support(&self) -> Option<String> {
        let total = &self.night.total;
        let lacks = total.without_option().map(|option| format!(" To leave out what it lacks: {option}"));
        let name = total.subject_command.as_ref()?;
        let share = 100.0 * total.subject_accepts_valid();
        Some(format!("{name} accepted {share:.1}% of the valid cases.{}", lacks.unwrap_or_default()))
    }

    /// Both verdicts and the command, as plain lines.
    pub(super) fn verdicts(&self, finding: &Finding) -> String {
        let sample = finding.sample();
        let subject = &sample.answers.subject;
        let llvm = &sample.answers.llvm;
        let stage = sample.answers.describe_stage().map(|stage| format!("stage: {stage}\n")).unwrap_or_default();
        let version = &sample.llvm_version;
        let command = self.corpus.reproduce(finding);
        printable(format!("{stage}subject: {subject}\nLLVM {version}: {llvm}\n$ {command}\n"))
    }
}

pub(super) fn date(milliseconds: u64) -> String {
    let time = UNIX_EPOCH + Duration::from_millis(milliseconds.min(LATEST_DATE));
    humantime::format_rfc3339_seconds(time).to_string().replace('T', " ").replace('Z', " UTC")
}
