//! `triage`: lists, shows, marks or exports findings.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use llvet_campaign::{Finding, Outcome, Status, Surveyed, describe_survey, issue_report, lit_test, printable, survey};
use serde_json::json;

use super::findings::select;
use crate::cli::{Format, Triage};
use crate::exit::Exit;
use crate::output::{describe, finding_row, note, say};

pub(super) fn triage(args: &Triage) -> Result<Exit> {
    let corpus = args.store.open()?;
    let (mut findings, damage) = select(&corpus, &args.ids)?;
    if args.lit || args.issue {
        ensure!(args.ids.len() == 1, "--lit and --issue export one finding at a time");
        let Some(finding) = findings.first() else { return Ok(damage) };
        io::stdout().write_all(&if args.lit { lit_test(finding) } else { issue_report(finding)?.into() })?;
        return Ok(damage);
    }
    if args.releases {
        return findings.iter().try_for_each(|finding| print_releases(finding, args.output.format)).map(|()| damage);
    }
    let marks = args.known.is_some() || args.reopen;
    if marks {
        if let Some(fixed) = findings.iter().find(|finding| finding.status() == Status::Fixed) {
            bail!("`{}` is fixed, so there is nothing to mark; no finding was changed", fixed.id);
        }
        // Every mark is made before any is printed, since a closed pipe ends the command.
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
fn print_releases(finding: &Finding, format: Format) -> Result<()> {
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
