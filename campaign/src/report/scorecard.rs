//! Which of LLVM's checks another subject enforces, which it misses, and which it never got to.
//!
//! A check is one of our rules, and counts only the cases that break it alone. A refusal counts only if the subject
//! has all the features of the case, and does not say the same of valid modules.

use llvet_verifier::Rule;
use maud::{Markup, html};

use super::overview::Report;
use super::printable::printable;
use crate::corpus::Check;
use crate::{Finding, Kind, Status};

pub(super) struct Scorecard<'a> {
    /// The most often missed first.
    missed: Vec<(Rule, Check, &'a Finding)>,
    enforced: Vec<Rule>,
    unreached: Vec<Rule>,
}

impl<'a> Scorecard<'a> {
    /// Nothing if the subject was our verifier, or saw no invalid module.
    pub(super) fn of(report: &Report<'a>) -> Option<Scorecard<'a>> {
        let total = &report.night.total;
        let shows = |finding: &Finding, rule: Rule| {
            let sample = finding.sample();
            let is_open = finding.kind == Kind::WronglyAccepted && finding.status() != Status::Fixed;
            let is_alone = sample.needs.as_ref().is_some_and(|needs| needs.names().eq([rule.id()]));
            is_alone && is_open && sample.subject_command == total.subject_command
        };
        let mut card = Scorecard { missed: Vec::new(), enforced: Vec::new(), unreached: Vec::new() };
        for rule in total.llvms_checks() {
            let check = total.checks.get(rule.id()).copied().unwrap_or_default();
            let example =
                report.contents.findings.iter().filter(|it| shows(it, rule)).min_by_key(|it| it.sample().rank());
            // Each miss is a finding, unless LLVM's verdict on the case was unstable.
            match example {
                Some(finding) => card.missed.push((rule, check, finding)),
                None if check.refused > 0 => card.enforced.push(rule),
                None => card.unreached.push(rule),
            }
        }
        card.missed.sort_by_key(|(rule, check, _)| (std::cmp::Reverse(check.accepted), rule.id()));
        (total.subject_command.is_some() && !total.checks.is_empty()).then_some(card)
    }

    pub(super) fn summary(&self) -> String {
        let enforced = self.enforced.len();
        let missed = self.missed.len();
        let unreached = self.unreached.len();
        format!("Of LLVM's checks, it enforces {enforced}, misses {missed} and never got to {unreached}.")
    }

    pub(super) fn html(&self) -> Markup {
        html! {
            h2 { "Scorecard" }
            p { (self.summary()) " " code { "llvet rules ID" } " explains a check with an example." }
            @for (rule, Check { refused, accepted }, finding) in &self.missed {
                details.finding.failing {
                    summary {
                        span.status { "missed" } " " code { (rule.id()) } " " (summary(*rule)) " "
                        span.quiet { "accepted " (accepted) " of " (accepted + refused) }
                    }
                    pre { (printable(finding.sample().readable())) }
                    p {
                        "LLVM says: " (printable(&finding.sample().answers.llvm.message)) " See "
                        a href={ "#" (finding.id) } { (printable(&finding.id)) } "."
                    }
                }
            }
            (rule_list("Never got to", &self.unreached))
            (rule_list("Enforced", &self.enforced))
        }
    }
}

/// A rule's summary, in which backticks mark code.
fn summary(rule: Rule) -> Markup {
    html! {
        @for (index, part) in rule.summary().split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

fn rule_list(title: &str, rules: &[Rule]) -> Markup {
    html! {
        details.fold {
            summary { (title) " (" (rules.len()) ")" }
            table { @for rule in rules { tr { td { code { (rule.id()) } } td { (summary(*rule)) } } } }
        }
    }
}
