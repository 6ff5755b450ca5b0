//! The report as one page that needs no other file and runs no script.

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::plot::{Series, chart};
use super::{Report, printable};
use crate::corpus::Moment;
use crate::{Finding, Run, Sample, Status};

pub(super) fn page(report: &Report) -> String {
    let is_open = |finding: &Finding| finding.status() != Status::Fixed;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { "llvet: " (report.headline()) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1.failing[report.failing().next().is_some()] { (report.headline()) }
                p { (report.effort()) }
                @for damage in &report.contents.damaged { p { "Skipped as damaged: " (printable(damage.to_string())) } }
                (section(report, "New and regressed", Finding::fails_campaign))
                @if !report.runs.is_empty() { (depth(report)) }
                (rule_coverage(&report.total))
                (section(report, "Known", |it| it.kind.blames_subject() && it.status() == Status::Known))
                (section(report, "LLVM's own failures", |it| !it.kind.blames_subject() && is_open(it)))
                (section(report, "Fixed", |it| !is_open(it)))
            }
        }
    };
    page.into_string()
}

fn section(report: &Report, title: &str, belongs: impl Fn(&Finding) -> bool) -> Markup {
    let mut findings: Vec<_> = report.contents.findings.iter().filter(|finding| belongs(finding)).collect();
    findings.sort_by_key(|finding| (finding.status(), std::cmp::Reverse(finding.history.first_seen)));
    html! {
        @if !findings.is_empty() {
            h2 { (title) " (" (findings.len()) ")" }
            @for it in findings { (finding(report, it)) }
        }
    }
}

fn finding(report: &Report, finding: &Finding) -> Markup {
    let (failing, others) = (finding.fails_campaign(), &finding.samples()[1..]);
    html! {
        details.finding.failing[failing].fixed[finding.status() == Status::Fixed] id=(finding.id) open[failing] {
            summary {
                span.status { (finding.status()) } " " span.quiet { (finding.kind) } " " (printable(&finding.cause))
            }
            p {
                code { (printable(&finding.id)) } ", first seen " (date(finding.history.first_seen))
                @if let Some(hits) = report.total.hits.get(&finding.id) { ", hit by " (hits) " of these cases" }
                @if let Some(reason) = finding.reason() { ". Marked as known: " (printable(reason)) }
            }
            (sample(finding.sample()))
            pre.command { (printable(report.corpus.reproduce(finding))) }
            @if !others.is_empty() {
                details {
                    summary.quiet { "Other samples (" (others.len()) ")" }
                    @for other in others { (sample(other)) }
                }
            }
        }
    }
}

fn sample(sample: &Sample) -> Markup {
    html! {
        div.pair {
            pre { (printable(&sample.minimized)) }
            dl {
                dt { @if sample.subject_command.is_some() { "Subject" } @else { "llvet" } }
                dd { (printable(sample.answers.subject.to_string())) }
                dt { "LLVM " (printable(&sample.llvm_version)) }
                dd { (printable(sample.answers.llvm.to_string())) }
                @if let Some(fault) = &sample.fault { dt { "Planted fault" } dd { (printable(fault)) } }
                @if let (Some(seed), Some(case)) = (sample.seed, sample.case) {
                    dt { "Origin" } dd { "seed " (seed) ", case " (case) }
                }
            }
        }
    }
}

fn depth(report: &Report) -> Markup {
    let series = |value: fn(&Moment, &Moment) -> f64| -> Vec<Series> {
        let series = |run: &Run| {
            let before = [&Moment { seconds: 0.0, cases: 0, messages: 0 }].into_iter().chain(&run.timeline);
            // The last step may be too short to give a rate.
            let steps = before.zip(&run.timeline).filter(|(before, now)| now.seconds - before.seconds > 0.05);
            let points = steps.map(|(before, now)| (now.seconds, value(before, now))).collect();
            Series { name: format!("seed {}, shard {}", run.seed, run.shard), points }
        };
        report.runs.iter().map(series).collect()
    };
    let total = &report.total;
    html! {
        h2 { "Depth, a line for each run" }
        p {
            (format!(
                "LLVM accepted {:.1}% of the cases. Its reader refused {:.1}% and its verifier {:.1}%, \
                 and it failed on {:.2}%.",
                total.share(total.valid),
                total.share(total.refused_by_reader),
                total.share(total.refused_by_verifier),
                total.share(total.llvm_failed),
            ))
        }
        div.pair {
            (chart("Distinct LLVM messages reached", &series(|_, now| now.messages as f64)))
            (chart("Cases a second", &series(|before, now| {
                now.cases.saturating_sub(before.cases) as f64 / (now.seconds - before.seconds)
            })))
        }
    }
}

fn rule_coverage(total: &Run) -> Markup {
    let mut families = BTreeMap::<_, (usize, Vec<_>)>::new();
    total.rules_in_force().for_each(|rule| families.entry(rule.family()).or_default().0 += 1);
    total.unproven_rules().for_each(|rule| families.entry(rule.family()).or_default().1.push(rule.id()));
    html! {
        @if !families.is_empty() {
            h2 { "Rule coverage" }
            p { "A rule is covered once it is the only error in a case, since only then would its loss be noticed." }
            table {
                tr { th { "Family" } th { "Covered" } th { "Not covered" } }
                @for (family, (rules, unproven)) in families {
                    @let covered = rules - unproven.len();
                    tr {
                        td { (family) }
                        td { progress value=(covered) max=(rules) {} (covered) " of " (rules) }
                        td { code { (unproven.join(", ")) } }
                    }
                }
            }
        }
    }
}

fn date(milliseconds: u64) -> String {
    // Formatting fails past the year 9999.
    let time = UNIX_EPOCH + Duration::from_millis(milliseconds.min(250_000_000_000_000));
    humantime::format_rfc3339_seconds(time).to_string().replace('T', " ").replace('Z', " UTC")
}
