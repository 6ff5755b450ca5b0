//! What `fuzz` prints at its end.

use std::io;

use indicatif::HumanCount;
use llvet_campaign::{Run, Setup, Sighting, Summary};
use serde_json::{Value, json};

use crate::output::{counted, finding_row, say, status_change};

/// The summary names this many of the rules that it could not prove.
const RULES_SHOWN: usize = 30;

pub(super) fn print(summary: &Summary, setup: &Setup) -> io::Result<()> {
    print_depth(&summary.run)?;
    print_rules(&summary.run)?;
    print_subject(&summary.run)?;
    print_findings(summary, setup)
}

fn print_depth(run: &Run) -> io::Result<()> {
    let cases = HumanCount(run.cases);
    let rate = HumanCount((run.cases as f64 / run.seconds) as u64);
    say(format_args!("{cases} cases in {:.1} s ({rate} a second), seed {}", run.seconds, run.seed))?;
    say(format_args!(
        "LLVM {}: {:.1}% valid, {:.1}% refused by its reader, {:.1}% by its verifier, {:.2}% no verdict; {}",
        run.llvm_version,
        run.share(run.valid),
        run.share(run.refused_by_reader),
        run.share(run.refused_by_verifier),
        run.share(run.llvm_failed),
        counted(run.messages.len(), "distinct message"),
    ))?;
    if run.blocks_watched > 0 {
        let blocks = HumanCount(run.blocks as u64);
        let watched = HumanCount(run.blocks_watched as u64);
        say(format_args!("coverage: {blocks} of {watched} blocks of LLVM, by {}", counted(run.seeds, "seed")))?;
    }
    match &run.omissions.describe()[..] {
        [] => Ok(()),
        counts => say(format_args!("also counted: {}", counts.join(", "))),
    }
}

fn print_subject(run: &Run) -> io::Result<()> {
    if run.subject_command.is_some() || run.subject_accepted_valid < run.subject_given_valid {
        let share = 100.0 * run.subject_accepts_valid();
        let given = HumanCount(run.subject_given_valid);
        say(format_args!("subject: accepts {share:.1}% of {given} valid cases"))?;
    }
    let Some(option) = run.without_option() else { return Ok(()) };
    let features = counted(run.subject_lacks.len(), "feature");
    say(format_args!("  it lacks {features}, so it was given few such cases; to give it none:\n  {option}"))
}

fn print_rules(run: &Run) -> io::Result<()> {
    let rules = run.rules_in_force().count();
    let unproven = unproven_rules(run);
    if rules > 0 {
        say(format_args!("rules: {} of {rules} were the only error in some case", rules - unproven.len()))?;
    }
    match unproven.split_at_checked(RULES_SHOWN) {
        _ if unproven.is_empty() => Ok(()),
        Some((shown, rest @ [_, ..])) => {
            say(format_args!("  never: {}, and {} more (see `llvet report`)", shown.join(", "), rest.len()))
        }
        _ => say(format_args!("  never: {}", unproven.join(", "))),
    }
}

fn print_findings(summary: &Summary, setup: &Setup) -> io::Result<()> {
    let against_llvm: Vec<_> = summary.findings.iter().filter(|seen| !seen.finding.kind.blames_subject()).collect();
    let failing = summary.findings.iter().filter(|seen| setup.is_failed_by(&seen.finding)).count();
    let fresh = against_llvm.iter().filter(|seen| seen.before.is_none()).count();
    say(format_args!(
        "findings: {failing} new or regressed; LLVM itself failed in {}, {fresh} seen for the first time",
        counted(against_llvm.len(), "way")
    ))?;
    if !setup.then.is_empty() {
        let staged = against_llvm.iter().map(|seen| seen.finding.sample()).filter(|it| it.answers.stage.is_some());
        let ways = counted(staged.clone().count(), "way");
        let gaps = staged.filter(|it| it.explained_by.is_some()).count();
        let cases = counted(summary.run.stage_failed as usize, "valid case");
        say(format_args!("later stages: {cases} failed in {ways}, {gaps} of them gaps that a strict rule explains"))?;
    }
    for Sighting { finding, before, .. } in summary.findings.iter().filter(|seen| setup.fails_on(seen.finding.kind)) {
        let remark = before.map_or("  (first seen in this run)".to_owned(), |before| status_change(finding, before));
        say(format_args!("  {}{remark}", finding_row(finding)))?;
    }
    if failing > 0 { say("`llvet triage ID` shows a finding and how to reproduce it") } else { Ok(()) }
}

fn unproven_rules(run: &Run) -> Vec<&'static str> {
    run.unproven_rules().map(|rule| rule.id()).collect()
}

pub(super) fn to_json(Summary { run, findings, .. }: &Summary) -> Value {
    let findings = findings.iter().map(|Sighting { finding, before, .. }| {
        json!({
            "id": finding.id, "kind": finding.kind, "status": finding.status(),
            "before": before, "cause": finding.cause, "hits": run.hits.get(&finding.id).unwrap_or(&0),
            "unstable": finding.is_unstable(), "minimal": finding.sample().minimal,
            "stage": finding.sample().answers.stage.as_ref().map(ToString::to_string),
            "explained_by": finding.sample().explained_by,
        })
    });
    json!({
        "cases": run.cases, "seconds": run.seconds, "findings": findings.collect::<Vec<_>>(),
        "seed": run.seed, "shard": run.shard, "llvm_version": run.llvm_version,
        "valid": run.valid, "refused_by_reader": run.refused_by_reader,
        "refused_by_verifier": run.refused_by_verifier, "llvm_failed": run.llvm_failed,
        "stage_failed": run.stage_failed, "llvm_messages": run.messages.len(), "rules": run.rules_in_force().count(),
        "unproven_rules": unproven_rules(run),
        "subject_accepts_valid": run.subject_accepts_valid(), "subject_lacks": run.subject_lacks, "probes": run.probes,
        "blocks": run.blocks, "blocks_watched": run.blocks_watched, "seeds": run.seeds, "omissions": run.omissions,
    })
}
