//! Results go to stdout and everything else to stderr. Unlike `println!`, neither panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use llvet_campaign::{Error, Finding, printable};

/// Prints a line of the result.
pub(crate) fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Prints a line of progress or warning.
pub(crate) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(line.to_string()));
}

pub(crate) fn note_damage(damaged: &[Error]) {
    damaged.iter().for_each(|damage| note(format_args!("warning: skipped a damaged finding: {damage}")));
}

pub(crate) fn use_color() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A finding as a row of a list.
pub(crate) fn finding_row(finding: &Finding) -> String {
    printable(format!("{:<9}  {:<16}  {}", finding.status(), finding.kind, finding.id))
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
