//! `fuzz` and `generate`: the campaign, and its cases as files.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use llvet_campaign::{Campaign, Cases, Corpus, Event, Judges, Run, Sighting, Summary};
use llvet_ir::Version;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::findings::change;
use crate::cli::{CaseOptions, Format, Fuzz, Generate};
use crate::output::{counted, finding_row, note, say};
use crate::{Exit, inputs};

const DEFAULT_TIME: Duration = Duration::from_secs(60);
/// How often progress is written when stderr is a log and not a terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(30);
/// The summary names this many of the rules that it could not prove.
const RULES_SHOWN: usize = 30;

fn cases(options: &CaseOptions, dialect: Version) -> Result<Cases> {
    // Short enough to type, and to be exact as a JSON number.
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 24);
    let mut cases = Cases::new(dialect, options.faults, seed);
    let mut unused = 0;
    for file in options.seeds.iter().flat_map(|folder| inputs::files(folder)) {
        unused += usize::from(!cases.add_module(&inputs::read(&file?)?));
    }
    if unused > 0 {
        note(format_args!("warning: left out {} that cannot be cut down to a few kB", counted(unused, "seed")));
    }
    Ok(cases)
}

pub(super) fn generate(args: &Generate) -> Result<Exit> {
    let mut cases = cases(&args.source, args.dialect.llvm.unwrap_or_default())?;
    if let Some(corpus) = &args.corpus {
        cases.add_feedback(&Corpus::open(corpus)?)?;
    }
    let out = args.out.display().to_string();
    fs::create_dir_all(&args.out).context(out.clone())?;
    (0..args.count).into_par_iter().try_for_each(|number| {
        let path = args.out.join(format!("{number:08}.ll"));
        fs::write(&path, cases.case(number).text).with_context(|| path.display().to_string())
    })?;
    say(match args.output.format {
        Format::Human => format!("{out}: {} of seed {}", counted(args.count as usize, "case"), cases.seed()),
        Format::Json => json!({ "out": out, "cases": args.count, "seed": cases.seed() }).to_string(),
    })?;
    Ok(Exit::Fine)
}

pub(super) fn fuzz(args: &Fuzz) -> Result<Exit> {
    let mut setup = args.judges.setup();
    setup.valid_only = args.valid_only || setup.subject.as_deref().is_some_and(optimizes);
    let judges = Judges::open(&setup)?;
    let cases = cases(&args.source, judges.dialect())?;
    let which = if setup.valid_only { " on valid modules" } else { "" };
    let heading = format!("against {}{which}, seed {}", judges.oracle(), cases.seed());
    let mut campaign = Campaign::new(judges, cases, args.store.open()?);
    campaign.time = args.time.or(args.cases.is_none().then_some(DEFAULT_TIME));
    (campaign.count, campaign.shard, campaign.jobs) = (args.cases, args.shard, args.jobs.unwrap_or(campaign.jobs));
    super::stop_on_signals(&campaign.stop)?;
    note(format_args!("fuzzing {heading}, {}", counted(campaign.jobs.get(), "job")));

    let bar = ProgressBar::new_spinner().with_style(ProgressStyle::with_template("{elapsed_precise} {wide_msg}")?);
    let (started, mut logged, mut found) = (Instant::now(), Instant::now(), 0);
    let summary = campaign.run(|event| match event {
        Event::Progress { cases, messages, .. } => {
            let rate = (cases as f64 / started.elapsed().as_secs_f64()) as u64;
            let line =
                format!("{} cases, {}/s, {messages} LLVM messages, {found} found", HumanCount(cases), HumanCount(rate));
            if bar.is_hidden() && logged.elapsed() > LOG_INTERVAL {
                logged = Instant::now();
                note(&line);
            }
            bar.set_message(line);
        }
        Event::Found(finding) => {
            found += 1;
            bar.suspend(|| note(finding_row(&finding)));
        }
        Event::Warning(warning) => bar.suspend(|| note(format_args!("warning: {warning}"))),
        _ => {}
    });
    bar.finish_and_clear();
    let summary = summary?;
    match args.output.format {
        Format::Human => print_depth(&summary.run).and_then(|()| print_findings(&summary))?,
        Format::Json => say(to_json(&summary))?,
    }
    Ok(Exit::fault_if(summary.findings.iter().any(|seen| seen.finding.fails_campaign())))
}

/// Whether a command has a flag such as `-O2`. What such a command makes of invalid modules is beside the point.
fn optimizes(command: &str) -> bool {
    command.split_whitespace().any(|word| matches!(word.as_bytes(), [b'-', b'O', b'0'..=b'3' | b's' | b'z']))
}

fn print_depth(run: &Run) -> io::Result<()> {
    let (cases, rate) = (HumanCount(run.cases), HumanCount((run.cases as f64 / run.seconds) as u64));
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
    let (rules, unproven) = (run.rules_in_force().count(), unproven_rules(run));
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

fn print_findings(summary: &Summary) -> io::Result<()> {
    let (against_subject, against_llvm): (Vec<_>, Vec<_>) =
        summary.findings.iter().partition(|seen| seen.finding.kind.blames_subject());
    let failing = against_subject.iter().filter(|seen| seen.finding.fails_campaign()).count();
    let fresh = against_llvm.iter().filter(|seen| seen.before.is_none()).count();
    say(format_args!(
        "findings: {failing} new or regressed; LLVM itself failed in {}, {fresh} seen for the first time",
        counted(against_llvm.len(), "way")
    ))?;
    for Sighting { finding, before, .. } in against_subject {
        let remark = before.map_or("  (first seen in this run)".to_owned(), |before| change(finding, before));
        say(format_args!("  {}{remark}", finding_row(finding)))?;
    }
    if failing > 0 { say("`llvet triage ID` shows a finding and how to reproduce it") } else { Ok(()) }
}

fn unproven_rules(run: &Run) -> Vec<&'static str> {
    run.unproven_rules().map(|rule| rule.id()).collect()
}

fn to_json(Summary { run, findings, .. }: &Summary) -> Value {
    let findings = findings.iter().map(|Sighting { finding, before, .. }| {
        json!({
            "id": finding.id, "kind": finding.kind, "status": finding.status(),
            "before": before, "cause": finding.cause, "hits": run.hits.get(&finding.id).unwrap_or(&0),
        })
    });
    json!({
        "cases": run.cases, "seconds": run.seconds, "findings": findings.collect::<Vec<_>>(),
        "seed": run.seed, "shard": run.shard, "llvm_version": run.llvm_version,
        "valid": run.valid, "refused_by_reader": run.refused_by_reader,
        "refused_by_verifier": run.refused_by_verifier, "llvm_failed": run.llvm_failed,
        "llvm_messages": run.messages.len(), "rules": run.rules_in_force().count(),
        "unproven_rules": unproven_rules(run),
    })
}
