//! The report as one page that needs no other file and runs no script.

use std::collections::{BTreeMap, BTreeSet};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::night::Night;
use super::overview::{Report, date};
use super::plot::{Series, chart};
use super::printable::printable;
use super::scorecard::Scorecard;
use crate::corpus::Moment;
use crate::{Finding, Kind, Run, Sample, Status};

/// With more findings than this to attend to, each is shown as one line until it is opened.
const OPEN_FINDINGS: usize = 10;
/// In seconds. A timeline's last step may be too short to give a rate.
const SHORTEST_STEP: f64 = 0.05;

pub(super) fn page(report: &Report) -> String {
    let is_open = |finding: &Finding| finding.status() != Status::Fixed;
    let fails = |finding: &Finding| report.night.is_failed_by(finding);
    let is_for_reference = |finding: &Finding| is_open(finding) && !fails(finding);
    let problems = report.problems();
    let failing = findings(report, fails);
    // The scorecard shows the wrong acceptances by rule, so listing them too would bury the rest.
    let scorecard = Scorecard::of(report);
    let is_scored = |it: &Finding| fails(it) && scorecard.is_some() && it.kind == Kind::WronglyAccepted;
    let listed: Vec<_> = failing.iter().filter(|it| !is_scored(it)).collect();
    let gaps: BTreeSet<_> =
        findings(report, is_for_reference).iter().filter_map(|it| it.sample().explained_by.as_ref()).collect();
    let is_llvms_bug =
        |it: &Finding| !it.kind.blames_subject() && it.sample().explained_by.is_none() && is_for_reference(it);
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
                h1.failing[!failing.is_empty() || !problems.is_empty()] { (report.headline()) }
                p { (report.effort()) }
                @for problem in &problems { p.problem { (printable(problem)) } }
                @if let Some(support) = report.support() { p { (printable(support)) } }
                @if !listed.is_empty() {
                    h2 { "New and regressed (" (listed.len()) ")" }
                    @for it in &listed { (finding(report, it, listed.len() <= OPEN_FINDINGS)) }
                }
                @if let Some(scorecard) = &scorecard {
                    (scorecard.html())
                    (folded(report, "Wrongly accepted, new and regressed", is_scored))
                }
                @if !report.night.runs.is_empty() { (depth(report.night)) }
                (rule_coverage(&report.night.total))
                h2 { "For reference" }
                (unreached(&report.night.total))
                (folded(report, "Known", |it| it.kind.blames_subject() && it.status() == Status::Known))
                @for rule in &gaps {
                    @let title = format!("Gaps in LLVM's verifier: {}", printable(rule));
                    @let is_gap = |it: &Finding| it.sample().explained_by.as_ref() == Some(rule);
                    (folded(report, &title, |it| is_gap(it) && is_for_reference(it)))
                }
                (folded(report, "LLVM's own failures", is_llvms_bug))
                (folded(report, "Fixed", |it| !is_open(it)))
            }
        }
    };
    page.into_string()
}

fn findings<'a>(report: &Report<'a>, belongs: impl Fn(&Finding) -> bool) -> Vec<&'a Finding> {
    let mut findings: Vec<_> = report.contents.findings.iter().filter(|finding| belongs(finding)).collect();
    findings.sort_by_cached_key(|finding| (finding.status(), std::cmp::Reverse(finding.history.first_seen)));
    findings
}

fn folded(report: &Report, title: &str, belongs: impl Fn(&Finding) -> bool) -> Markup {
    let findings = findings(report, belongs);
    html! {
        details.fold {
            summary { (title) " (" (findings.len()) ")" }
            @for it in findings { (finding(report, it, false)) }
        }
    }
}

