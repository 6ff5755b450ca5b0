//! `fuzz`: runs a campaign, and shows its progress.

mod summary;

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use llvet_campaign::{Campaign, Corpus, Error, Event, Judges, Setup};

use super::generate::cases;
use crate::cli::{Format, Fuzz};
use crate::exit::Exit;
use crate::output::{counted, finding_row, note, note_damage, say};

const DEFAULT_TIME: Duration = Duration::from_secs(60);
/// How often progress is written when stderr is a log and not a terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(30);

/// The judges of `setup`, as `fuzz` uses them.
pub(crate) fn setup(args: &Fuzz, mut setup: Setup) -> Setup {
    setup.valid_only = args.valid_only || setup.subject.as_deref().is_some_and(optimizes);
    setup
}

/// The campaign that `args` describe. The corpus is opened last, so that a wrong option leaves nothing behind.
pub(crate) fn campaign(args: &Fuzz, setup: &Setup, corpus: impl FnOnce() -> Result<Corpus, Error>) -> Result<Campaign> {
    let judges = Judges::open(setup)?;
    let cases = cases(&args.source, judges.dialect())?;
    let mut campaign = Campaign::new(judges, cases, corpus()?);
    campaign.time = args.time.or(args.cases.is_none().then_some(DEFAULT_TIME));
    campaign.count = args.cases;
    campaign.shard = args.shard;
    campaign.jobs = args.jobs.unwrap_or(campaign.jobs);
    campaign.guided = !args.unguided;
    Ok(campaign)
}

pub(super) fn fuzz(args: &Fuzz, judges: Setup) -> Result<Exit> {
    let setup = setup(args, judges);
    let campaign = campaign(args, &setup, || args.store.create())?;
    let which = if setup.valid_only { " on valid modules" } else { "" };
    let jobs = counted(campaign.jobs.get(), "job");
    note(format_args!(
        "fuzzing against {}{which}, seed {}, {jobs}",
        campaign.judges().oracle(),
        campaign.cases().seed()
    ));

    let bar = ProgressBar::new_spinner().with_style(ProgressStyle::with_template("{elapsed_precise} {wide_msg}")?);
    let started = Instant::now();
    let mut logged = Instant::now();
    let mut found = 0;
    let summary = campaign.run(|event| match event {
        Event::Progress { cases, messages, blocks, to_replay, .. } => {
            let rate = HumanCount((cases as f64 / started.elapsed().as_secs_f64()) as u64);
            let cases = HumanCount(cases);
            let line = match to_replay {
                0 => format!("{cases} cases, {rate}/s, {messages} LLVM messages, {blocks} blocks, {found} found"),
                _ => format!("replaying the saved findings, {to_replay} to go"),
            };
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
        Format::Human => summary::print(&summary, &setup)?,
        Format::Json => say(summary::to_json(&summary))?,
    }
    let has_failed = summary.findings.iter().any(|seen| setup.is_failed_by(&seen.finding));
    Ok(Exit::fault_if(has_failed).max(note_damage(&summary.damaged)))
}

/// Whether a command has a flag such as `-O2`. What such a command makes of invalid modules is beside the point.
fn optimizes(command: &str) -> bool {
    command.split_whitespace().any(|word| matches!(word.as_bytes(), [b'-', b'O', b'0'..=b'3' | b's' | b'z']))
}
