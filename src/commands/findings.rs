//! `replay`, `triage`, `report` and `merge`: work on a corpus.

use std::io::{self, Write};

use anyhow::{Result, bail};
use llvet_campaign::{Corpus, Finding, Replayed, Status, lit_test, printable, write_report};
use serde_json::json;

use crate::Exit;
use crate::cli::{Format, Merge, Replay, Report, Triage};
use crate::output::{counted, finding_row, note, note_damage, say};

/// The findings with these ids, or with none, all of them.
fn select(corpus: &Corpus, ids: &[String]) -> Result<Vec<Finding>> {
    if ids.is_empty() {
        let contents = corpus.contents()?;
        note_damage(&contents.damaged);
        return Ok(contents.findings);
    }
    Ok(ids.iter().map(|id| corpus.find(id)).collect::<Result<_, _>>()?)
}

/// What to add to a finding's row if its status has just changed.
pub(super) fn change(finding: &Finding, before: Status) -> String {
    match (before, finding.status()) {
        (before, now) if before == now => String::new(),
        (Status::Known, Status::Fixed) => "  (was known, and no longer reproduces)".to_owned(),
        _ => format!("  (was {before})"),
    }
}

pub(super) fn replay(args: &Replay) -> Result<Exit> {
    let corpus = args.store.open()?;
    let results = llvet_campaign::replay(&corpus, select(&corpus, &args.ids)?, &args.judges.setup())?;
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
    let failing = judged.clone().filter(|result| result.finding.fails_campaign()).count();
    let skipped = results.len() - judged.count();
    note(format_args!("{}: {failing} new or regressed, {skipped} skipped", counted(results.len(), "finding")));
    // An open finding that could not be judged must not pass for a fixed one.
    let is_undecided = results.iter().any(|result| result.skipped.is_some() && result.finding.fails_campaign());
    Ok(if failing == 0 && is_undecided { Exit::Trouble } else { Exit::fault_if(failing > 0) })
}

pub(super) fn triage(args: &Triage) -> Result<Exit> {
    let corpus = args.store.open()?;
    let mut findings = select(&corpus, &args.ids)?;
    if args.lit {
        let [finding] = &findings[..] else { bail!("--lit exports one finding at a time") };
        io::stdout().write_all(&lit_test(finding))?;
        return Ok(Exit::Fine);
    }
    let marks = args.known.is_some() || args.reopen;
    for finding in &mut findings {
        if marks {
            *finding = corpus.triage(finding, args.known.as_deref())?;
        }
        say(match args.output.format {
            Format::Json => json!(finding).to_string(),
            Format::Human if marks || args.ids.is_empty() => finding_row(finding),
            Format::Human => printable(describe(&corpus, finding)),
        })?;
    }
    if findings.is_empty() {
        note("the corpus has no findings");
    }
    Ok(Exit::Fine)
}

fn describe(corpus: &Corpus, finding: &Finding) -> String {
    let sample = finding.sample();
    let rows = [
        ("reason", finding.reason().map(str::to_owned)),
        ("subject", Some(sample.answers.subject.to_string())),
        (&format!("LLVM {}", sample.llvm_version), Some(sample.answers.llvm.to_string())),
        ("origin", sample.seed.zip(sample.case).map(|(seed, case)| format!("seed {seed}, case {case}"))),
        ("fault", sample.fault.clone()),
        (
            "files",
            Some(format!("{} ({})", corpus.folder(&finding.id).display(), counted(finding.samples().len(), "sample"))),
        ),
        ("reproduce", Some(corpus.reproduce(finding))),
    ];
    let rows: String =
        rows.into_iter().filter_map(|(name, value)| Some(format!("  {name:<12} {}\n", value?))).collect();
    format!("{}\n{rows}\n{}", finding_row(finding), printable(&sample.minimized))
}

pub(super) fn report(args: &Report) -> Result<Exit> {
    let corpus = args.store.open()?;
    let contents = corpus.contents()?;
    note_damage(&contents.damaged);
    write_report(&corpus, &contents, &args.out)?;
    let page = args.out.join("index.html").display().to_string();
    let failing = contents.findings.iter().filter(|finding| finding.fails_campaign()).count();
    say(match args.output.format {
        Format::Human => format!("{page}: {}, {failing} new or regressed", counted(contents.findings.len(), "finding")),
        Format::Json => json!({ "file": page, "findings": contents.findings.len(), "failing": failing }).to_string(),
    })?;
    Ok(Exit::Fine)
}

pub(super) fn merge(args: &Merge) -> Result<Exit> {
    // Everything is opened and read first, so that a mistyped name or a newer format changes nothing.
    let others = args.others.iter().map(|path| Corpus::open_existing(path)).collect::<Result<Vec<_>, _>>()?;
    let corpus = args.store.open()?;
    others.iter().chain([&corpus]).try_for_each(|corpus| corpus.contents().map(drop))?;
    for (other, path) in others.iter().zip(&args.others) {
        let merged = corpus.merge(other)?;
        note_damage(&merged.damaged);
        say(match args.output.format {
            Format::Human => format!("{}: {} added or changed", path.display(), counted(merged.changed, "finding")),
            Format::Json => json!({ "corpus": path.display().to_string(), "changed": merged.changed }).to_string(),
        })?;
    }
    Ok(Exit::Fine)
}