fn finding(report: &Report, finding: &Finding, is_open: bool) -> Markup {
    let failing = report.night.is_failed_by(finding);
    let others = &finding.samples()[1..];
    html! {
        details.finding.failing[failing].fixed[finding.status() == Status::Fixed] id=(finding.id) open[is_open] {
            summary {
                span.status { (finding.label()) } " " span.quiet { (finding.kind) } " " (printable(&finding.cause))
                @if let Some(needs) = &finding.sample().needs { " " span.quiet { (printable(needs.to_string())) } }
            }
            p {
                code { (printable(&finding.id)) } ", first seen " (date(finding.history.first_seen))
                @if let Some(hits) = report.night.total.hits.get(&finding.id) { ", hit by " (hits) " of these cases" }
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
            pre { (printable(sample.readable())) }
            dl {
                @if let Some(stage) = sample.answers.describe_stage() { dt { "Stage" } dd { (printable(stage)) } }
                dt { (printable(sample.subject_command.as_deref().unwrap_or("llvet"))) }
                dd { (printable(sample.answers.subject.to_string())) }
                dt { "LLVM " (printable(&sample.llvm_version)) }
                dd { (printable(sample.answers.llvm.to_string())) }
                @if let Some(rule) = &sample.explained_by { dt { "Strict rule broken" } dd { (printable(rule)) } }
                @if !sample.minimal { dt { "Minimized" } dd { "not yet" } }
                @if let Some(fault) = &sample.fault { dt { "Planted fault" } dd { (printable(fault)) } }
                @if let (Some(seed), Some(case)) = (sample.seed, sample.case) {
                    dt { "Origin" } dd { "seed " (seed) ", case " (case) }
                }
            }
        }
    }
}

fn depth(night: &Night) -> Markup {
    let series = |value: fn(&Moment, &Moment) -> f64| -> Vec<Series> {
        let series = |run: &Run| {
            let start = Moment::default();
            let before = [&start].into_iter().chain(&run.timeline);
            let steps = before.zip(&run.timeline).filter(|(before, now)| now.seconds - before.seconds > SHORTEST_STEP);
            let points = steps.map(|(before, now)| (now.seconds, value(before, now))).collect();
            Series { name: format!("seed {}, shard {}", run.seed, run.shard), points }
        };
        night.runs.iter().map(series).collect()
    };
    let total = &night.total;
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
            @if total.blocks_watched > 0 {
                (chart("Blocks of LLVM run", &series(|_, now| now.blocks as f64)))
                @if let [first, _, ..] = &night.history[..] {
                    @let point = |&(started, blocks): &(u64, usize)| ((started - first.0) as f64 / 1e3, blocks as f64);
                    @let nights = Series { name: String::new(), points: night.history.iter().map(point).collect() };
                    (chart(&format!("Blocks run by the nights since {}", &date(first.0)[..10]), &[nights]))
                }
            }
            (chart("Distinct LLVM messages reached", &series(|_, now| now.messages as f64)))
            (chart("Cases a second", &series(|before, now| {
                now.cases.saturating_sub(before.cases) as f64 / (now.seconds - before.seconds)
            })))
        }
    }
}

fn rule_coverage(total: &Run) -> Markup {
    let mut families = BTreeMap::<_, (usize, Vec<_>)>::new();
    for rule in total.rules_in_force() {
        let (rules, _) = families.entry(rule.family()).or_default();
        *rules += 1;
    }
    for rule in total.unproven_rules() {
        let (_, unproven) = families.entry(rule.family()).or_default();
        unproven.push(rule.id());
    }
    let (covered, lacking): (Vec<_>, Vec<_>) = families.into_iter().partition(|(_, (_, unproven))| unproven.is_empty());
    html! {
        @if !covered.is_empty() || !lacking.is_empty() {
            h2 { "Rule coverage" }
            p { "A rule is covered once it is the only error in a case, since only then would its loss be noticed." }
            @if !lacking.is_empty() {
                table {
                    tr { th { "Family" } th { "Covered" } th { "Not covered" } }
                    @for (family, (rules, unproven)) in lacking {
                        @let covered = rules - unproven.len();
                        tr {
                            td { (family) }
                            td { progress value=(covered) max=(rules) {} (covered) " of " (rules) }
                            td { code { (unproven.join(", ")) } }
                        }
                    }
                }
            }
            details.fold {
                summary { "Fully covered families (" (covered.len()) ")" }
                code { (covered.iter().map(|(family, _)| *family).collect::<Vec<_>>().join(", ")) }
            }
        }
    }
}

fn unreached(total: &Run) -> Markup {
    html! {
        @if total.blocks_watched > 0 {
            details.fold {
                summary { "Blocks of LLVM never run (" (total.blocks_watched.saturating_sub(total.blocks)) ")" }
                p { "The functions with the most of them. This is the generator's work list." }
                table {
                    tr { th { "Never run" } th { "Function" } }
                    @for row in &total.unreached {
                        tr { td { (row.unreached) " of " (row.blocks) } td { code { (printable(&row.function)) } } }
                    }
                }
            }
        }
    }
}
