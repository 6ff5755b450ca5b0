//! A summary in Markdown, short enough for a CI job's page.

use std::collections::BTreeMap;

use super::overview::Report;
use super::printable::printable;
use super::scorecard::Scorecard;

/// A job summary has a size limit, and the page has the rest.
const SHOWN: usize = 20;
const SHOWN_LINES: usize = 40;

pub(super) fn summary(report: &Report) -> String {
    let mut parts = vec![format!("## llvet: {}", report.headline()), escape(&report.effort())];
    parts.extend(report.problems().iter().map(|problem| format!("**Problem:** {}", escape(problem))));
    if let Some(support) = report.support() {
        parts.push(escape(&support));
    }
    if let Some(scorecard) = Scorecard::of(report) {
        parts.push(escape(&scorecard.summary()));
    }
    let mut counts = BTreeMap::<_, usize>::new();
    for it in &report.contents.findings {
        *counts.entry((it.kind, it.status())).or_default() += 1;
    }
    if !counts.is_empty() {
        let rows = counts.iter().map(|((kind, status), count)| format!("\n| {kind} | {status} | {count} |"));
        parts.push(format!("| kind | status | findings |\n| --- | --- | ---: |{}", rows.collect::<String>()));
    }
    for finding in report.failing().take(SHOWN) {
        let module = printable(finding.sample().readable());
        parts.push(format!("### {} {}: {}", finding.label(), finding.kind, escape(&finding.id)));
        parts.push(fenced("text", &report.verdicts(finding)));
        parts.push(fenced("llvm", &module.split_inclusive('\n').take(SHOWN_LINES).collect::<String>()));
    }
    if report.failing().count() > SHOWN {
        parts.push(format!("`index.html` has the other {}.", report.failing().count() - SHOWN));
    }
    parts.join("\n\n") + "\n"
}

/// A fence longer than any run of backticks inside it cannot be closed from within.
pub(super) fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).replace('\n', " ").chars() {
        if "\\`*_[]<>&|~#".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
