//! `llvet fuzz` beside the two ways to ask LLVM about the same cases, and its memory over a long run.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use llvet_oracle::Oracle;
use rayon::prelude::*;

use super::{Bench, LLVM, Target, median, under};
use crate::project::succeed;

const CASES: usize = 20_000;
const CASES_FOR_OPT: usize = 400;

pub(super) fn rows(bench: &mut Bench) -> Result<()> {
    // The first run, from the project's seeds, saves the common findings and uses up the common breakpoints.
    succeed(bench.llvet("merge").arg(bench.root.join("corpus")).stdout(Stdio::null()))?;
    rate(&mut bench.llvet("fuzz --time 60s --seed 1"))?;
    let generate = format!("generate --corpus corpus --seed 2 --count {CASES} --out cases");
    succeed(bench.llvet(&generate).stdout(Stdio::null()))?;
    let files: Vec<_> = (0..CASES).map(|number| bench.path(&format!("cases/{number:08}.ll"))).collect();

    // The ceiling is spared the cases that LLVM fails on, which a bare loop would not survive.
    let llvm = Oracle::find(LLVM)?;
    let limit = Duration::from_millis(50);
    let mut texts = files.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let mut verdicts = llvm.judge_all(&texts, limit)?.into_iter();
    texts.retain(|_| verdicts.next().is_some_and(|verdict| verdict.is_valid().is_some()));

    fs::write(bench.path("server"), "while read -r _; do echo valid; done")?;
    let mut bare = Vec::new();
    let mut all = Vec::new();
    let mut one = Vec::new();
    let mut unguided = Vec::new();
    let mut served = Vec::new();
    for round in 2..5 {
        let started = Instant::now();
        texts.par_chunks(256).try_for_each(|batch| llvm.judge_all(batch, limit).map(drop))?;
        bare.push(texts.len() as f64 / started.elapsed().as_secs_f64());
        // In a shorter run, replaying the findings and the seeds would outweigh the cases.
        let fuzz = |options: &[&str]| rate(bench.llvet(&format!("fuzz --time 60s --seed {round}")).args(options));
        all.push(fuzz(&[])?);
        one.push(fuzz(&["--jobs=1"])?);
        unguided.push(fuzz(&["--unguided"])?);
        served.push(fuzz(&["--valid-only", "--subject-server=sh server"])?);
    }
    let [all, one, unguided, served, bare] = [all, one, unguided, served, bare].map(median);

    let started = Instant::now();
    files[..CASES_FOR_OPT].par_iter().try_for_each(|file| {
        // The cap keeps one hang from flattering us.
        under(&["timeout", "0.2"], &bench.opt(file)).env("LLVM_DISABLE_SYMBOLIZATION", "1").output().map(drop)
    })?;
    let opt = CASES_FOR_OPT as f64 / started.elapsed().as_secs_f64();

    let show = |rate: f64| format!("{rate:.0}/s");
    for (work, ours, peer, least) in [
        ("`fuzz`, against an `opt` for each case", all, opt, None),
        ("`fuzz`, against a bare loop of libLLVM", all, bare, Some(0.6)),
        ("`fuzz`, against `--jobs 1`", all, one, Some(1.8)),
        ("`fuzz`, against `--unguided`", all, unguided, Some(0.9)),
        ("`fuzz --valid-only` on a server that does nothing, against `fuzz`", served, all, Some(0.5)),
    ] {
        bench.row(work, &show(ours), &show(peer), ours / peer, least.map_or(Target::None, Target::AtLeast));
    }
    Ok(())
}

/// Cases a second.
pub(super) fn rate(fuzz: &mut Command) -> Result<f64> {
    let output = fuzz.arg("--format=json").output()?;
    let summary: serde_json::Value =
        serde_json::from_slice(&output.stdout).with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    let (cases, seconds) = summary["cases"].as_f64().zip(summary["seconds"].as_f64()).context("no summary")?;
    Ok(cases / seconds)
}

/// Compares the memory of a campaign and its workers in the last fifth of a run with that in the second.
pub(super) fn soak(bench: &mut Bench, time: Duration) -> Result<()> {
    let mut command = bench.llvet(&format!("fuzz --corpus soak --time {}", time.as_secs()));
    let mut campaign = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut samples = Vec::new();
    for _ in 0..100 {
        samples.push(memory_of_tree(&campaign.id().to_string()));
        thread::sleep(time / 100);
    }
    campaign.wait()?;
    let early = median(samples[20..40].to_vec());
    let late = median(samples[80..].to_vec());
    let work = format!("`fuzz` for {}, memory late against early", humantime::format_duration(time));
    bench.row(&work, &format!("{late:.0} MiB"), &format!("{early:.0} MiB"), late / early, Target::AtMost(1.1));
    Ok(())
}

/// The memory in MiB of a process and all below it, without the files that they map.
fn memory_of_tree(pid: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let own = status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.split_whitespace().next()?.parse().ok());
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    own.unwrap_or(0.0) / 1024.0 + children.split_whitespace().map(memory_of_tree).sum::<f64>()
}
