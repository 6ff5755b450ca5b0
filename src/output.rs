//! Results go to stdout and everything else to stderr. Unlike `println!`, neither panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

pub(crate) use llvet_campaign::counted;
use llvet_campaign::{Corpus, Error, Finding, Status, printable};

use crate::exit::Exit;

/// Prints a line of the result.
pub(crate) fn say(line: impl Display) -> io::Result<()> {
    write(&format!("{line}\n"))
}

/// Prints a part of the result. JSON lets the C1 control characters stand raw, and a terminal would obey them.
pub(crate) fn write(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    let mut done = 0;
    for (at, control) in text.char_indices().filter(|(_, c)| ('\u{7f}'..='\u{9f}').contains(c)) {
        write!(stdout, "{}\\u{:04x}", &text[done..at], u32::from(control))?;
        done = at + control.len_utf8();
    }
    stdout.write_all(&text.as_bytes()[done..])
}

/// Prints a line of progress or warning.
pub(crate) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(line.to_string()));
}

/// Names what is damaged. It may hide a fault, so the job counts as not done.
pub(crate) fn note_damage(damaged: &[Error]) -> Exit {
    damaged.iter().for_each(|damage| note(format_args!("error: part of the corpus is damaged: {damage}")));
    Exit::trouble_if(!damaged.is_empty())
}

pub(crate) fn use_color() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A finding as a row of a list.
pub(crate) fn finding_row(finding: &Finding) -> String {
    let unstable = if finding.is_unstable() { "  (unstable)" } else { "" };
    printable(format!("{:<9}  {:<16}  {}{unstable}", finding.status(), finding.kind, finding.id))
}

/// What to add to a finding's row if its status has just changed.
pub(crate) fn status_change(finding: &Finding, before: Status) -> String {
    match (before, finding.status()) {
        (before, now) if before == now => String::new(),
        (Status::Known, Status::Fixed) => "  (was known, and no longer reproduces)".to_owned(),
        _ => format!("  (was {before})"),
    }
}

/// A finding with both verdicts and its module, and with where it lies if its corpus is to last.
pub(crate) fn describe(finding: &Finding, corpus: Option<&Corpus>) -> String {
    let sample = finding.sample();
    let samples = counted(finding.samples().len(), "sample");
    let rows = [
        ("reason", finding.reason().map(str::to_owned)),
        ("stage", sample.answers.describe_stage()),
        ("subject", Some(sample.answers.subject.to_string())),
        (&format!("LLVM {}", sample.llvm_version), Some(sample.answers.llvm.to_string())),
        ("gap", sample.explained_by.as_ref().map(|rule| format!("the strict rule {rule} forbids the module"))),
        ("origin", sample.seed.zip(sample.case).map(|(seed, case)| format!("seed {seed}, case {case}"))),
        ("fault", sample.fault.clone()),
        ("minimized", (!sample.minimal).then(|| "no".to_owned())),
        ("files", corpus.map(|corpus| format!("{} ({samples})", corpus.folder(&finding.id).display()))),
        ("reproduce", corpus.map(|corpus| corpus.reproduce(finding))),
    ];
    let rows: String =
        rows.into_iter().filter_map(|(name, value)| Some(format!("  {name:<12} {}\n", value?))).collect();
    printable(format!("{}\n{rows}\n{}", finding_row(finding), printable(sample.readable())))
}
