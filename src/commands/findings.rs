//! `replay`, `triage`, `report` and `merge`: work on a corpus.
//!
//! Each makes all its changes before it prints, since a closed pipe ends it.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use llvet_campaign::{Corpus, Error, Finding, Night, Outcome, Replayed, Setup, Status, Surveyed};
use llvet_campaign::{describe_survey, issue_report, lit_test, printable, survey, write_report_on};
use serde_json::json;

use crate::Exit;
use crate::cli::{Format, Merge, Replay, Report, Triage};
use crate::output::{counted, describe, finding_row, note, note_damage, say};

/// The findings with these ids, or with none, all of them; and how naming the damaged ones went.
fn select(corpus: &Corpus, ids: &[String]) -> Result<(Vec<Finding>, Exit)> {
    if ids.is_empty() {
        let contents = corpus.contents()?;
        return Ok((contents.findings, note_damage(&contents.damaged)));
    }
    let (mut findings, mut damaged) = (Vec::new(), Vec::new());
    for id in ids {
        match corpus.find(id) {
            Err(damage @ Error::Io { .. }) => damaged.push(damage),
            found => findings.push(found?),
        }
    }
    Ok((findings, note_damage(&damaged)))
}

/// What to add to a finding's row if its status has just changed.
pub(super) fn change(finding: &Finding, before: Status) -> String {
    match (before, finding.status()) {
        (before, now) if before == now => String::new(),
        (Status::Known, Status::Fixed) => "  (was known, and no longer reproduces)".to_owned(),
        _ => format!("  (was {before})"),
    }
}

pub(super) fn replay(args: &Replay, setup: &Setup) -> Result<Exit> {
    let corpus = args.store.open()?;
    let (findings, damage) = select(&corpus, &args.ids)?;
    let results =
        llvet_campaign::replay_as(&corpus, findings, setup, args.instead_of.as_deref().or(setup.subject_name()))?;
    for Replayed { finding, before, skipped, .. } in &results {
        let (id, kind, status) = (&finding.id, finding.kind, finding.status());
        say(match (args.output.format, skipped) {
            (Format::Json, _) => {
                json!({ "id": id, "kind": kind, "status": status, "before": before, "skipped": skipped }).to_string()
            }
            (Format::Human, Some(why)) => format!("{}  (skipped: {})", finding_row(finding), printable(why)),
            (Format::Human, None) => finding_row(finding) + &change(finding, *before),
        })?;
    }
    let judged = results.iter().filter(|result| result.skipped.is_none());
    let failing = judged.clone().filter(|result| setup.is_failed_by(&result.finding)).count();
    let skipped = results.len() - judged.count();
    note(format_args!("{}: {failing} new or regressed, {skipped} skipped", counted(results.len(), "finding")));
    // An open finding that could not be judged must not pass for a fixed one.
    let is_undecided = results.iter().any(|result| result.skipped.is_some() && setup.is_failed_by(&result.finding));
    Ok(Exit::fault_if(failing > 0).max(Exit::trouble_if(failing == 0 && is_undecided)).max(damage))
}

pub(super) fn triage(args: &Triage) -> Result<Exit> {
    let corpus = args.store.open()?;
    let (mut findings, damage) = select(&corpus, &args.ids)?;
    if args.lit || args.issue {
        let [finding] = &findings[..] else { bail!("--lit and --issue export one finding at a time") };
        io::stdout().write_all(&if args.lit { lit_test(finding) } else { issue_report(finding)?.into() })?;
        return Ok(damage);
    }
    if args.releases {
        return findings.iter().try_for_each(|finding| date(finding, args.output.format)).map(|()| damage);
    }
    let marks = args.known.is_some() || args.reopen;
    if marks {
        if let Some(fixed) = findings.iter().find(|finding| finding.status() == Status::Fixed) {
            bail!("`{}` is fixed, so there is nothing to mark; no finding was changed", fixed.id);
        }
        findings = findings.iter().map(|it| corpus.triage(it, args.known.as_deref())).collect::<Result<_, _>>()?;
    }
    for finding in &findings {
        say(match args.output.format {
            Format::Json => json!(finding).to_string(),
            Format::Human if marks || args.ids.is_empty() => finding_row(finding),
            Format::Human => describe(finding, Some(&corpus)),
        })?;
    }
    if findings.is_empty() && damage == Exit::Fine {
        note("the corpus has no findings");
    }
    Ok(damage)
}

/// Prints what each installed release makes of a finding.
fn date(finding: &Finding, format: Format) -> Result<()> {
    let survey = survey(finding.sample())?;
    ensure!(survey.iter().any(|it| it.answer.is_some()), "no release of LLVM is installed");
    let those = |test: fn(&Surveyed) -> bool| -> Vec<u32> {
        survey.iter().filter(|it| test(it)).map(|it| it.release.major()).collect()
    };
    let answers = survey.iter().filter_map(|it| Some((it.release.major(), it.answer.as_ref()?)));
    let answers: Vec<_> =
        answers.map(|(llvm, it)| json!({ "llvm": llvm, "verdict": it.verdict, "message": it.message })).collect();
    Ok(say(match format {
        Format::Human => printable(format!("{}\n  {}", finding_row(finding), describe_survey(&survey).join("\n  "))),
        Format::Json => json!({
            "id": finding.id, "valid_in": those(|it| it.accepts),
            "failed_in": those(|it| it.answer.as_ref().is_some_and(|it| it.verdict == Outcome::Failed)),
            "missing": those(|it| it.answer.is_none()), "releases": answers,
        })
        .to_string(),
    })?)
}

pub(super) fn report(args: &Report) -> Result<Exit> {
    let corpus = args.store.open()?;
    let contents = corpus.contents()?;
    let night = args.seed.map_or_else(|| Night::latest(&corpus), |seed| Night::of(&corpus, seed, args.shards.get()))?;
    write_report_on(&corpus, &contents, &night, &args.out)?;
    night.problems.iter().for_each(|problem| note(format_args!("error: {problem}")));
    let exit = note_damage(&contents.damaged).max(Exit::trouble_if(!night.problems.is_empty()));
    let (page, findings) = (args.out.join("index.html").display().to_string(), contents.findings.len());
    let failing = contents.findings.iter().filter(|finding| finding.fails_campaign()).count();
    say(match args.output.format {
        Format::Human => format!("{page}: {}, {failing} new or regressed", counted(findings, "finding")),
        Format::Json => {
            json!({ "file": page, "findings": findings, "failing": failing, "problems": night.problems }).to_string()
        }
    })?;
    Ok(exit)
}

pub(super) fn merge(args: &Merge) -> Result<Exit> {
    // Everything is opened and read first, so that a mistyped name or a newer format changes nothing.
    let others = args.others.iter().map(|path| Corpus::open_existing(path)).collect::<Result<Vec<_>, _>>()?;
    others.iter().try_for_each(|other| other.contents().map(drop))?;
    let corpus = args.store.create()?;
    let mut exit = note_damage(&corpus.contents()?.damaged);
    let merged = others.iter().map(|other| corpus.merge(other)).collect::<Result<Vec<_>, _>>()?;
    for (merged, path) in merged.iter().zip(&args.others) {
        exit = exit.max(note_damage(&merged.damaged));
        say(match args.output.format {
            Format::Human => format!("{}: {} added or changed", path.display(), counted(merged.changed, "finding")),
            Format::Json => json!({ "corpus": path.display().to_string(), "changed": merged.changed }).to_string(),
        })?;
    }
    Ok(exit)
}
